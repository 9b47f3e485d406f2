#include "games/diffy/rings/measures.h"

#include <string.h>

#include "games/diffy/rings/cycles.h"

#define PLAYED .capped = true, .evaluate = ring_evaluate, .count = rings_play, .sample = rings_play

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

/* Examples are shown as one of their symmetric copies, which keeps the length only from two turns
 * on. */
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
    .name = LENGTH_MEASURE, .unit = "turns", .sentence_subject = "ring",                           \
    .sentence_unit = "transformations", PLAYED, .role = ORBIT_LENGTH,                              \
    .examples = {{DIFFY_LONGEST, lasts}}, .bound = longest_length, .first_copy = first_copy,       \
    .success = &reaching_zero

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
static const struct measure preperiod_to_zero = {PREPERIOD_WORDS, PLAYED,
                                                 .bound = longest_preperiod};

static const struct measure length = {
    LENGTH,
    .none = "none",
    .sentence_none = "no length, because it cycles for ever,",
};

static const struct measure preperiod = {
    PREPERIOD_WORDS,
    PLAYED,
    .bound = longest_preperiod,
    .examples = {{DIFFY_LONGEST, lasts}},
    .examples_title = "The rings that last longest before they repeat",
    .first_copy = first_copy,
};

static const struct measure period = {PERIOD_WORDS, PLAYED, .bound = longest_period};

const struct measure ring_orbit_measure = {.name = "orbit", .role = ORBIT_WHOLE, PLAYED};

void ring_choose_measures(struct population *population, unsigned size) {
    population->measures[0] = rings_all_end(size) ? &length_to_zero : &length;
    population->measures[1] = rings_all_end(size) ? &preperiod_to_zero : &preperiod;
    population->measures[2] = &period;
}

bool diffy_counts_within(struct ring_range range, double seconds) {
    if (range.size == 4)
        return range.entries.span <= PS_DIFFY_SPAN_MAX;
    struct workload census = rings_workload(range, WORK_COUNT);
    return (double)census.steps * census.seconds <= seconds;
}

uint64_t diffy_countable_max(struct ring_range range, double seconds) {
    uint64_t low = 0;
    for (uint64_t high = range.entries.span; low < high;) {
        range.entries.span = high - (high - low) / 2;
        if (diffy_counts_within(range, seconds))
            low = range.entries.span;
        else
            high = range.entries.span - 1;
    }
    return range.entries.min + low;
}

bool diffy_refuse_census(struct ring_range range, struct error *error) {
    const char *sample = "sample it ('diffy sample', or 'exact: false' in a config)";
    if (range.size == 4)
        return FAIL(error, STATUS_BAD_INPUT,
                    "this range is too large to count: if an entry has more than %s possible "
                    "values, the counts "
                    "overflow 128 bits; narrow the range, or %s",
                    GROUPED(PS_DIFFY_SPAN_MAX + 1), sample);
    return FAIL(error, STATUS_BAD_INPUT,
                "this range is too large to count: rings of %u would take more than a day; lower "
                "max to %s or less, or %s",
                range.size, DIGITS(diffy_countable_max(range, LONGEST_CENSUS_SECONDS)), sample);
}
