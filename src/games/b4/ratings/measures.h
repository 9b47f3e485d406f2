/* The four ratings as measures. Luck's value is in whole percent, rounded down, and its note is the
 * chance itself, to six places. */
#ifndef GAMES_B4_RATINGS_MEASURES_H
#define GAMES_B4_RATINGS_MEASURES_H

#include "games/b4/ratings/ratings.h"
#include "model/game.h"

extern const struct measure b4_rating_measures[B4_RATING_COUNT];

/* What rating a full board of that size costs; `steps` is left at 0. */
struct workload b4_rating_workload(const struct measure *measure, int size,
                                   enum ps_b4_motion motion);

#endif
