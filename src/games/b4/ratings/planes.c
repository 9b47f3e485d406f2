#include "games/b4/ratings/planes.h"

#include "games/b4/letters.h"

#define GRID 8
#define VECTOR_BYTES 8
#define TARGET
#include "games/b4/solver/slide.h"
#include "games/b4/solver/step.h"

struct b4_planes b4_planes_of(const struct ps_b4_board *board) {
    struct b4_planes planes = {0};
    for (int row = 0; row < board->size; row++)
        for (int column = 0; column < board->size; column++) {
            uint64_t colour = b4_colour_of(board->cell[row * board->size + column]);
            int bit = row * GRID + column;
            planes.chips |= (uint64_t)(colour != PS_B4_MOVE_COUNT) << bit;
            planes.low |= (colour & 1) << bit;
            planes.high |= (colour >> 1 & 1) << bit;
        }
    return planes;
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

KERNEL plane cells_of(const struct b4_room *room) {
    return (FIRST_COLUMN >> GRID * (GRID - room->size)) * (FIRST_ROW >> (GRID - room->size));
}

KERNEL struct boards boards_of(struct b4_planes planes) {
    return (struct boards){{planes.chips}, {planes.low}, {planes.high}};
}

KERNEL struct b4_planes swipe(struct b4_planes planes, const struct b4_room *room, int move) {
    struct boards after[PS_B4_MOVE_COUNT];
    if (room->motion == PS_B4_STEP)
        after[move] = step(boards_of(planes), cells_of(room), move);
    else
        slide_both_ways(boards_of(planes), cells_of(room), move, after);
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
                     ? __builtin_popcountll(reach(boards_of(planes), cells_of(room), move)[0])
                     : chips_for(boards_of(planes), move)[0] != 0;
    }
    return bound;
}
