/* B4's measures, and what they cost. */
#ifndef GAMES_B4_MEASURES_MEASURES_H
#define GAMES_B4_MEASURES_MEASURES_H

#include "games/b4/ratings/ratings.h"
#include "model/game.h"

/* The fewest moves that clear the room. Its note is those moves. */
extern const struct measure b4_length;

/* Its kinds of example. They are stored, so they never change. */
#define B4_HARDEST "hardest"
#define B4_UNSOLVABLE "unsolvable"
#define B4_COUNTER_EXAMPLE "counter-example" /* both freedoms, and no solution */

/* The four ratings. Luck's value is in whole percent, rounded down, and its note is the chance
 * itself, to six places. */
extern const struct measure b4_rating_measures[B4_RATING_COUNT];

/* These two are described in struct game. */
struct workload b4_workload(const struct population *population, const struct measure *measure,
                            enum work work);
uint64_t b4_thread_bytes(const struct population *population, const struct measure *measure,
                         bool plain);

/* The most memory that solving a board may take, or that rating it may. */
uint64_t b4_solving_bytes(int size, uint64_t max_states);
uint64_t b4_rating_bytes(int size, uint64_t max_states);

#endif
