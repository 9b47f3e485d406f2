/* Going round the walls blindly. It holds no positions, so no cap applies. */
#ifndef GAMES_B4_RATINGS_CIRCLING_H
#define GAMES_B4_RATINGS_CIRCLING_H

#include "games/b4/ratings/planes.h"

/* The fewest moves of the eight ways, or VALUE_NONE. */
enum ps_b4_status b4_circle(struct b4_planes start, const struct b4_room *room,
                            const atomic_bool *stop, int64_t *moves);

#endif
