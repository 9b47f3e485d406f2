/* What the game needs of the solver beyond the public header. */
#ifndef GAMES_B4_SOLVER_SOLVER_H
#define GAMES_B4_SOLVER_SOLVER_H

#include "base/stop.h"
#include "puzzlestat/b4.h"

/* Replaces the stop flag of the solver's options. */
void b4_solver_watch(struct ps_b4_solver *solver, const atomic_bool *stop);

/* The positions that the last search held: the least max_states that gives its answer. */
uint32_t b4_solver_states(const struct ps_b4_solver *solver);

enum { B4_MOST_MOVES = 1023 }; /* in a solution that need not be short */

/* Whether a board can be solved, and if so one way to do it. */
struct b4_answer {
    enum ps_b4_outcome outcome;
    char moves[B4_MOST_MOVES + 1];
};

/* As ps_b4_solve, but any solution will do. */
enum ps_b4_status b4_settle(struct ps_b4_solver *solver, const struct ps_b4_board *board,
                            struct b4_answer *answer);

/* The plain twin of ps_b4_solve. Of all shortest solutions, it finds the first in the order of
 * PS_B4_MOVES. The outcome is unknown when more than options->max_states positions lie in its way;
 * here 0 does not stand for the default. */
enum ps_b4_status b4_solve_plainly(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board,
                                   struct ps_b4_solution *solution);

/* Likewise that of b4_settle, which finds only the outcome. */
enum ps_b4_status b4_settle_plainly(const struct ps_b4_options *options,
                                    const struct ps_b4_board *board, enum ps_b4_outcome *outcome);

#endif
