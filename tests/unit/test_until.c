/* Whole studies with `until`, on batches that are drawn from a known census. */
#include "analysis/until.h"

#include <gsl/gsl_randist.h>

#include "stats_support.h"

enum { MOST_VALUES = 9 };

/* A member's true value, and what a search with a cap makes of it. */
struct census {
    int64_t bound;
    size_t size;
    struct {
        int64_t value, seen;
    } member[MOST_VALUES];
    double weight[MOST_VALUES];
};

static const struct census DIFFYS = {
    8,
    9,
    {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}, {6, 6}, {7, 7}, {8, 8}},
    {1, 9, 170, 1140, 5720, 1152, 1440, 352, 16}};

/* The longest are rare, and some of them are hidden by the cap. */
static const struct census SKEWED = {100,
                                     6,
                                     {{1, 1},
                                      {3, 3},
                                      {90, 90},
                                      {100, VALUE_UNKNOWN},
                                      {VALUE_NONE, VALUE_NONE},
                                      {VALUE_NONE, VALUE_UNKNOWN}},
                                     {50000, 40000, 300, 3, 9000, 2}};

/* Watches four bins, of which the second, "8 or more", has `goal`; and the mean, if `width` is set.
 */
static struct until plan(struct watched watched[5], const struct census *census, struct goal goal,
                         double width, double risk) {
    static const struct bin bins[] = {
        {.low = 0, .high = 7},
        {.low = 8, .high = BIN_OPEN},
        {.kind = BIN_NONE, .low = VALUE_NONE, .high = VALUE_NONE},
        {.kind = BIN_UNKNOWN, .low = VALUE_UNKNOWN, .high = VALUE_UNKNOWN}};
    static const char scheme[] = "bins";
    for (size_t i = 0; i < COUNT_OF(bins); i++)
        watched[i] = (struct watched){.scheme_name = scheme, .bin = bins[i], .bound = NO_BOUND};
    watched[1].goal = goal;
    watched[4] = (struct watched){.goal = {.tolerance = width}, .bound = census->bound};
    struct until until = {.watched = watched,
                          .count = 4 + (width > 0),
                          .bin_count = 4,
                          .bin_goal = goal,
                          .risk = risk,
                          .max_draws = PS_MAX_SAMPLE};
    until_plan(&until, no_draws_kept(&until));
    return until;
}

static double truth_of(const struct census *census, const struct watched *watched) {
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < census->size; i++) {
        const struct bin *bin = &watched->bin;
        int64_t value = bin->kind == BIN_UNKNOWN ? census->member[i].seen : census->member[i].value;
        bool open = bin->kind == BIN_VALUES && bin->high == BIN_OPEN;
        if (!watched_is_mean(watched))
            sum += census->weight[i] * (value >= bin->low && (open || value <= bin->high));
        else if (value != VALUE_NONE)
            sum += census->weight[i] * (double)value;
        total += watched_is_mean(watched) && value == VALUE_NONE ? 0 : census->weight[i];
    }
    return sum / total;
}

static void take_look(struct stopping_history *stopping, const struct tally *batch) {
    assert_true(stopping_history_add(stopping, 0, batch, &(struct error){0}));
    stopping_history_look(stopping);
}

static struct stopping_history *run_study(gsl_rng *rng, const struct until *until,
                                          const struct census *census) {
    struct stopping_history *stopping = stopping_history_new(until, until->kept);
    struct tally batch = {0};
    while (stopping->progress.state == UNTIL_DRAWING) {
        unsigned counts[MOST_VALUES];
        gsl_ran_multinomial(rng, census->size,
                            (unsigned)until->looks.batch[stopping->progress.looks], census->weight,
                            counts);
        tally_clear(&batch);
        for (size_t i = 0; i < census->size; i++)
            assert_true(
                tally_add(&batch, 0, census->member[i].seen, counts[i], &(struct error){0}));
        take_look(stopping, &batch);
    }
    tally_free(&batch);
    return stopping;
}

static bool ever_missed(const struct stopping_history *stopping, const struct census *census) {
    const struct until *until = &stopping->until;
    for (const struct watched *each = until->watched; each < watched_end(until); each++) {
        double truth = truth_of(census, each);
        for (size_t look = 0; look < stopping->progress.looks; look++) {
            struct ps_interval limits = until_estimate(stopping, look, each)->interval;
            if (!(limits.low <= truth && truth <= limits.high))
                return true;
        }
    }
    return false;
}

static void all_intervals_at_all_looks_hold_together(void **state) {
    enum { STUDIES = 200 };
    const double risk = 0.3;
    const struct {
        const struct census *census;
        struct goal goal;
        double width;
    } cases[] = {
        {&DIFFYS, {.tolerance = 0}, 0.02},
        {&DIFFYS, {.relative = 0.3}, 0.02},
        {&SKEWED, {.tolerance = 0}, 0.1},
        {&SKEWED, {.tolerance = 0.005}, 0.2},
        {&SKEWED, {.relative = 0.2, .below = 0.001}, 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct watched watched[5];
        const struct until until =
            plan(watched, cases[i].census, cases[i].goal, cases[i].width, risk);
        unsigned misses = 0;
        for (int study = 0; study < STUDIES; study++) {
            struct stopping_history *stopping = run_study(*state, &until, cases[i].census);
            assert_int_equal(stopping->progress.state, UNTIL_REACHED);
            misses += ever_missed(stopping, cases[i].census);
            stopping_history_free(stopping);
        }
        assert_in_range(misses, 1, risk * STUDIES);
    }
}

static void unknowns_end_a_study_only_if_they_rule_its_goal_out(void **state) {
    const struct {
        struct goal goal;
        double width;
        enum until_state state;
    } cases[] = {
        {{.relative = 0.05}, 0, UNTIL_REACHED},  {{.relative = 0.005}, 0, UNTIL_UNKNOWNS},
        {{.tolerance = 0}, 0.02, UNTIL_REACHED}, {{.tolerance = 0}, 0.001, UNTIL_UNKNOWNS},
        {{.below = 1e-6}, 0, UNTIL_REACHED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct watched watched[5];
        const struct until until = plan(watched, &SKEWED, cases[i].goal, cases[i].width, 0.05);
        struct stopping_history *stopping = run_study(*state, &until, &SKEWED);
        assert_int_equal(stopping->progress.state, cases[i].state);
        assert_true(until_draws(stopping) < 100000000);
        stopping_history_free(stopping);
    }
}

static void no_hit_reaches_the_least_bound_when_it_was_forecast(void **state) {
    (void)state;
    struct watched watched[5];
    const struct until until =
        plan(watched, &DIFFYS, (struct goal){.relative = 0.1, .below = 1e-11}, 0, 0.05);
    struct stopping_history *stopping = stopping_history_new(&until, until.kept);
    struct tally batch = {0};
    uint64_t forecast = 0;
    while (stopping->progress.state == UNTIL_DRAWING) {
        tally_clear(&batch);
        assert_true(tally_add(&batch, 0, 4, until.looks.batch[stopping->progress.looks],
                              &(struct error){0}));
        take_look(stopping, &batch);
        if (stopping->progress.looks == 1) {
            stopping_history_forecast(stopping);
            forecast = until_expected_draws(stopping);
        }
    }
    assert_int_equal(stopping->progress.state, UNTIL_REACHED);
    assert_int_equal(until_draws(stopping), forecast);
    assert_in_range(forecast, 3e11, 6e11);
    tally_free(&batch);
    stopping_history_free(stopping);
}

static int make_rng(void **state) {
    *state = gsl_rng_alloc(gsl_rng_mt19937);
    return 0;
}

static int free_rng(void **state) {
    gsl_rng_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_intervals_at_all_looks_hold_together),
        cmocka_unit_test(unknowns_end_a_study_only_if_they_rule_its_goal_out),
        cmocka_unit_test(no_hit_reaches_the_least_bound_when_it_was_forecast),
    };
    return cmocka_run_group_tests(tests, make_rng, free_rng);
}
