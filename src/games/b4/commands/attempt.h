/* One attempt at a puzzle in the terminal: the moves so far, and what the solver says of them. */
#ifndef GAMES_B4_COMMANDS_ATTEMPT_H
#define GAMES_B4_COMMANDS_ATTEMPT_H

#include "base/text.h"
#include "games/b4/commands/keys.h"
#include "games/b4/commands/puzzle.h"

struct b4_judged_board {
    struct ps_b4_board board;
    bool judged; /* the solver has answered; until then the outcome is unknown */
    struct ps_b4_solution best;
};

struct b4_attempt {
    const struct b4_puzzle *puzzle;
    struct b4_judged_board start, now;
    struct text moves;   /* from start to now */
    enum b4_action last; /* what the player last asked for */
    bool in_vain;        /* and whether that could not be done */
};

void b4_attempt_init(struct b4_attempt *attempt, const struct b4_puzzle *puzzle);
void b4_attempt_free(struct b4_attempt *attempt);

/* Fails only when memory runs out. */
void b4_attempt_act(struct b4_attempt *attempt, enum b4_action action);

/* The player has quit, or the room is empty. */
bool b4_attempt_is_over(const struct b4_attempt *attempt);

/* The board that the solver should search next, or NULL: first the start, for par. */
const struct ps_b4_board *b4_attempt_question(const struct b4_attempt *attempt);

/* Takes the solver's answer to that question. */
void b4_attempt_answer(struct b4_attempt *attempt, const struct ps_b4_solution *solution);

/* The board, the score, and any hint or warning. */
void b4_attempt_draw(FILE *out, const struct b4_attempt *attempt);

#endif
