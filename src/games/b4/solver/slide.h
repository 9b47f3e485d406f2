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

/* In each row, the cells from the left wall to the first of `cells`, or all if it has none. A
 * borrow runs just that far, and a bit in the last column keeps it within the row. */
KERNEL lanes up_to_first(lanes cells) {
    cells |= FIRST_COLUMN << (GRID - 1);
    return cells ^ (cells - FIRST_COLUMN);
}

/* The chips of the wall's colour that no other colour keeps in. */
KERNEL lanes slide_leavers(struct boards boards, int move) {
    lanes own = chips_for(boards, move);
    lanes others = boards.chips ^ own;
    return own & (move == PS_B4_LEFT ? up_to_first(others) : ~behind(others, move));
}

/* The lanes in which the move lowers the bound, by letting out the last chips of a colour. For the
 * right wall it is quicker to ask whether another colour comes after the first chip of its own. */
KERNEL lanes slide_clears_colour(struct boards boards, int move) {
    lanes own = chips_for(boards, move);
    lanes out_of_order = move == PS_B4_RIGHT ? (boards.chips ^ own) & ~up_to_first(own)
                                             : own ^ slide_leavers(boards, move);
    return is_zero(out_of_order | is_zero(own));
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
