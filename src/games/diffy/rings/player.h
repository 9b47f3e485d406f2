/* Plays rings, one at a time or a whole task at once, for any measure that follows from an orbit.
 */
#ifndef GAMES_DIFFY_RINGS_PLAYER_H
#define GAMES_DIFFY_RINGS_PLAYER_H

#include "games/diffy/rings/range.h"
#include "model/game.h"

/* A measure's role: what it takes from the orbit. */
enum { ORBIT_LENGTH, ORBIT_PREPERIOD, ORBIT_PERIOD, ORBIT_WHOLE };

/* One thread's scratch space, to be released with free(). NULL when memory ran out. */
struct ring_player *ring_player_new(struct ring_range range);

/* The task's scratch is a player. */
bool ring_evaluate(const struct task *task, const struct member *member, struct reading *readings,
                   struct error *error);

/* Plays a counted census or a sample. */
bool rings_play(const struct task *task, struct results *const *results, struct error *error);

struct workload rings_workload(struct ring_range range, enum work work);

#endif
