/* Boards as bit planes, one board to each lane of a vector.
 *
 * The including file defines GRID (5 or 8), VECTOR_BYTES and TARGET. A cell is bit
 * row * GRID + column of a plane; a smaller board lies in the grid's top left corner. Moves are
 * constants wherever these functions are inlined, so every shift and mask is too. */
#ifndef GAMES_B4_SOLVER_LANES_H
#define GAMES_B4_SOLVER_LANES_H

#include <string.h>

#include "puzzlestat/b4.h"

#if VECTOR_BYTES >= 32
#include <immintrin.h>
#endif

#define KERNEL TARGET __attribute__((always_inline)) static inline
#define UNROLLED _Pragma("GCC unroll 8")

#if GRID * GRID <= 32
typedef uint32_t plane;
#else
typedef uint64_t plane;
#endif

enum { LANES = VECTOR_BYTES / sizeof(plane) };

typedef plane lanes __attribute__((vector_size(VECTOR_BYTES)));

/* A colour is the number of the move that lets it out. Empty cells are 0 in all planes. */
struct boards {
    lanes chips; /* the cells that hold one */
    lanes low;   /* bit 0 of its colour */
    lanes high;  /* bit 1 */
};

#define GRID_CELLS ((plane)-1 >> (8 * sizeof(plane) - GRID * GRID))
#define FIRST_ROW (((plane)1 << GRID) - 1)
#define FIRST_COLUMN (GRID_CELLS / FIRST_ROW)

/* The cells of a board of this size. */
KERNEL plane room_of(int size) {
    return FIRST_COLUMN * (((plane)1 << size) - 1) & GRID_CELLS >> GRID * (GRID - size);
}

KERNEL bool is_vertical(int move) {
    return move >= PS_B4_UP;
}

KERNEL int opposite(int move) {
    return move ^ 1;
}

/* Shifts cells toward the wall of `move`. None may be closer to the grid's edge than that. */
KERNEL lanes advance(lanes cells, int move, int distance) {
    int bits = is_vertical(move) ? distance * GRID : distance;
    return move == PS_B4_LEFT || move == PS_B4_UP ? cells >> bits : cells << bits;
}

/* Likewise, for any cells: those that cross the grid's edge are lost. */
KERNEL lanes shift(lanes cells, int move, int distance) {
    plane edge = FIRST_COLUMN * (((plane)1 << distance) - 1);
    if (move == PS_B4_LEFT)
        return advance(cells & ~edge, move, distance);
    if (move == PS_B4_RIGHT)
        return advance(cells, move, distance) & ~edge;
    return advance(cells, move, distance);
}

/* The cells that have one of `cells` between them and the wall. */
KERNEL lanes behind(lanes cells, int move) {
    cells = shift(cells, opposite(move), 1);
    UNROLLED for (int span = 1; span < GRID - 1; span *= 2) {
        cells |= shift(cells, opposite(move), span);
    }
    return cells;
}

/* The chips that `move` lets out. */
KERNEL lanes chips_for(struct boards boards, int move) {
    lanes low = move & 1 ? boards.low : boards.chips ^ boards.low;
    return low & (move & 2 ? boards.high : ~boards.high);
}

KERNEL struct boards without(struct boards boards, lanes leavers, int move) {
    boards.chips ^= leavers;
    if (move & 1)
        boards.low ^= leavers;
    if (move & 2)
        boards.high ^= leavers;
    return boards;
}

KERNEL lanes carry(lanes bits, lanes movers, int move, int distance) {
    lanes moved = bits & movers;
    if (distance == 1 && !is_vertical(move)) /* A bit that moves one cell doubles or halves. */
        return move == PS_B4_RIGHT ? bits + moved : bits - (moved >> 1);
    return (bits ^ moved) | advance(moved, move, distance);
}

/* Moves the chips in the cells `movers` toward the wall, onto cells that are free by then. */
KERNEL struct boards moved(struct boards boards, lanes movers, int move, int distance) {
    return (struct boards){carry(boards.chips, movers, move, distance),
                           carry(boards.low, movers, move, distance),
                           carry(boards.high, movers, move, distance)};
}

/* All ones in the lanes that are zero, and zero in the others. */
KERNEL lanes is_zero(lanes cells) {
    return (lanes)(cells == 0);
}

/* One bit for each lane of a comparison's result. */
KERNEL unsigned lane_bits(lanes truth) {
#if VECTOR_BYTES == 64
    return LANES == 16 ? _mm512_movepi32_mask((__m512i)truth)
                       : _mm512_movepi64_mask((__m512i)truth);
#elif VECTOR_BYTES == 32
    return LANES == 8 ? _mm256_movemask_ps((__m256)truth) : _mm256_movemask_pd((__m256d)truth);
#else
    unsigned bits = 0;
    UNROLLED for (int lane = 0; lane < LANES; lane++) {
        bits |= (unsigned)truth[lane] & 1U << lane;
    }
    return bits;
#endif
}

KERNEL lanes load(const plane *from) {
    lanes loaded;
    memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

KERNEL void store(plane *to, lanes stored) {
    memcpy(to, &stored, sizeof stored);
}

#endif
