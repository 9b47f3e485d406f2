#include "games/b4/ratings/circling.h"

#include "base/stop.h"
#include "model/histogram.h"

static const enum ps_b4_move rounds[2][PS_B4_MOVE_COUNT] = {
    {PS_B4_LEFT, PS_B4_UP, PS_B4_RIGHT, PS_B4_DOWN},
    {PS_B4_LEFT, PS_B4_DOWN, PS_B4_RIGHT, PS_B4_UP},
};

/* The moves that one way takes, or `best` if it is no better. A way has failed when a round ends as
 * an earlier one did. That one is kept from ever longer ago (Brent), or since a chip last left. */
static int64_t go_round(struct b4_planes planes, const struct b4_room *room, int way, int64_t best,
                        const atomic_bool *stop) {
    struct b4_planes earlier = planes;
    int64_t moves = 0;
    for (uint64_t round = 1; !told_to_stop(stop); round++) {
        for (int turn = way; turn < way + PS_B4_MOVE_COUNT; turn++) {
            if (!planes.chips || moves == best)
                return moves;
            struct b4_planes after = b4_planes_swipe(planes, room, rounds[way / 4][turn % 4]);
            moves += !b4_planes_equal(planes, after);
            planes = after;
        }
        if (b4_planes_equal(planes, earlier))
            break;
        if (__builtin_popcountll(planes.chips) < __builtin_popcountll(earlier.chips))
            round = 0;
        if ((round & (round - 1)) == 0)
            earlier = planes;
    }
    return best;
}

enum ps_b4_status b4_circle(struct b4_planes start, const struct b4_room *room,
                            const atomic_bool *stop, int64_t *moves) {
    *moves = VALUE_NONE;
    for (int way = 0; way < 8; way++)
        *moves = go_round(start, room, way, *moves, stop);
    return told_to_stop(stop) ? PS_B4_STOPPED : PS_B4_OK;
}
