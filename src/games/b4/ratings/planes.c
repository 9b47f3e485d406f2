#include "games/b4/ratings/planes.h"

#include "base/stop.h"
#include "games/b4/solver/positions.h"
#include "model/histogram.h"

#define GRID 8
#define VECTOR_BYTES 8
#define TARGET
#include "games/b4/solver/slide.h"
#include "games/b4/solver/step.h"

struct b4_planes b4_planes_of(const struct ps_b4_board *board) {
    uint64_t planes[PLANE_COUNT];
    board_to_planes(board, GRID, planes);
    return (struct b4_planes){planes[CHIPS], planes[LOW], planes[HIGH]};
}

static struct b4_planes swipe_plainly(struct b4_planes planes, const struct b4_room *room,
                                      enum ps_b4_move move) {
    struct ps_b4_board board = {.size = room->size};
    char *cell = board.cell;
    for (int row = 0; row < room->size; row++)
        for (int bit = row * GRID; bit < row * GRID + room->size; bit++) {
            uint64_t colour = (planes.low >> bit & 1) + 2 * (planes.high >> bit & 1);
            *cell++ = (char)(planes.chips >> bit & 1 ? PS_B4_CHIPS[colour] : PS_B4_EMPTY);
        }
    ps_b4_swipe(&board, room->motion, move);
    return b4_planes_of(&board);
}

KERNEL struct boards boards_of(struct b4_planes planes) {
    return (struct boards){{planes.chips}, {planes.low}, {planes.high}};
}

KERNEL struct b4_planes swipe(struct b4_planes planes, const struct b4_room *room, int move) {
    struct boards after[PS_B4_MOVE_COUNT];
    if (room->motion == PS_B4_STEP)
        after[move] = step(boards_of(planes), room_of(room->size), move);
    else
        slide_both_ways(boards_of(planes), room_of(room->size), move, after);
    return (struct b4_planes){after[move].chips[0], after[move].low[0], after[move].high[0]};
}

struct b4_planes b4_planes_swipe(struct b4_planes planes, const struct b4_room *room,
                                 enum ps_b4_move move) {
    if (room->plain)
        return swipe_plainly(planes, room, move);
    switch (move) { /* a kernel needs its move as a constant */
    case PS_B4_LEFT:
        return swipe(planes, room, PS_B4_LEFT);
    case PS_B4_RIGHT:
        return swipe(planes, room, PS_B4_RIGHT);
    case PS_B4_UP:
        return swipe(planes, room, PS_B4_UP);
    default:
        return swipe(planes, room, PS_B4_DOWN);
    }
}

int b4_planes_bound(struct b4_planes planes, const struct b4_room *room) {
    if (room->plain)
        return 0;
    int bound = 0;
    UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        bound += room->motion == PS_B4_STEP
                     ? __builtin_popcountll(reach(boards_of(planes), room_of(room->size), move)[0])
                     : chips_for(boards_of(planes), move)[0] != 0;
    }
    return bound;
}

static const enum ps_b4_move rounds[2][PS_B4_MOVE_COUNT] = {
    {PS_B4_LEFT, PS_B4_UP, PS_B4_RIGHT, PS_B4_DOWN},
    {PS_B4_LEFT, PS_B4_DOWN, PS_B4_RIGHT, PS_B4_UP},
};

/* The moves that one way takes, or `best` if it is no better. A way has failed once a round ends in
 * a position seen before. As in Brent's method, the position to compare with is renewed after 1, 2,
 * 4 ... rounds, and the count starts again whenever a chip leaves. */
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
