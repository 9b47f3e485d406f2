/* The two searches, for a shortest solution and for any. Their plain twins are in plain.c. The
 * including file defines SEARCH, the function's name, and what lanes.h asks for.
 *
 * The first is A* in layers, without a priority queue. A layer is the positions with the same sum
 * of moves made and bound on the moves still needed. It is made of the children that rise into it
 * from the layers before, and of all that follows from those by moves that do not rise. Layers lie
 * one after another in the list of positions, so a vector loads them straight from there. No move
 * lowers the sum, so each position is first found by a shortest path, and the empty board turns up
 * in the layer of the solution's length.
 *
 * The second always expands the positions with the fewest chips. It is soon done with a board that
 * can be solved, and it gives up only when it has expanded every position within reach. */

/* Each move is one long chain of waiting, and on x86 gcc interleaves them only if it is asked. The
 * loops are short and need every register, so nothing is gained by moving constants out of them. */
#if defined(__x86_64__) && !defined(__clang__)
#pragma GCC optimize("schedule-insns", "sched-pressure")
#pragma GCC optimize("no-tree-loop-im", "no-move-loop-invariants")
#endif

#include "base/util.h"
#include "games/b4/solver/expand.h"
#include "games/b4/solver/solver.h"

/* How many positions are expanded into the next layer before their children are followed up. */
enum { RISE_PORTION = 4 * BLOCK };

/* The functions that take one and return a bool return false when the search is over. */
struct search {
    struct positions *positions;
    const atomic_bool *stop;
    plane room; /* the cells of the board */
    struct picked picked;
    struct b4_search_end end;
};

TARGET static bool make_room(struct search *search) {
    struct positions *positions = search->positions;
    int slot_bits = positions->slot_bits;
    if (positions->count > positions->cap)
        return false;
    if (!positions_grow(positions)) {
        search->end.status = PS_B4_NO_MEMORY;
        return false;
    }
    if (positions->slot_bits != slot_bits)
        fill_index(positions);
    return true;
}

/* Comes after every block. */
KERNEL bool goes_on(struct search *search) {
    if (told_to_stop(search->stop)) {
        search->end.status = PS_B4_STOPPED;
        return false;
    }
    return search->positions->count <= search->positions->safe_count || make_room(search);
}

KERNEL bool clear_colours(struct search *search, uint32_t first, uint32_t end) {
    struct positions *positions = search->positions;
    struct picked *clearers = &search->picked;
    for (; first < end; first += CLEARER_SCAN) {
        uint64_t found = find_clearers(positions, first, (int)MIN(end - first, CLEARER_SCAN));
        for (; found; found &= found - 1) {
            pick(clearers, positions, first + __builtin_ctzll(found));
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
        if (find_cleared(positions, &search->end.cleared)) {
            search->end.outcome = PS_B4_SOLVED;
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
    search->end.outcome = PS_B4_UNSOLVABLE;
}

/* The positions that wait to be expanded, by their number of chips. Those with one number go in the
 * order of the list, so a count and a place to look from are all that is kept of them. */
struct waiting {
    uint32_t count[GRID * GRID + 1];
    uint32_t from[GRID * GRID + 1];
    int fewest; /* none has fewer chips */
};

/* The search for any solution expands this many positions at a time, whatever the vectors hold. */
enum { GREEDY_BLOCK = 4 };

KERNEL int chips_of(const struct positions *positions, uint32_t number) {
    return __builtin_popcountll(plane_of(positions, CHIPS)[number]);
}

KERNEL void pick_fewest(struct search *search, struct waiting *waiting) {
    for (int chips = waiting->fewest; chips <= GRID * GRID; chips++)
        while (waiting->count[chips] > 0) {
            uint32_t number = waiting->from[chips];
            while (chips_of(search->positions, number) != chips)
                number++;
            waiting->count[chips]--;
            waiting->from[chips] = number + 1;
            if (search->picked.count == 0)
                waiting->fewest = chips;
            pick(&search->picked, search->positions, number);
            if (search->picked.count == GREEDY_BLOCK)
                return;
        }
}

TARGET static void search_greedily(struct search *search, enum ps_b4_motion motion) {
    struct positions *positions = search->positions;
    struct waiting waiting = {.fewest = GRID * GRID};
    uint32_t seen = 0;
    do {
        for (; seen < positions->count; seen++) {
            int chips = chips_of(positions, seen);
            waiting.from[chips] = waiting.count[chips]++ ? waiting.from[chips] : seen;
            waiting.fewest = MIN(waiting.fewest, chips);
        }
        pick_fewest(search, &waiting);
        if (waiting.fewest == 0 || search->picked.count == 0) {
            search->end.outcome = waiting.fewest == 0 ? PS_B4_SOLVED : PS_B4_UNSOLVABLE;
            search->end.cleared = waiting.from[0] - 1;
            return;
        }
        expand_picked(positions, search->room, motion, &search->picked);
    } while (goes_on(search));
}

/* Makes the board position number 0. False if it has a stray letter. */
TARGET static bool add_start(struct positions *positions, const struct ps_b4_board *board) {
    uint64_t planes[PLANE_COUNT];
    if (!board_to_planes(board, GRID, planes))
        return false;
    for (int i = 0; i < PLANE_COUNT; i++)
        plane_of(positions, i)[0] = (plane)planes[i];
    positions->link[0] = 0;
    positions->count = 1;
    fill_index(positions);
    return true;
}

TARGET struct b4_search_end SEARCH(struct positions *positions, const struct ps_b4_options *options,
                                   const struct ps_b4_board *board, enum b4_goal goal) {
    /* Enough slots for most boards of the size: the index seldom grows, yet stays in the cache. */
    static const int slot_bits[] = {[2] = 12, 12, 13, 15, 16, 18, 18};
    struct search search = {
        .positions = positions, .stop = options->stop, .end = {.outcome = PS_B4_UNKNOWN}};
    if (!positions_restart(positions, sizeof(plane),
                           slot_bits[goal == B4_SHORTEST ? board->size : 4],
                           (uint32_t)options->max_states))
        return (struct b4_search_end){PS_B4_NO_MEMORY, PS_B4_UNKNOWN, 0};
    if (!add_start(positions, board))
        return (struct b4_search_end){PS_B4_BAD_BOARD, PS_B4_UNKNOWN, 0};
    search.room = room_of(board->size);
    if (goal == B4_ANY_SOLUTION)
        search_greedily(&search, options->motion);
    else if (options->motion == PS_B4_STEP)
        search_layers(&search, PS_B4_STEP);
    else
        search_layers(&search, PS_B4_SLIDE);
    return search.end;
}
