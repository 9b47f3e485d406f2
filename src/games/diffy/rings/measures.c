#include "games/diffy/rings/measures.h"

#include <string.h>

#include "games/diffy/game.h"
#include "games/diffy/rings/cycles.h"
#include "games/diffy/rings/player.h"

static int64_t orbit_itself(int64_t orbit) {
    return orbit;
}

/* Defines take_NAME and play_NAME, which give orbit_NAME of each ring. */
#define FUNCTIONS_FOR(name)                                                                        \
    static bool take_##name(const struct task *task, const struct member *member,                  \
                            struct reading *reading, struct error *error) {                        \
        return ring_take(task, orbit_##name, member, reading, error);                              \
    }                                                                                              \
    static bool play_##name(const struct task *task, struct results *results,                      \
                            struct error *error) {                                                 \
        return rings_play(task, orbit_##name, results, error);                                     \
    }

FUNCTIONS_FOR(length)
FUNCTIONS_FOR(preperiod)
FUNCTIONS_FOR(period)
FUNCTIONS_FOR(itself)

#define PLAYED_BY(name)                                                                            \
    .capped = true, .take = take_##name, .count = play_##name, .sample = play_##name

/* After the first turn no entry of a ring of n is above the span, and the largest never rises.
 *
 * If n is a power of two, n turns make all entries even, the next n multiples of 4, and so on. They
 * are zero once that power of two is above the span. A ring of 2 is constant after one turn.
 *
 * For any n, an entry that still equals the largest, M, after k turns comes from k + 1 neighbours
 * that were each 0 or M. So the largest falls within n - 1 turns, unless all entries are 0 or M. At
 * M = 1 they must be, and such a ring is on its cycle within as many turns as the largest power of
 * two that divides n. */
static int64_t longest_preperiod(const struct population *population,
                                 const struct measure *measure) {
    (void)measure;
    struct ring_range range = ring_range_of(population);
    uint64_t span = range.entries.span;
    int64_t size = range.size;
    if (span == 0)
        return range.entries.min > 0;
    if (rings_all_end(range.size))
        return size == 2 ? 2 : size * (64 - __builtin_clzll(span));
    ps_count turns = 1 + (ps_count)(size - 1) * (span - 1) + (size & -size);
    return turns <= INT64_MAX ? (int64_t)turns : NO_BOUND;
}

/* The last ring before zero is constant. To turn into that, a ring must step up as often as down,
 * which one of an odd size cannot. So there only the constant rings reach zero. */
static int64_t longest_length(const struct population *population, const struct measure *measure) {
    return ring_range_of(population).size % 2 ? 1 : longest_preperiod(population, measure);
}

static int64_t longest_period(const struct population *population, const struct measure *measure) {
    (void)measure;
    return ring_longest_period(ring_range_of(population).size);
}

/* Below two turns, a ring's copies need not last as long as it does. */
static bool lasts(int facet, int64_t turns) {
    (void)facet;
    return turns >= 2;
}

static void first_copy(const struct population *population, struct member *member) {
    struct short_ring ring;
    memcpy(&ring, member->bytes, sizeof ring);
    ring = ring_first_copy(ring_range_of(population), &ring);
    memcpy(member->bytes, &ring, sizeof ring);
}

#define LENGTH                                                                                     \
    .name = FIRST_MEASURE, .unit = "turns", .sentence_subject = "ring",                            \
    .sentence_unit = "transformations", PLAYED_BY(length), .examples = {{DIFFY_LONGEST, lasts}},   \
    .bound = longest_length, .first_copy = first_copy, .success = &reaching_zero

static const struct success_words reaching_zero = {
    .share = "share that reaches zero",
    .rest = "share that cycles",
    .question = "How many reach zero?",
    .one = "reaches zero",
    .some = "can reach zero",
    .none = "None reached zero",
    .lengths = "The lengths of those rings",
};

/* Where every ring ends, the preperiod is the length and needs no examples of its own. */
static const struct measure length_to_zero = {LENGTH};
static const struct measure preperiod_to_zero = {PREPERIOD_WORDS, PLAYED_BY(preperiod),
                                                 .bound = longest_preperiod};

static const struct measure length = {
    LENGTH,
    .none = "none",
    .sentence_none = "no length, because it cycles for ever,",
};

static const struct measure preperiod = {
    PREPERIOD_WORDS,
    PLAYED_BY(preperiod),
    .bound = longest_preperiod,
    .examples = {{DIFFY_LONGEST, lasts}},
    .examples_title = "The rings that last longest before they repeat",
    .first_copy = first_copy,
};

static const struct measure period = {PERIOD_WORDS, PLAYED_BY(period), .bound = longest_period};

const struct measure ring_orbit_measure = {.name = "orbit", PLAYED_BY(itself)};

void ring_choose_measures(struct population *population, unsigned size) {
    population->measures[0] = rings_all_end(size) ? &length_to_zero : &length;
    population->measures[1] = rings_all_end(size) ? &preperiod_to_zero : &preperiod;
    population->measures[2] = &period;
}
