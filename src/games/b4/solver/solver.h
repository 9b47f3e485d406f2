/* What the game needs of the solver beyond the public header. */
#ifndef GAMES_B4_SOLVER_SOLVER_H
#define GAMES_B4_SOLVER_SOLVER_H

#include "base/stop.h"
#include "puzzlestat/b4.h"

/* Replaces the stop flag of the solver's options. */
void b4_solver_watch(struct ps_b4_solver *solver, const atomic_bool *stop);

/* The positions that the last search held: the least max_states that gives its answer. */
uint32_t b4_solver_states(const struct ps_b4_solver *solver);

#endif
