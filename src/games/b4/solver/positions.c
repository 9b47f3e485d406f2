#include "games/b4/solver/positions.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"

enum {
    FIRST_CAPACITY = 1024,
    SLACK = BLOCK_CHILDREN + BLOCK, /* a block's children, and a load that runs past the last */
    CACHED_SLOT_BITS = 18,          /* up to here, collisions cost more than a sparse index does */
};

_Static_assert(PS_B4_MAX_STATES + SLACK <= UINT32_MAX >> LINK_SHIFT, "a link must hold any parent");

static bool widen(void **array, size_t old_bytes, size_t new_bytes) {
    char *wider = realloc(*array, new_bytes);
    if (!wider)
        return false;
    /* Loads run past the last position, and should read nothing undefined. */
    memset(wider + old_bytes, 0, new_bytes - old_bytes);
    *array = wider;
    return true;
}

static bool grow_arrays(struct positions *positions) {
    size_t old = positions->capacity;
    size_t capacity = MIN(MAX(old + old / 2, FIRST_CAPACITY), positions->cap + SLACK);
    size_t bytes = positions->plane_bytes;
    for (int i = 0; i < PLANE_COUNT; i++)
        if (!widen(&positions->plane[i], old * bytes, capacity * bytes))
            return false;
    void *link = positions->link;
    if (!widen(&link, old * sizeof(uint32_t), capacity * sizeof(uint32_t)))
        return false;
    positions->link = link;
    positions->capacity = (uint32_t)capacity;
    return true;
}

static bool empty_index(struct positions *positions, int slot_bits) {
    positions->slot_bits = slot_bits;
    positions->base += positions->count;
    if (slot_bits <= positions->allocated_bits && positions->base < UINT32_MAX / 2)
        return true;
    free(positions->slot);
    /* A page from calloc would fault twice: when a slot is read, and when it is written. */
    size_t bytes = sizeof *positions->slot << slot_bits;
    positions->slot = malloc(bytes);
    if (positions->slot)
        explicit_bzero(positions->slot, bytes);
    positions->allocated_bits = positions->slot ? slot_bits : 0;
    positions->base = 1;
    return positions->slot;
}

/* The most positions that an index should hold before a block is added. */
static uint32_t load_limit(int slot_bits) {
    return 1U << (slot_bits - (slot_bits <= CACHED_SLOT_BITS ? 3 : 1));
}

bool positions_grow(struct positions *positions) {
    if (positions->count + SLACK > positions->capacity && !grow_arrays(positions))
        return false;
    int bits = positions->slot_bits;
    if (positions->count > load_limit(bits) &&
        !empty_index(positions, bits + (bits <= CACHED_SLOT_BITS ? 2 : 1)))
        return false;
    uint32_t room = MIN(positions->capacity - SLACK, load_limit(positions->slot_bits));
    positions->safe_count = MIN(room, positions->cap);
    return true;
}

bool positions_restart(struct positions *positions, size_t plane_bytes, int slot_bits,
                       uint32_t cap) {
    if (plane_bytes != positions->plane_bytes)
        positions_free(positions);
    positions->plane_bytes = plane_bytes;
    positions->cap = cap;
    bool emptied = empty_index(positions, slot_bits);
    positions->count = 0;
    return emptied && positions_grow(positions);
}

bool positions_trace(const struct positions *positions, uint32_t end, char *moves, int limit) {
    int start = limit;
    for (; end > 0; end = positions->link[end] >> LINK_SHIFT) {
        if (start == 0)
            return false;
        moves[--start] = PS_B4_MOVES[positions->link[end] & LINK_MOVE];
    }
    memmove(moves, moves + start, limit - start);
    moves[limit - start] = '\0';
    return true;
}

/* Packs eight bytes, each 0 or 1, into eight bits. */
static uint64_t pack_bytes(uint64_t bytes) {
    return bytes * 0x0102040810204080U >> 56;
}

/* It takes a row at a time. In ASCII, bit 6 tells a chip from an empty cell, and bits 0 and 4 tell
 * the four chips apart. To spell the row again from those bits shows up any other letter. */
bool board_to_planes(const struct ps_b4_board *board, int grid, uint64_t planes[PLANE_COUNT]) {
    const int size = board->size;
    const uint64_t cells = 0x0101010101010101U >> 8 * (8 - size);
    uint64_t stray = 0;
    planes[CHIPS] = planes[LOW] = planes[HIGH] = 0;
    for (int row = 0; row < size; row++) {
        uint64_t letters;
        memcpy(&letters, &board->cell[row * size], sizeof letters);
        letters = le64toh(letters) & cells * UINT8_MAX;
        uint64_t chips = letters >> 6 & cells;
        uint64_t low = (letters ^ letters >> 4) & chips;
        uint64_t high = ~letters >> 4 & chips;
        stray |= letters ^ ((cells ^ chips) * PS_B4_EMPTY + (chips & ~low & ~high) * 'Y' +
                            (low & ~high) * 'R' + (high & ~low) * 'B' + (low & high) * 'C');
        planes[CHIPS] |= pack_bytes(chips) << row * grid;
        planes[LOW] |= pack_bytes(low) << row * grid;
        planes[HIGH] |= pack_bytes(high) << row * grid;
    }
    return !stray;
}

void positions_free(struct positions *positions) {
    for (int i = 0; i < PLANE_COUNT; i++)
        free(positions->plane[i]);
    free(positions->link);
    free(positions->slot);
    memset(positions, 0, sizeof *positions);
}
