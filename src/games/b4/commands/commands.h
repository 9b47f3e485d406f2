/* The commands, and the parts of solve and rate that find and pack print too. */
#ifndef GAMES_B4_COMMANDS_COMMANDS_H
#define GAMES_B4_COMMANDS_COMMANDS_H

#include "games/b4/commands/puzzle.h"
#include "games/b4/ratings/graph.h"

extern const struct command b4_deal_command;
extern const struct command b4_solve_command;
extern const struct command b4_find_command;
extern const struct command b4_replay_command;
extern const struct command b4_play_command;
extern const struct command b4_page_command;
extern const struct command b4_rate_command;
extern const struct command b4_pack_command;

struct solve_answer {
    struct ps_b4_solution best;
    bool legal[PS_B4_MOVE_COUNT];                  /* whether the swipe changes anything */
    struct ps_b4_solution after[PS_B4_MOVE_COUNT]; /* of the board that a legal swipe leaves */
    struct b4_dead_end dead_end;                   /* for an unsolvable board */
};

bool b4_solve_puzzle(const struct b4_puzzle *puzzle, struct solve_answer *answer,
                     struct error *error);

void b4_solve_print_text(const struct b4_puzzle *puzzle, const struct solve_answer *answer);

/* Each writes the fields that follow those of b4_puzzle_json. */
void b4_solve_print_json(struct json *json, const struct solve_answer *answer);
void b4_rate_print_json(struct json *json, const struct b4_ratings *ratings);

enum { B4_RATING_TEXT = 24 };

/* "2", "0.328418" or "unknown"; or `none`. */
const char *b4_rating_text(const struct b4_ratings *ratings, enum b4_rating rating,
                           const char *none, char text[B4_RATING_TEXT]);
#define B4_RATING(ratings, rating, none)                                                           \
    b4_rating_text(ratings, rating, none, (char[B4_RATING_TEXT]){0})

#endif
