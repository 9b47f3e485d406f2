/* Makes the children of a block of positions, and adds the new ones.
 *
 * A move's rise is what it adds to the moves made plus the bound on those still needed: 0 or 1 for
 * a slide, and up to 2 for a step. The search asks for the children of one rise at a time. All four
 * moves are made in every lane, and a set of bits says which of the results are worth adding. */
#ifndef GAMES_B4_SOLVER_EXPAND_H
#define GAMES_B4_SOLVER_EXPAND_H

#include "games/b4/solver/index.h"
#include "games/b4/solver/slide.h"
#include "games/b4/solver/step.h"

_Static_assert(BLOCK_CHILDREN == 64, "a set of children is one 64-bit word");

/* The set of all children of the first `count` positions of a block. */
KERNEL uint64_t children_of(int count) {
    return 0x0001000100010001U * ((1U << count) - 1);
}

KERNEL lanes load_links(const uint32_t *from) {
    uint32_t links __attribute__((vector_size(LANES * sizeof(uint32_t))));
    memcpy(&links, from, sizeof links);
    return __builtin_convertvector(links, lanes);
}

/* The links to positions `first` and on, with no move yet. */
KERNEL lanes links_to(uint32_t first) {
    static const plane lane_numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return (load(lane_numbers) + first) << LINK_SHIFT;
}

/* One vector of parents, and where their children go. */
struct parents {
    struct boards boards;
    lanes links;
    int offset; /* in the block */
};

/* Stores the children of one move, and returns the set of those in the lanes `wanted`. */
KERNEL uint64_t put_children(struct position_batch *batch, struct parents parents, int move,
                             struct boards children, lanes wanted) {
    int at = move * BLOCK + parents.offset;
    store(batch->chips + at, children.chips);
    store(batch->low + at, children.low);
    store(batch->high + at, children.high);
    store(batch->link + at, parents.links | (plane)move);
    store(batch->hash + at, hash_of(children));
    return (uint64_t)lane_bits(wanted) << move * BLOCK;
}

KERNEL lanes differ(struct boards before, struct boards after) {
    return (lanes)(before.chips != after.chips);
}

/* The slides that rise. Those that clear a colour come along, and the index turns them away.
 *
 * Going straight back is of no use after a slide that let nothing out, as R then gives what it gave
 * one move earlier. Nor after a slide that itself went back, as LRL gives the same as RL. */
KERNEL uint64_t rising_slides(struct position_batch *batch, struct parents parents, plane room,
                              lanes arrival) {
    const lanes links = parents.links;
    struct boards after[PS_B4_MOVE_COUNT];
    uint64_t wanted = 0;
    UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        if (move < opposite(move))
            slide_both_ways(parents.boards, room, move, after);
        lanes goes_back = (lanes)((arrival & LINK_MOVE) == (plane)opposite(move)) & ~is_zero(links);
        lanes barred = (lanes)(arrival == (plane)(LINK_ONE_WAY | opposite(move)));
        lanes idle = is_zero(slide_leavers(parents.boards, move));
        parents.links = links | ((idle | goes_back) & LINK_ONE_WAY);
        lanes moves = differ(parents.boards, after[move]);
        wanted |= put_children(batch, parents, move, after[move], moves & ~barred);
    }
    return wanted;
}

KERNEL uint64_t clearing_slides(struct position_batch *batch, struct parents parents, plane room) {
    struct boards after[PS_B4_MOVE_COUNT];
    uint64_t wanted = 0;
    UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        if (move < opposite(move))
            slide_both_ways(parents.boards, room, move, after);
        wanted |= put_children(batch, parents, move, after[move],
                               slide_clears_colour(parents.boards, move));
    }
    return wanted;
}

KERNEL uint64_t steps(struct position_batch *batch, struct parents parents, plane room, int rise) {
    uint64_t wanted = 0;
    UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        struct boards after = step(parents.boards, room, move);
        lanes rises = (lanes)(step_rise(parents.boards, after, room, move) == (plane)rise);
        wanted |= put_children(batch, parents, move, after, differ(parents.boards, after) & rises);
    }
    return wanted;
}

/* Makes the children of `count` positions in a row, at most a block. Not for slides that do not
 * rise. */
KERNEL void expand_block(const struct positions *positions, plane room, enum ps_b4_motion motion,
                         int rise, uint32_t first, int count, struct position_batch *batch) {
    uint64_t wanted = 0;
    for (int offset = 0; offset < count; offset += LANES) {
        uint32_t at = first + offset;
        struct parents parents = {load_boards(positions, at), links_to(at), offset};
        lanes arrival = load_links(positions->link + at) & (LINK_ONE_WAY | LINK_MOVE);
        wanted |= (motion == PS_B4_STEP ? steps(batch, parents, room, rise)
                                        : rising_slides(batch, parents, room, arrival))
                  << offset;
    }
    batch->wanted = wanted & children_of(count);
}

/* Positions from here and there in the list, which make up a block of their own. */
struct picked {
    plane chips[BLOCK], low[BLOCK], high[BLOCK], link[BLOCK];
    int count;
};

KERNEL void pick(struct picked *picked, const struct positions *positions, uint32_t number) {
    int at = picked->count++;
    picked->chips[at] = plane_of(positions, CHIPS)[number];
    picked->low[at] = plane_of(positions, LOW)[number];
    picked->high[at] = plane_of(positions, HIGH)[number];
    picked->link[at] = number << LINK_SHIFT;
}

KERNEL struct parents picked_parents(const struct picked *picked, int offset) {
    struct boards boards = {load(picked->chips + offset), load(picked->low + offset),
                            load(picked->high + offset)};
    return (struct parents){boards, load(picked->link + offset), offset};
}

/* Adds all children of the positions picked so far, and forgets those. */
TARGET static void expand_picked(struct positions *positions, plane room, enum ps_b4_motion motion,
                                 struct picked *picked) {
    struct position_batch batch;
    uint64_t wanted = 0;
    for (int offset = 0; offset < picked->count; offset += LANES) {
        struct parents parents = picked_parents(picked, offset);
        struct boards after[PS_B4_MOVE_COUNT];
        if (motion == PS_B4_SLIDE) {
            slide_both_ways(parents.boards, room, PS_B4_LEFT, after);
            slide_both_ways(parents.boards, room, PS_B4_UP, after);
        } else {
            UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
                after[move] = step(parents.boards, room, move);
            }
        }
        UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
            lanes moves = differ(parents.boards, after[move]);
            wanted |= put_children(&batch, parents, move, after[move], moves) << offset;
        }
    }
    batch.wanted = wanted & children_of(picked->count);
    add_new(positions, &batch);
    picked->count = 0;
}

/* A slide that does not rise clears a colour. Few positions have one, and a test for it is much
 * cheaper than the slides, so these clearers are picked out. */
enum { CLEARER_SCAN = 64 };

/* The set of clearers among `count` positions in a row, at most CLEARER_SCAN. */
KERNEL uint64_t find_clearers(const struct positions *positions, uint32_t first, int count) {
    uint64_t found = 0;
    for (int offset = 0; offset < count; offset += LANES) {
        struct boards boards = load_boards(positions, first + offset);
        lanes clears = {0};
        UNROLLED for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
            clears |= slide_clears_colour(boards, move);
        }
        found |= (uint64_t)lane_bits(clears) << offset;
    }
    return found & UINT64_MAX >> (CLEARER_SCAN - count);
}

/* Expands the clearers picked so far, and forgets them. */
TARGET static void expand_clearers(struct positions *positions, plane room,
                                   struct picked *clearers) {
    struct position_batch batch;
    uint64_t wanted = 0;
    for (int offset = 0; offset < clearers->count; offset += LANES)
        wanted |= clearing_slides(&batch, picked_parents(clearers, offset), room) << offset;
    batch.wanted = wanted & children_of(clearers->count);
    add_new(positions, &batch);
    clearers->count = 0;
}

#endif
