#include "games/b4/solver/positions.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "games/b4/rules/rules.h"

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

bool board_to_planes(const struct ps_b4_board *board, int grid, uint64_t planes[PLANE_COUNT]) {
    uint64_t chips = 0;
    uint64_t low = 0;
    uint64_t high = 0;
    bool stray = false;
    for (int row = 0; row < board->size; row++)
        for (int column = 0; column < board->size; column++) {
            char cell = board->cell[row * board->size + column];
            uint64_t colour = b4_colour_of(cell);
            int bit = row * grid + column;
            stray |= (colour == PS_B4_MOVE_COUNT) & (cell != PS_B4_EMPTY);
            chips |= (uint64_t)(colour < PS_B4_MOVE_COUNT) << bit;
            low |= (colour & 1) << bit;
            high |= (colour >> 1 & 1) << bit;
        }
    planes[CHIPS] = chips;
    planes[LOW] = low;
    planes[HIGH] = high;
    return !stray;
}

void positions_free(struct positions *positions) {
    for (int i = 0; i < PLANE_COUNT; i++)
        free(positions->plane[i]);
    free(positions->link);
    free(positions->slot);
    memset(positions, 0, sizeof *positions);
}
