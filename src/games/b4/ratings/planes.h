/* Playing one board of any size on the solver's bit planes. The plain twin is ps_b4_swipe. */
#ifndef GAMES_B4_RATINGS_PLANES_H
#define GAMES_B4_RATINGS_PLANES_H

#include "puzzlestat/b4.h"

/* A cell is bit 8 * row + column. */
struct b4_planes {
    uint64_t chips, low, high;
};

/* How positions are played. */
struct b4_room {
    int size;
    enum ps_b4_motion motion;
    bool plain; /* by the plain rules, and with no bound */
};

struct b4_planes b4_planes_of(const struct ps_b4_board *board);

struct b4_planes b4_planes_swipe(struct b4_planes planes, const struct b4_room *room,
                                 enum ps_b4_move move);

/* The solver's lower bound on the moves that clear the room. */
int b4_planes_bound(struct b4_planes planes, const struct b4_room *room);

/* Goes round the walls blindly, from each wall in each direction. Gives the fewest moves that clear
 * the room, or VALUE_NONE. It holds no positions, so no cap applies. */
enum ps_b4_status b4_circle(struct b4_planes start, const struct b4_room *room,
                            const atomic_bool *stop, int64_t *moves);

static inline bool b4_planes_equal(struct b4_planes a, struct b4_planes b) {
    return ((a.chips ^ b.chips) | (a.low ^ b.low) | (a.high ^ b.high)) == 0;
}

#endif
