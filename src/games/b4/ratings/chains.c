/* A list of lines (lines.h) has four turns, and its prospects follow from theirs. A turn that lets
 * no chip out can be taken back, so lists with the same chips form chains: each link leads to its
 * two neighbours, and only the two ends lead out. A random walk along a chain has a closed form, so
 * nothing is iterated, and the rest is recursion on fewer chips. docs/methods/b4.md has the proofs.
 *
 * A chain is worked out from its key alone, so its exits are the same to the last bit wherever the
 * search comes from. That is why they may be kept from board to board. */
#include "games/b4/ratings/chains.h"

#include <stdlib.h>

#include "base/stop.h"

#define INLINED __attribute__((always_inline)) static inline
#define UNROLLED _Pragma("GCC unroll 4")

enum { USUAL_SIZE = PS_B4_DEFAULT_SIZE };

static const struct b4_prospects CLEARED = {1, 1, 0, NEVER};
static const struct b4_prospects HOPELESS = {0, 0, NEVER, 1};

struct seen_chain {
    b4_lines key;
    struct b4_exits exits;
};

struct chain_search {
    const struct b4_line_facts *facts;
    struct b4_set *seen;
    struct b4_endings endings;
    int ending_chips;   /* chains with no more than this are endings */
    int size;           /* no more lines than this have chips */
    uint64_t allowance; /* what is left of the cap */
    const atomic_bool *stop;
    bool given_up; /* all results are then void */
    enum ps_b4_status status;
};

/* Where a list lies in its chain. An end is read so that chips leave TO_END. */
struct chain_place {
    b4_lines end[2];      /* the first is the chain's key */
    uint32_t distance[2]; /* in moves */
    int chips;
    bool ring;              /* it has no ends */
    struct b4_ending *home; /* NULL unless it is an ending */
};

INLINED uint8_t later(uint8_t moves, uint32_t by) {
    uint32_t sum = moves + by;
    return (uint8_t)(MIN(sum, TOO_FAR) + (moves == NEVER));
}

/* The choice between `a`, which is `to_a` moves away, and `b`. Luck is left to the caller. */
INLINED struct b4_prospects either(struct b4_prospects a, uint32_t to_a, struct b4_prospects b,
                                   uint32_t to_b) {
    uint8_t by_a = later(a.length, to_a);
    uint8_t by_b = later(b.length, to_b);
    int solutions = (a.solutions & -(by_a <= by_b)) + (b.solutions & -(by_b <= by_a));
    uint8_t trap_a = later(a.first_trap, to_a);
    uint8_t trap_b = later(b.first_trap, to_b);
    return (struct b4_prospects){0, (uint16_t)MIN(solutions, TOO_MANY_SOLUTIONS), MIN(by_a, by_b),
                                 MIN(trap_a, trap_b)};
}

/* A link, read forth, has the way that it came by at its start, so TO_END always leads on. False if
 * the chain is a ring. */
INLINED bool walk_to_end(const struct chain_search *search, int size, b4_lines *lines,
                         uint32_t *distance) {
    *distance = 0;
    if (!b4_next_link(search->facts, lines, size))
        return true;
    const b4_lines first = *lines;
    for (*distance = 1; b4_next_link(search->facts, lines, size); ++*distance)
        if (b4_lines_equal(*lines, first))
            return false;
    return true;
}

/* Also starts to fetch the chain from the endings, so that a parent's waits overlap. */
INLINED void find_place(const struct chain_search *search, int size, b4_lines lines,
                        uint32_t counts, enum b4_turn turn, struct chain_place *place) {
    struct b4_both_ways child = b4_take_turn(search->facts, lines, size, turn);
    uint32_t forth;
    uint32_t back;
    place->chips = (int)(counts >> 8 * turn & 255);
    place->ring = !walk_to_end(search, size, &child.forth, &forth) ||
                  !walk_to_end(search, size, &child.back, &back);
    if (place->ring)
        return;
    bool swapped = b4_lines_before(child.back, child.forth);
    place->end[swapped] = child.forth;
    place->end[!swapped] = child.back;
    place->distance[swapped] = forth;
    place->distance[!swapped] = back;
    place->home = place->chips <= search->ending_chips
                      ? b4_endings_home(&search->endings, b4_ending_key(place->end[0]))
                      : NULL;
    __builtin_prefetch(place->home);
}

static const struct b4_exits *work_out(struct chain_search *search,
                                       const struct chain_place *place);

INLINED struct b4_prospects prospects_at(struct chain_search *search,
                                         const struct chain_place *place) {
    if (place->ring) /* as the empty room is */
        return place->chips ? HOPELESS : CLEARED;
    const struct b4_exits *exits =
        place->home ? b4_endings_recall(place->home, b4_ending_key(place->end[0])) : NULL;
    if (!exits && !(exits = work_out(search, place)))
        return HOPELESS;
    struct b4_prospects both =
        either(b4_exit(exits, 0), place->distance[0], b4_exit(exits, 1), place->distance[1]);
    both.first_trap = both.length == NEVER ? 1 : both.first_trap;
    /* Luck is a straight line along the chain, and each exit lies half a link past its end. */
    double to_first = place->distance[0] + 0.5;
    double to_second = place->distance[1] + 0.5;
    both.luck = (exits->luck[0] * to_second + exits->luck[1] * to_first) / (to_first + to_second);
    return both;
}

/* Of a list that is a chain by itself, as chips leave at both ends of its lines; or of a board. */
static struct b4_exits exits_of_lone_list(struct chain_search *search, b4_lines lines) {
    uint32_t counts = b4_chips_after(search->facts, lines, search->size);
    struct b4_prospects after[TURN_COUNT];
    for (enum b4_turn turn = 0; turn < TURN_COUNT; turn++) {
        struct chain_place place;
        find_place(search, search->size, lines, counts, turn, &place);
        after[turn] = prospects_at(search, &place);
    }
    bool lost_after_two =
        after[BACK_TO_START].length == NEVER && after[BACK_TO_END].length == NEVER;
    struct b4_prospects exit[2];
    for (int end = 0; end < 2; end++) {
        struct b4_prospects once = after[end == 0 ? TO_END : TO_START];
        struct b4_prospects twice = after[end == 0 ? BACK_TO_END : BACK_TO_START];
        exit[end] = either(once, 1, twice, 2);
        exit[end].luck = (2 * once.luck + twice.luck) / 3;
        if (lost_after_two)
            exit[end].first_trap = once.length == NEVER ? 1 : MIN(exit[end].first_trap, 2);
    }
    return b4_exits_of(exit[0], exit[1]);
}

/* No chip leaves at the start of an end's lines, so TO_END and BACK_TO_END are the same turn. */
INLINED struct b4_exits exits_of_chain(struct chain_search *search, int size,
                                       const b4_lines ends[2]) {
    struct chain_place places[2][2];
    UNROLLED for (int end = 0; end < 2; end++) {
        uint32_t counts = b4_chips_after(search->facts, ends[end], size);
        find_place(search, size, ends[end], counts, TO_END, &places[end][0]);
        find_place(search, size, ends[end], counts, BACK_TO_START, &places[end][1]);
    }
    struct b4_prospects exit[2];
    UNROLLED for (int end = 0; end < 2; end++) {
        struct b4_prospects once = prospects_at(search, &places[end][0]);
        struct b4_prospects twice = prospects_at(search, &places[end][1]);
        exit[end] = either(once, 1, twice, 2);
        exit[end].first_trap = exit[end].length == NEVER ? 1 : exit[end].first_trap;
        exit[end].luck = (3 * once.luck + twice.luck) / 4;
    }
    return b4_exits_of(exit[0], exit[1]);
}

static const struct b4_exits *give_up(struct chain_search *search, enum ps_b4_status status) {
    if (!search->given_up)
        search->status = status;
    search->given_up = true;
    return NULL;
}

INLINED uint32_t *slot_of(const struct b4_set *seen, const b4_lines *key) {
    return b4_set_slot(seen, sizeof(struct seen_chain), key, sizeof *key,
                       b4_hash(key, sizeof *key));
}

static const struct b4_exits *keep(struct chain_search *search, const struct chain_place *place,
                                   const struct b4_exits *exits) {
    const struct b4_exits *kept =
        place->home ? b4_endings_keep(place->home, b4_ending_key(place->end[0]), exits) : NULL;
    if (kept)
        return kept;
    struct b4_set *seen = search->seen;
    if (seen->count == seen->room && !b4_set_grow(seen))
        return give_up(search, PS_B4_NO_MEMORY);
    struct seen_chain *entry = (struct seen_chain *)seen->items + seen->count;
    *entry = (struct seen_chain){place->end[0], *exits};
    *slot_of(seen, &entry->key) = ++seen->count;
    return &entry->exits;
}

/* For a chain that is not among the endings. The result lasts until the next call; it is NULL once
 * the search has given up. */
static const struct b4_exits *work_out(struct chain_search *search,
                                       const struct chain_place *place) {
    uint32_t slot = *slot_of(search->seen, &place->end[0]);
    if (slot)
        return &((struct seen_chain *)search->seen->items)[slot - 1].exits;
    if (told_to_stop(search->stop))
        return give_up(search, PS_B4_STOPPED);
    if (search->given_up || (!place->home && search->allowance-- == 0))
        return give_up(search, PS_B4_OK);
    struct b4_exits exits;
    if (place->distance[0] + place->distance[1] == 0)
        exits = exits_of_lone_list(search, place->end[0]);
    else if (search->size == USUAL_SIZE) /* a constant lets the loops unroll */
        exits = exits_of_chain(search, USUAL_SIZE, place->end);
    else
        exits = exits_of_chain(search, LONGEST_LINE, place->end);
    return search->given_up ? NULL : keep(search, place, &exits);
}

static struct b4_prospects rate_board(struct chain_search *search,
                                      const struct ps_b4_board *board) {
    if (ps_b4_is_cleared(board))
        return CLEARED;
    struct b4_prospects along[2];
    for (int columns = 0; columns < 2; columns++) {
        struct b4_exits exits = exits_of_lone_list(search, b4_lines_of(board, columns));
        along[columns] = either(b4_exit(&exits, 0), 0, b4_exit(&exits, 1), 0);
        along[columns].luck = (exits.luck[0] + exits.luck[1]) / 2;
    }
    struct b4_prospects both = either(along[0], 0, along[1], 0);
    both.luck = (along[0].luck + along[1].luck) / 2;
    if (both.length == NEVER)
        both.first_trap = 0;
    return both;
}

enum ps_b4_status b4_chains_rate(struct b4_chains *chains, const struct b4_endings *endings,
                                 const struct ps_b4_options *options,
                                 const struct ps_b4_board *board, struct b4_prospects *prospects,
                                 bool *known) {
    if (chains->longest < board->size) {
        free(chains->facts);
        chains->facts = b4_line_facts_new(board->size);
        chains->longest = chains->facts ? board->size : 0;
    }
    chains->seen.item_size = sizeof(struct seen_chain);
    chains->seen.key_size = sizeof(b4_lines);
    if (!chains->facts || !b4_set_clear(&chains->seen))
        return PS_B4_NO_MEMORY;
    struct chain_search search = {.facts = chains->facts,
                                  .seen = &chains->seen,
                                  .endings = endings ? *endings : (struct b4_endings){0},
                                  .ending_chips = endings ? ENDING_CHIPS : -1,
                                  .size = board->size <= USUAL_SIZE ? USUAL_SIZE : LONGEST_LINE,
                                  .allowance = options->max_states,
                                  .stop = options->stop};
    *prospects = rate_board(&search, board);
    *known = !search.given_up;
    return search.status;
}

void b4_chains_free(struct b4_chains *chains) {
    free(chains->facts);
    b4_set_free(&chains->seen);
    *chains = (struct b4_chains){0};
}
