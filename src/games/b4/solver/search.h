/* A* search in layers, without a priority queue. Its plain twin is plain.c. The including file
 * defines SEARCH, the function's name, and what lanes.h asks for.
 *
 * A layer is the positions with the same sum of moves made and bound on the moves still needed. It
 * is made of the children that rise into it from the layers before, and of all that follows from
 * those by moves that do not rise. Layers lie one after another in the list of positions, so a
 * vector loads them straight from there. No move lowers the sum, so each position is first found by
 * a shortest path, and the empty board turns up in the layer of the solution's length. */

/* Each move is one long chain of waiting, and on x86 gcc interleaves them only if it is asked. */
#if defined(__x86_64__) && !defined(__clang__)
#pragma GCC optimize("schedule-insns", "sched-pressure")
#endif

#include "base/util.h"
#include "games/b4/rules/rules.h"
#include "games/b4/solver/expand.h"
#include "games/b4/solver/solver.h"

/* How many positions are expanded into the next layer before their children are followed up. */
enum { RISE_PORTION = 4 * BLOCK };

/* The functions that take one and return a bool return false when the search is over. */
struct search {
    struct positions *positions;
    const atomic_bool *stop;
    plane room; /* the cells of the board */
    struct clearers clearers;
    struct ps_b4_solution *solution;
    enum ps_b4_status status;
};

TARGET static bool make_room(struct search *search) {
    struct positions *positions = search->positions;
    int slot_bits = positions->slot_bits;
    if (positions->count > positions->cap)
        return false;
    if (!positions_grow(positions)) {
        search->status = PS_B4_NO_MEMORY;
        return false;
    }
    if (positions->slot_bits != slot_bits)
        fill_index(positions);
    return true;
}

/* Comes after every block. */
KERNEL bool goes_on(struct search *search) {
    if (told_to_stop(search->stop)) {
        search->status = PS_B4_STOPPED;
        return false;
    }
    return search->positions->count <= search->positions->safe_count || make_room(search);
}

KERNEL bool clear_colours(struct search *search, uint32_t first, uint32_t end) {
    struct positions *positions = search->positions;
    struct clearers *clearers = &search->clearers;
    for (; first < end; first += CLEARER_SCAN) {
        uint64_t found = find_clearers(positions, first, (int)MIN(end - first, CLEARER_SCAN));
        for (; found; found &= found - 1) {
            pick_clearer(clearers, positions, first + __builtin_ctzll(found));
            if (clearers->count < BLOCK)
                continue;
            expand_clearers(positions, search->room, clearers);
            if (!goes_on(search))
                return false;
        }
    }
    if (clearers->count > 0)
        expand_clearers(positions, search->room, clearers);
    return goes_on(search);
}

/* Adds the children of this rise of the positions from `first` to before `end`. */
KERNEL bool expand(struct search *search, enum ps_b4_motion motion, int rise, uint32_t first,
                   uint32_t end) {
    if (motion == PS_B4_SLIDE && rise == 0)
        return clear_colours(search, first, end);
    while (first < end) {
        /* Several blocks are made before any is added, so that their waits overlap. */
        struct position_batch batch[RISE_PORTION / BLOCK];
        size_t made = 0;
        for (; made < COUNT_OF(batch) && first < end; made++, first += BLOCK)
            expand_block(search->positions, search->room, motion, rise, first,
                         (int)MIN(end - first, BLOCK), &batch[made]);
        for (size_t i = 0; i < made; i++)
            prefetch_slots(search->positions, &batch[i]);
        for (size_t i = 0; i < made; i++) {
            add_new(search->positions, &batch[i]);
            if (!goes_on(search))
                return false;
        }
    }
    return true;
}

/* Follows the moves that do not rise, from position `first` on. Only these can empty the room. */
KERNEL bool follow_up(struct search *search, enum ps_b4_motion motion, uint32_t first) {
    const struct positions *positions = search->positions;
    while (first < positions->count) {
        uint32_t cleared;
        if (find_cleared(positions, &cleared)) {
            positions_trace(positions, cleared, search->solution);
            return false;
        }
        uint32_t end = positions->count;
        if (!expand(search, motion, 0, first, end))
            return false;
        first = end;
    }
    return true;
}

/* Adds to the newest layer what rises from an older one. It goes in portions and from the end,
 * where the positions tend to be nearest to empty, so that the last layer is seldom needed in full.
 */
KERNEL bool rise_from(struct search *search, enum ps_b4_motion motion, int rise, uint32_t first,
                      uint32_t end) {
    while (end > first) {
        uint32_t start = end - MIN(end - first, RISE_PORTION);
        uint32_t children = search->positions->count;
        if (!expand(search, motion, rise, start, end) || !follow_up(search, motion, children))
            return false;
        end = start;
    }
    return true;
}

KERNEL void search_layers(struct search *search, enum ps_b4_motion motion) {
    if (!follow_up(search, motion, 0))
        return;
    uint32_t previous = 0; /* where the layer before starts */
    for (uint32_t layer = 0; previous < search->positions->count;) {
        uint32_t next = search->positions->count;
        if (!rise_from(search, motion, 1, layer, next) ||
            (motion == PS_B4_STEP && !rise_from(search, motion, 2, previous, layer)))
            return;
        previous = layer;
        layer = next;
    }
    search->solution->outcome = PS_B4_UNSOLVABLE;
}

/* Makes the board position number 0. False if it has a stray letter. */
TARGET static bool add_start(struct search *search, const struct ps_b4_board *board) {
    plane planes[PLANE_COUNT] = {0};
    bool stray = false;
    for (int row = 0; row < board->size; row++)
        for (int column = 0; column < board->size; column++) {
            char cell = board->cell[row * board->size + column];
            plane colour = b4_colour_of(cell);
            int bit = row * GRID + column;
            stray |= (colour == PS_B4_MOVE_COUNT) & (cell != PS_B4_EMPTY);
            search->room |= (plane)1 << bit;
            planes[CHIPS] |= (plane)(colour < PS_B4_MOVE_COUNT) << bit;
            planes[LOW] |= (colour & 1) << bit;
            planes[HIGH] |= (colour >> 1 & 1) << bit;
        }
    struct positions *positions = search->positions;
    for (int i = 0; i < PLANE_COUNT; i++)
        plane_of(positions, i)[0] = planes[i];
    positions->link[0] = 0;
    positions->count = 1;
    fill_index(positions);
    return !stray;
}

TARGET enum ps_b4_status SEARCH(struct positions *positions, const struct ps_b4_options *options,
                                const struct ps_b4_board *board, struct ps_b4_solution *solution) {
    /* Enough slots for most boards of the size: the index seldom grows, yet stays in the cache. */
    static const int slot_bits[] = {[2] = 12, 12, 13, 15, 16, 18, 18};
    if (!positions_restart(positions, sizeof(plane), slot_bits[board->size],
                           (uint32_t)options->max_states))
        return PS_B4_NO_MEMORY;
    struct search search = {.positions = positions, .stop = options->stop, .solution = solution};
    if (!add_start(&search, board))
        return PS_B4_BAD_BOARD;
    if (options->motion == PS_B4_STEP)
        search_layers(&search, PS_B4_STEP);
    else
        search_layers(&search, PS_B4_SLIDE);
    return search.status;
}
