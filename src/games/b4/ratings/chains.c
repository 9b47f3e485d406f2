/* A list of lines (lines.h) has four turns, and its prospects follow from theirs. A turn that lets
 * no chip out can be taken back, so lists with the same chips form chains: each link leads to its
 * two neighbours, and only the two ends lead out. A random walk along a chain has a closed form, so
 * nothing is iterated, and the rest is recursion on fewer chips. docs/methods.md has the proofs.
 *
 * Every formula is symmetric, so a list's prospects are the same to the last bit wherever the
 * search comes from. That is why they may be kept from board to board. */
#include "games/b4/ratings/chains.h"

#include <stdlib.h>

#include "base/stop.h"

#ifndef ENDING_CHIPS
#define ENDING_CHIPS 13
#endif

#define INLINED __attribute__((always_inline)) static inline

static const struct b4_prospects CLEARED = {1, 1, 0, NEVER};
static const struct b4_prospects HOPELESS = {0, 0, NEVER, 1};

struct seen_lines {
    b4_lines key;
    struct b4_prospects prospects;
};

struct chain_search {
    const struct b4_line_facts *facts;
    struct b4_set *seen;
    struct b4_endings endings;
    int ending_chips; /* lists with no more than this are endings */
    int size;
    uint64_t allowance; /* what is left of the cap */
    const atomic_bool *stop;
    bool given_up; /* all results are then void */
    enum ps_b4_status status;
};

static struct b4_prospects give_up(struct chain_search *search, enum ps_b4_status status) {
    if (!search->given_up)
        search->status = status;
    search->given_up = true;
    return HOPELESS;
}

INLINED uint8_t later(uint8_t moves, uint64_t by) {
    return moves == NEVER ? NEVER : (uint8_t)MIN(moves + by, TOO_FAR);
}

/* The choice between `a`, which is `to_a` moves away, and `b`. Luck is left to the caller. */
INLINED struct b4_prospects either(struct b4_prospects a, uint64_t to_a, struct b4_prospects b,
                                   uint64_t to_b) {
    uint8_t by_a = later(a.length, to_a);
    uint8_t by_b = later(b.length, to_b);
    uint64_t solutions = (uint64_t)a.solutions * (by_a <= by_b) + b.solutions * (by_b <= by_a);
    uint8_t trap_a = later(a.first_trap, to_a);
    uint8_t trap_b = later(b.first_trap, to_b);
    return (struct b4_prospects){0, (uint32_t)MIN(solutions, TOO_MANY_SOLUTIONS), MIN(by_a, by_b),
                                 MIN(trap_a, trap_b)};
}

static struct b4_prospects work_out(struct chain_search *search, b4_lines lines, int chips);

static struct b4_prospects remember(struct chain_search *search, b4_lines key, uint32_t hash,
                                    int chips) {
    bool ending = chips <= search->ending_chips;
    if (told_to_stop(search->stop))
        return give_up(search, PS_B4_STOPPED);
    if (search->given_up || (!ending && search->allowance-- == 0))
        return give_up(search, PS_B4_OK);
    struct b4_prospects prospects = work_out(search, key, chips);
    if (search->given_up || (ending && b4_endings_keep(&search->endings, key, hash, prospects)))
        return prospects;
    struct b4_set *seen = search->seen;
    if (seen->count == seen->room && !b4_set_grow(seen))
        return give_up(search, PS_B4_NO_MEMORY);
    uint32_t *slot = b4_set_slot(seen, sizeof(struct seen_lines), &key, sizeof key, hash);
    ((struct seen_lines *)seen->items)[seen->count] = (struct seen_lines){key, prospects};
    *slot = ++seen->count;
    return prospects;
}

/* A list that is about to be looked up. Those of one parent are fetched from memory together. */
struct look_up {
    b4_lines key;
    uint32_t hash;
    int chips;
};

INLINED int chips_after(uint32_t counts, enum b4_turn turn) {
    return (int)(counts >> 8 * turn & 255);
}

INLINED struct look_up ask(const struct chain_search *search, b4_lines lines, uint32_t counts,
                           enum b4_turn turn) {
    b4_lines key = b4_lines_key(b4_take_turn(search->facts, lines, search->size, turn));
    struct look_up look_up = {key, b4_hash(&key, sizeof key), chips_after(counts, turn)};
    if (look_up.chips <= search->ending_chips)
        __builtin_prefetch(b4_endings_home(&search->endings, look_up.hash));
    return look_up;
}

INLINED struct b4_prospects answer(struct chain_search *search, struct look_up asked) {
    struct b4_prospects prospects;
    if (asked.chips == 0)
        return CLEARED;
    if (asked.chips <= search->ending_chips &&
        b4_endings_recall(&search->endings, asked.key, asked.hash, &prospects))
        return prospects;
    uint32_t slot = *b4_set_slot(search->seen, sizeof(struct seen_lines), &asked.key,
                                 sizeof asked.key, asked.hash);
    return slot ? ((struct seen_lines *)search->seen->items)[slot - 1].prospects
                : remember(search, asked.key, asked.hash, asked.chips);
}

/* For a list that is no link of a chain, as chips leave at both ends of its lines; or a board. */
static struct b4_prospects by_all_turns(struct chain_search *search, b4_lines lines,
                                        uint32_t counts) {
    struct look_up asked[TURN_COUNT];
    struct b4_prospects after[TURN_COUNT];
#pragma GCC unroll 4
    for (enum b4_turn turn = 0; turn < TURN_COUNT; turn++)
        asked[turn] = ask(search, lines, counts, turn);
#pragma GCC unroll 4
    for (int turn = TURN_COUNT - 1; turn >= 0; turn--)
        after[turn] = answer(search, asked[turn]);
    struct b4_prospects once = either(after[TO_START], 1, after[TO_END], 1);
    struct b4_prospects twice = either(after[BACK_TO_START], 2, after[BACK_TO_END], 2);
    struct b4_prospects all = either(once, 0, twice, 0);
    if (twice.length == NEVER) {
        bool one_loses = after[TO_START].length == NEVER || after[TO_END].length == NEVER;
        all.first_trap = one_loses ? 1 : MIN(all.first_trap, 2);
    }
    all.luck = (2 * (after[TO_START].luck + after[TO_END].luck) +
                (after[BACK_TO_START].luck + after[BACK_TO_END].luck)) /
               6;
    return all;
}

/* The prospects of leaving a chain by its last link, where chips leave on the turn `out` alone. */
static struct b4_prospects by_way_out(struct chain_search *search, b4_lines lines, uint32_t counts,
                                      enum b4_turn out) {
    struct look_up asked_once = ask(search, lines, counts, out);
    struct look_up asked_twice =
        ask(search, lines, counts, out == TO_START ? BACK_TO_END : BACK_TO_START);
    struct b4_prospects twice = answer(search, asked_twice);
    struct b4_prospects once = answer(search, asked_once);
    struct b4_prospects both = either(once, 1, twice, 2);
    if (both.length == NEVER)
        both.first_trap = 1;
    both.luck = (3 * once.luck + twice.luck) / 4;
    return both;
}

struct chain_end {
    b4_lines lines;
    uint32_t counts;
    enum b4_turn out;
    uint64_t distance; /* in moves */
};

/* Follows the chain from a link, by the turn end->out. False if it is a ring, with no way out.
 * As b4_take_turn reads a link forth, TO_START leads back to where it came from. */
INLINED bool find_end(const struct chain_search *search, int chips, struct chain_end *end) {
    b4_lines first = {0};
    for (; chips_after(end->counts, end->out) == chips; end->distance++) {
        end->lines = b4_take_turn(search->facts, end->lines, search->size, end->out).forth;
        end->counts = b4_chips_after(search->facts, end->lines, search->size);
        end->out = TO_END;
        if (b4_lines_equal(end->lines, first))
            return false;
        if (end->distance == 0)
            first = end->lines;
    }
    return true;
}

static struct b4_prospects work_out(struct chain_search *search, b4_lines lines, int chips) {
    uint32_t counts = b4_chips_after(search->facts, lines, search->size);
    if (chips_after(counts, TO_START) < chips && chips_after(counts, TO_END) < chips)
        return by_all_turns(search, lines, counts);
    struct chain_end near = {lines, counts, TO_START, 0};
    struct chain_end far = {lines, counts, TO_END, 0};
    if (!find_end(search, chips, &near) || !find_end(search, chips, &far))
        return HOPELESS;
    struct b4_prospects a = by_way_out(search, near.lines, near.counts, near.out);
    struct b4_prospects b = by_way_out(search, far.lines, far.counts, far.out);
    struct b4_prospects both = either(a, near.distance, b, far.distance);
    if (both.length == NEVER)
        return HOPELESS;
    /* Luck is a straight line along the chain, and each way out lies half a link past its end. */
    double to_a = (double)near.distance + 0.5;
    double to_b = (double)far.distance + 0.5;
    both.luck = (a.luck * to_b + b.luck * to_a) / (to_a + to_b);
    return both;
}

static struct b4_prospects rate_board(struct chain_search *search,
                                      const struct ps_b4_board *board) {
    if (ps_b4_is_cleared(board))
        return CLEARED;
    struct b4_prospects along[2];
    for (int columns = 0; columns < 2; columns++) {
        b4_lines lines = b4_lines_of(board, columns);
        along[columns] =
            by_all_turns(search, lines, b4_chips_after(search->facts, lines, search->size));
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
    chains->seen.item_size = sizeof(struct seen_lines);
    chains->seen.key_size = sizeof(b4_lines);
    if (!chains->facts || !b4_set_clear(&chains->seen))
        return PS_B4_NO_MEMORY;
    struct chain_search search = {.facts = chains->facts,
                                  .seen = &chains->seen,
                                  .endings = endings ? *endings : (struct b4_endings){0},
                                  .ending_chips = endings ? ENDING_CHIPS : -1,
                                  .size = board->size,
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
