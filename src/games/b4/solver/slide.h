/* The slide motion on bit planes, for all lines of several boards at once. Its plain twin is
 * ps_b4_swipe.
 *
 * A chip must move as many cells as there are holes ahead of it. A running parity of the holes
 * gives the lowest bit of that number for every cell; dropping every other hole gives the next bit.
 * So three rounds, which move chips by 1, 2 and 4 cells, close up every line. This is "compress"
 * from Warren's Hacker's Delight, kept from running over the ends of lines.
 *
 * The bound on the moves still needed is the number of colours left. */
#ifndef GAMES_B4_SOLVER_SLIDE_H
#define GAMES_B4_SOLVER_SLIDE_H

#include "games/b4/solver/lanes.h"

/* The chips of the wall's colour that another colour keeps in. */
KERNEL lanes slide_stayers(struct boards boards, int move) {
    lanes own = chips_for(boards, move);
    return own & behind(boards.chips ^ own, move);
}

KERNEL lanes slide_leavers(struct boards boards, int move) {
    return chips_for(boards, move) ^ slide_stayers(boards, move);
}

/* The lanes in which the move lowers the bound, by letting out the last chips of a colour. */
KERNEL lanes slide_clears_colour(struct boards boards, int move) {
    return is_zero(slide_stayers(boards, move)) & ~is_zero(chips_for(boards, move));
}

/* A slide that is under way. */
struct sliding {
    struct boards boards;
    lanes holes; /* those that still count, each marked one cell behind itself */
};

/* `room` is the cells of the board. */
KERNEL struct sliding slide_start(struct boards boards, plane room, int move) {
    boards = without(boards, slide_leavers(boards, move), move);
    return (struct sliding){boards, shift(boards.chips ^ room, opposite(move), 1)};
}

KERNEL struct sliding slide_round(struct sliding sliding, int move, int distance) {
    lanes odd = sliding.holes;
    UNROLLED for (int span = 1; span < GRID - distance; span *= 2) {
        odd ^= shift(odd, opposite(move), span);
    }
    return (struct sliding){moved(sliding.boards, odd, move, distance), sliding.holes & ~odd};
}

/* Makes `move` and its opposite side by side, as each alone is one long chain of waiting. */
KERNEL void slide_both_ways(struct boards boards, plane room, int move,
                            struct boards after[PS_B4_MOVE_COUNT]) {
    struct sliding forth = slide_start(boards, room, move);
    struct sliding back = slide_start(boards, room, opposite(move));
    UNROLLED for (int distance = 1; distance < GRID; distance *= 2) {
        forth = slide_round(forth, move, distance);
        back = slide_round(back, opposite(move), distance);
    }
    after[move] = forth.boards;
    after[opposite(move)] = back.boards;
}

#endif
