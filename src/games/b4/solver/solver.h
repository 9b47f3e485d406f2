/* What the game needs of the solver beyond the public header. */
#ifndef GAMES_B4_SOLVER_SOLVER_H
#define GAMES_B4_SOLVER_SOLVER_H

#include "base/stop.h"
#include "puzzlestat/b4.h"

/* Replaces the stop flag of the solver's options. */
void b4_solver_watch(struct ps_b4_solver *solver, const atomic_bool *stop);

/* The positions that the last search held: the least max_states that gives its answer. */
uint32_t b4_solver_states(const struct ps_b4_solver *solver);

/* The plain twin of ps_b4_solve. Of all shortest solutions, it finds the first in the order of
 * PS_B4_MOVES. The outcome is unknown when more than options->max_states positions lie in its way;
 * here 0 does not stand for the default. */
enum ps_b4_status b4_solve_plainly(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board,
                                   struct ps_b4_solution *solution);

#endif
