/* The measures of Diffys proper, the rings of four, which have a census and a sampler of their own.
 * The whole counted census is one step, as even the widest takes about a second. */
#include "games/diffy/game.h"

#include <string.h>

#include "games/diffy/census/census.h"
#include "games/diffy/rings/measures.h"
#include "games/diffy/sampler/sampler.h"

/* Somewhat above the square root of the span, and the same on every machine. */
static double rough_root(uint64_t span) {
    return (double)(2ULL << (64 - __builtin_clzll(span | 1)) / 2);
}

struct workload four_workload(struct diffy_range range, enum work work) {
    double values = (double)range.span + 1;
    if (work == WORK_COUNT)
        return (struct workload){.steps = 1,
                                 .grain = 1,
                                 .seconds = 1e-4 + 5e-6 * rough_root(range.span),
                                 .plain_seconds = 2e-6 * values * values};
    if (work == WORK_LIST) {
        ps_count members = diffy_members(range);
        bool countable = members > 0 && members <= UINT64_MAX;
        return (struct workload){.steps = countable ? (uint64_t)members : UINT64_MAX,
                                 .grain = 1 << 16,
                                 .seconds = 3e-7,
                                 .plain_seconds = 3e-7};
    }
    double seconds = sampler_seconds(range);
    return (struct workload){.grain = seconds < 1e-8 ? 1 << 25 : 1 << 22,
                             .seconds = seconds,
                             .plain_seconds = SAMPLER_PLAIN_SECONDS};
}

static ps_diffy diffy_of(const struct member *member) {
    ps_diffy diffy;
    memcpy(&diffy, member->bytes, sizeof diffy);
    return diffy;
}

/* Every Diffy ends in zero, which repeats. So its preperiod is its length, and its period 1. */
static bool evaluate(const struct task *task, const struct member *member, struct reading *readings,
                     struct error *error) {
    (void)error;
    int turns = ps_diffy_length(diffy_of(member));
    for (size_t m = 0; m < task->measure_count; m++)
        readings[m].value = task->measures[m]->role == ORBIT_PERIOD ? 1 : turns;
    return true;
}

/* Plays a counted census or a sample. Periods alone need no play. */
static bool play_whole(const struct task *task, struct results *const *results,
                       struct error *error) {
    bool drawn = task->work == WORK_SAMPLE;
    ps_count counts[PS_DIFFY_LENGTHS] = {0};
    bool ok = true;
    if (task->measure_count > 1 || task->measures[0]->role != ORBIT_PERIOD)
        ok = drawn ? sampler_play(task->scratch, task, counts, error)
                   : (task->plain ? diffy_census_plain : diffy_census)(
                         ring_range_of(task->population).entries, task->stop, counts, error);
    for (size_t m = 0; ok && m < task->measure_count; m++) {
        struct tally *tally = &results[m]->tally;
        if (task->measures[m]->role == ORBIT_PERIOD)
            ok = tally_add(tally, 0, 1, drawn ? task->count : task->population->members, error);
        else
            for (int turns = 0; ok && turns < PS_DIFFY_LENGTHS; turns++)
                ok = counts[turns] == 0 || tally_add(tally, 0, turns, counts[turns], error);
    }
    return ok;
}

static void offer_longest(const struct population *population, struct examples *examples) {
    struct example_list *list = examples_open(examples, DIFFY_LONGEST);
    if (list)
        diffy_offer_longest(ring_range_of(population).entries, list);
}

static int64_t bound(const struct population *population, const struct measure *measure) {
    return measure->role == ORBIT_PERIOD ? 1
                                         : diffy_longest_length(ring_range_of(population).entries);
}

#define PLAYED .evaluate = evaluate, .count = play_whole, .sample = play_whole, .bound = bound

static const struct measure length = {
    .name = LENGTH_MEASURE,
    .role = ORBIT_LENGTH,
    .unit = "turns",
    .sentence_subject = "number",
    .sentence_unit = "transformations",
    .known_examples = offer_longest,
    PLAYED,
};

static const struct measure preperiod = {PREPERIOD_WORDS, PLAYED};
static const struct measure period = {PERIOD_WORDS, PLAYED};

void four_choose_measures(struct population *population) {
    population->measures[0] = &length;
    population->measures[1] = &preperiod;
    population->measures[2] = &period;
}
