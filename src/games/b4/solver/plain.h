/* The plain twin of the solver: breadth-first search by the plain rules. */
#ifndef GAMES_B4_SOLVER_PLAIN_H
#define GAMES_B4_SOLVER_PLAIN_H

#include "puzzlestat/b4.h"

/* Of all shortest solutions, finds the first in the order of PS_B4_MOVES. Unknown when more than
 * options->max_states positions lie in its way; here 0 does not stand for the default. */
enum ps_b4_status b4_solve_plainly(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board,
                                   struct ps_b4_solution *solution);

#endif
