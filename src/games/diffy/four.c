/* The whole counted census is one step, as even the widest takes about a second. */
#include "games/diffy/four.h"

#include <string.h>

#include "games/diffy/census/census.h"
#include "games/diffy/game.h"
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

static bool take_length(const struct task *task, const struct member *member,
                        struct reading *reading, struct error *error) {
    (void)task, (void)error;
    reading->value = ps_diffy_length(diffy_of(member));
    return true;
}

static void offer_longest(const struct population *population, struct examples *examples) {
    struct example_list *list = examples_open(examples, DIFFY_LONGEST);
    if (list)
        diffy_offer_longest(diffy_range_of(population), list);
}

static bool add_counts(struct results *results, const ps_count counts[PS_DIFFY_LENGTHS],
                       struct error *error) {
    for (int turns = 0; turns < PS_DIFFY_LENGTHS; turns++)
        if (counts[turns] > 0 && !tally_add(&results->tally, 0, turns, counts[turns], error))
            return false;
    return true;
}

static bool count_lengths(const struct task *task, struct results *results, struct error *error) {
    ps_count counts[PS_DIFFY_LENGTHS] = {0};
    return (task->plain ? diffy_census_plain : diffy_census)(diffy_range_of(task->population),
                                                             task->stop, counts, error) &&
           add_counts(results, counts, error);
}

static bool sample_lengths(const struct task *task, struct results *results, struct error *error) {
    ps_count counts[PS_DIFFY_LENGTHS] = {0};
    return sampler_play(task->scratch, task, counts, error) && add_counts(results, counts, error);
}

static int64_t longest_length(const struct population *population, const struct measure *measure) {
    (void)measure;
    return diffy_longest_length(diffy_range_of(population));
}

static const struct measure length = {
    .name = FIRST_MEASURE,
    .unit = "turns",
    .sentence_subject = "number",
    .sentence_unit = "transformations",
    .take = take_length,
    .bound = longest_length,
    .known_examples = offer_longest,
    .count = count_lengths,
    .sample = sample_lengths,
};

/* Every Diffy reaches zero, which then repeats. So its preperiod is its length, and its period 1.
 */
static const struct measure preperiod = {PREPERIOD_WORDS, .take = take_length,
                                         .bound = longest_length, .count = count_lengths,
                                         .sample = sample_lengths};

static bool take_period(const struct task *task, const struct member *member,
                        struct reading *reading, struct error *error) {
    (void)task, (void)member, (void)error;
    reading->value = 1;
    return true;
}

static bool count_periods(const struct task *task, struct results *results, struct error *error) {
    ps_count diffys = task->work == WORK_SAMPLE ? task->count : task->population->members;
    return tally_add(&results->tally, 0, 1, diffys, error);
}

static int64_t longest_period(const struct population *population, const struct measure *measure) {
    (void)population, (void)measure;
    return 1;
}

static const struct measure period = {PERIOD_WORDS, .take = take_period, .bound = longest_period,
                                      .count = count_periods, .sample = count_periods};

void four_choose_measures(struct population *population) {
    population->measures[0] = &length;
    population->measures[1] = &preperiod;
    population->measures[2] = &period;
}
