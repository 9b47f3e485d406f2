/* What `b4 solve` says of one board, for a command that ends by saying the same. */
#ifndef GAMES_B4_COMMANDS_SOLVE_H
#define GAMES_B4_COMMANDS_SOLVE_H

#include "games/b4/commands/puzzle.h"
#include "games/b4/ratings/graph.h"

struct solve_answer {
    struct ps_b4_solution best;
    bool legal[PS_B4_MOVE_COUNT];                  /* whether the swipe changes anything */
    struct ps_b4_solution after[PS_B4_MOVE_COUNT]; /* of the board that a legal swipe leaves */
    struct b4_dead_end dead_end;                   /* for an unsolvable board */
};

bool b4_solve_puzzle(const struct b4_puzzle *puzzle, struct solve_answer *answer,
                     struct error *error);

/* The fields that follow those of b4_puzzle_json. */
void b4_solve_print_json(struct json *json, const struct solve_answer *answer);
void b4_solve_print_text(const struct b4_puzzle *puzzle, const struct solve_answer *answer);

#endif
