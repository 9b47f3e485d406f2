/* The solutions of the deals solved so far in this run, shared by all threads without a lock. */
#ifndef GAMES_B4_SOLVER_MEMO_H
#define GAMES_B4_SOLVER_MEMO_H

#include "puzzlestat/b4.h"

/* An array of them starts as zero. */
struct b4_memo {
    _Atomic uint8_t state; /* whether the rest may be read */
    uint8_t outcome;
    uint8_t length;
    uint8_t moves[29]; /* four to a byte */
};

/* False when nothing is noted yet. */
bool b4_memo_recall(const struct b4_memo *memo, struct ps_b4_solution *solution);

/* Does nothing if another thread came first, or if the solution is too long to fit. */
void b4_memo_note(struct b4_memo *memo, const struct ps_b4_solution *solution);

#endif
