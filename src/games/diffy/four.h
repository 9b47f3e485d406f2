/* Diffys proper, the rings of four, which have a census and a sampler of their own. */
#ifndef GAMES_DIFFY_FOUR_H
#define GAMES_DIFFY_FOUR_H

#include "games/diffy/rules.h"
#include "model/game.h"

/* Sets the population's length, preperiod and period. */
void four_choose_measures(struct population *population);

struct workload four_workload(struct diffy_range range, enum work work);

#endif
