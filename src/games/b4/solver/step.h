/* The step motion on bit planes, for all lines of several boards at once. Its plain twin is
 * ps_b4_swipe. A chip moves if there is a hole anywhere ahead of it, once the leavers have left.
 *
 * Only a colour's own move brings its chips closer to their wall, and by one cell at most. So the
 * bound on the moves still needed is the sum, over the colours, of the farthest chip's distance
 * from the outside. */
#ifndef GAMES_B4_SOLVER_STEP_H
#define GAMES_B4_SOLVER_STEP_H

#include "games/b4/solver/lanes.h"

/* `room` is the cells of the board. */
KERNEL struct boards step(struct boards boards, plane room, int move) {
    lanes at_wall = room & ~shift((lanes){0} + room, opposite(move), 1);
    boards = without(boards, chips_for(boards, move) & at_wall, move);
    return moved(boards, behind(boards.chips ^ room, move), move, 1);
}

/* One bit for each line across the move, from its wall to the farthest chip of its colour. */
KERNEL lanes reach(struct boards boards, plane room, int move) {
    int across = is_vertical(move) ? PS_B4_LEFT : PS_B4_UP;
    lanes cells = chips_for(boards, move);
    UNROLLED for (int span = 1; span < GRID; span *= 2) {
        cells |= shift(cells, across, span);
        cells |= shift(cells, move, span);
    }
    return cells & (room & (is_vertical(move) ? FIRST_COLUMN : FIRST_ROW));
}

/* How much the move adds to moves made plus the bound: 1 for itself, less 1 if its own colour came
 * closer, plus 1 if the opposite colour was pushed back. */
KERNEL lanes step_rise(struct boards before, struct boards after, plane room, int move) {
    lanes no_closer = is_zero(reach(before, room, move) ^ reach(after, room, move));
    int back = opposite(move);
    lanes no_farther = is_zero(reach(before, room, back) ^ reach(after, room, back));
    return (no_closer & 1) + (~no_farther & 1);
}

#endif
