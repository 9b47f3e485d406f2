/* The memory of a search: the positions found, in order, and a hash index over them.
 *
 * A position is three bit planes with one bit for each cell. Each plane has an array of its own, so
 * that one vector load fetches it for several positions. */
#ifndef GAMES_B4_SOLVER_POSITIONS_H
#define GAMES_B4_SOLVER_POSITIONS_H

#include "puzzlestat/b4.h"

/* The cells that hold a chip, and the two bits of its colour. */
enum { CHIPS, LOW, HIGH, PLANE_COUNT };

enum {
    /* Positions are expanded this many at a time, whatever the width of the vectors. That fixes the
     * order in which they are found, and so the moves of a solution. */
    BLOCK = 16,
    BLOCK_CHILDREN = BLOCK * PS_B4_MOVE_COUNT,
};

/* A link says how a position was first reached: parent << LINK_SHIFT | LINK_ONE_WAY | move. */
enum {
    LINK_MOVE = 3,
    LINK_ONE_WAY = 4, /* the opposite move is of no use next */
    LINK_SHIFT = 3,
};

/* Starts as {0}. */
struct positions {
    void *plane[PLANE_COUNT];
    uint32_t *link;
    uint32_t count;
    uint32_t capacity;  /* of the four arrays */
    size_t plane_bytes; /* of one element of a plane */

    /* A slot holds base + the number of a position. Anything less is free, so raising the base
     * empties the index at no cost. */
    uint32_t *slot;
    uint32_t base;
    int slot_bits;      /* log2 of the slots in use */
    int allocated_bits; /* log2 of the slots there are */

    uint32_t cap;        /* on the count */
    uint32_t safe_count; /* up to this count, a block needs no more memory and is within the cap */
};

/* Forgets all positions and makes room for the first. These return false when memory ran out. */
bool positions_restart(struct positions *positions, size_t plane_bytes, int slot_bits,
                       uint32_t cap);

/* Makes room for another block. If slot_bits changes, the index is empty and must be filled. */
bool positions_grow(struct positions *positions);

/* Writes the moves that lead to position number `end`, unless there are more than `limit`. */
bool positions_trace(const struct positions *positions, uint32_t end, char *moves, int limit);

/* Sets the planes of a board, in which a cell is bit row * grid + column. False if it has a stray
 * letter. */
bool board_to_planes(const struct ps_b4_board *board, int grid, uint64_t planes[PLANE_COUNT]);

void positions_free(struct positions *positions);

#endif
