/* The hash index over the positions, with linear probing. It is kept sparse, and most children are
 * new, so nearly every child finds its first slot free and is compared with nothing. */
#ifndef GAMES_B4_SOLVER_INDEX_H
#define GAMES_B4_SOLVER_INDEX_H

#include "games/b4/solver/lanes.h"
#include "games/b4/solver/positions.h"

/* Positions on their way into the list. A block's children are stored move by move. */
struct position_batch {
    _Alignas(VECTOR_BYTES) plane chips[BLOCK_CHILDREN], low[BLOCK_CHILDREN], high[BLOCK_CHILDREN];
    plane link[BLOCK_CHILDREN];
    plane hash[BLOCK_CHILDREN];
    uint64_t wanted; /* the set of those that are worth adding */
};

KERNEL plane *plane_of(const struct positions *positions, int which) {
    return positions->plane[which];
}

KERNEL struct boards load_boards(const struct positions *positions, uint32_t first) {
    return (struct boards){load(plane_of(positions, CHIPS) + first),
                           load(plane_of(positions, LOW) + first),
                           load(plane_of(positions, HIGH) + first)};
}

/* Multiplies 32 bits at a time, which is what vector units are quick at. */
KERNEL lanes hash_of(struct boards boards) {
    typedef uint32_t words __attribute__((vector_size(VECTOR_BYTES)));
    const lanes zero = {0};
    lanes hash = (lanes)((words)boards.chips * (words)(zero + (plane)0xbf58476d9e3779b1U) +
                         (words)boards.low * (words)(zero + (plane)0x94d049bb85ebca6bU) +
                         (words)boards.high * (words)(zero + (plane)0x27d4eb2fc2b2ae35U));
#if GRID * GRID > 32
    hash += hash << 32;
#endif
    return hash;
}

/* The slot to try first. */
KERNEL uint32_t home_slot(const struct positions *positions, plane hash) {
    return (uint32_t)(hash >> (8 * (int)sizeof(plane) - positions->slot_bits));
}

/* Enters all positions into an empty index. */
TARGET static void fill_index(struct positions *positions) {
    uint32_t *slot = positions->slot;
    const uint32_t base = positions->base;
    const uint32_t count = positions->count;
    const uint32_t mask = (1U << positions->slot_bits) - 1;
    for (uint32_t first = 0; first < count; first += LANES) {
        plane hash[LANES];
        store(hash, hash_of(load_boards(positions, first)));
        for (uint32_t lane = 0; lane < LANES && first + lane < count; lane++) {
            uint32_t at = home_slot(positions, hash[lane]);
            while (slot[at] >= base)
                at = (at + 1) & mask;
            slot[at] = base + first + lane;
        }
    }
}

/* The free slot for member `i` of the batch, or NULL if it is known already. */
KERNEL uint32_t *probe(const struct positions *positions, const struct position_batch *batch,
                       size_t i) {
    size_t at = home_slot(positions, batch->hash[i]);
    while (__builtin_expect(positions->slot[at] >= positions->base, 0)) {
        size_t other = positions->slot[at] - positions->base;
        plane difference = (plane_of(positions, CHIPS)[other] ^ batch->chips[i]) |
                           (plane_of(positions, LOW)[other] ^ batch->low[i]) |
                           (plane_of(positions, HIGH)[other] ^ batch->high[i]);
        if (!difference)
            return NULL;
        at = (at + 1) & home_slot(positions, (plane)-1);
    }
    return &positions->slot[at];
}

/* Worth its cost only for the wide grid, whose index seldom fits the cache. */
KERNEL void prefetch_slots(const struct positions *positions, const struct position_batch *batch) {
    if (sizeof(plane) == sizeof(uint32_t))
        return;
    for (uint64_t left = batch->wanted; left; left &= left - 1)
        __builtin_prefetch(
            &positions->slot[home_slot(positions, batch->hash[__builtin_ctzll(left)])]);
}

/* Adds those of the batch that are wanted and new. Inlined, it would run out of registers. */
TARGET __attribute__((noinline)) static void add_new(struct positions *positions,
                                                     const struct position_batch *batch) {
    const struct positions to = *positions; /* a copy, which the stores below cannot change */
    uint32_t count = to.count;
    for (uint64_t wanted = batch->wanted; wanted; wanted &= wanted - 1) {
        size_t i = __builtin_ctzll(wanted);
        uint32_t *slot = probe(&to, batch, i);
        if (!slot)
            continue;
        plane_of(&to, CHIPS)[count] = batch->chips[i];
        plane_of(&to, LOW)[count] = batch->low[i];
        plane_of(&to, HIGH)[count] = batch->high[i];
        to.link[count] = (uint32_t)batch->link[i];
        *slot = to.base + count++; /* last, so that no load waits for its address */
    }
    positions->count = count;
}

/* True if the empty board, whose home is slot 0, is among the positions. */
KERNEL bool find_cleared(const struct positions *positions, uint32_t *number) {
    for (const uint32_t *slot = positions->slot; *slot >= positions->base; slot++) {
        *number = *slot - positions->base;
        if (plane_of(positions, CHIPS)[*number] == 0)
            return true;
    }
    return false;
}

#endif
