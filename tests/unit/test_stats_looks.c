/* The looks of a sample that grows until it is enough. */
#include "stats/looks.h"

#include <gsl/gsl_randist.h>

#include "stats/methods.h"
#include "stats_support.h"

static void batches_rise_and_end_at_max_draws(void **state) {
    (void)state;
    uint64_t seed = 14;
    for (int round = 0; round < 300; round++) {
        uint64_t most =
            round == 0 ? PS_MAX_SAMPLE : 1 + (random_below(&seed, PS_MAX_SAMPLE) >> round % 40);
        struct looks looks;
        looks_plan(&looks, (struct precision_goal){round % 2 * 0.01, !(round % 2) * 0.1, most}, 0.9,
                   4);
        assert_in_range(looks.count, 1, LOOK_LIMIT);
        uint64_t drawn = 0;
        double risk = 0;
        for (size_t look = 0; look < looks.count; look++) {
            assert_true(looks.batch[look] > (look > 0 ? looks.batch[look - 1] : 0));
            drawn += looks.batch[look];
            assert_int_equal(looks.draws[look], drawn);
            risk += 4 * look_risk(&looks, look);
        }
        assert_int_equal(drawn, most);
        assert_true(risk <= 0.1 * (1 + 1e-12));
    }
}

static void the_sure_look_is_enough_for_every_count(void **state) {
    (void)state;
    for (int step = 0; step < 40; step++) {
        struct looks looks;
        looks_plan(&looks, (struct precision_goal){0.08 + step * 0.002, 0, 1000000}, 0.95, 5);
        for (uint64_t count = 0; count <= looks.draws[looks.sure]; count++)
            assert_true(look_meets_goal(&looks, looks.sure, (struct bin_count){count, 0}));
    }
}

static void raising_max_draws_changes_no_earlier_interval(void **state) {
    (void)state;
    struct looks few;
    struct looks many;
    looks_plan(&few, (struct precision_goal){.tolerance = 0.01, .max_draws = 5000}, 0.95, 5);
    looks_plan(&many, (struct precision_goal){.tolerance = 0.01, .max_draws = 50000}, 0.95, 5);
    assert_true(few.sure == few.count && many.sure < many.count);
    for (size_t look = 0; look < few.count; look++)
        assert_true(look_risk(&few, look) == look_risk(&many, look));
}

static void unknowns_widen_an_interval_and_can_end_all_hope(void **state) {
    (void)state;
    struct looks looks;
    looks_plan(&looks, (struct precision_goal){.tolerance = 0.01, .max_draws = 1000000}, 0.95, 3);
    struct ps_interval sure = look_interval(&looks, 23, (struct bin_count){900, 0});
    struct ps_interval vague = look_interval(&looks, 23, (struct bin_count){900, 50});
    assert_true(vague.low == sure.low);
    assert_true(vague.high == look_interval(&looks, 23, (struct bin_count){950, 0}).high);
    assert_false(look_is_hopeless(&looks, 23, (struct bin_count){900, 50}));
    assert_true(look_is_hopeless(&looks, 23, (struct bin_count){900, 200}));
}

struct simulation {
    unsigned studies, misses, naive_misses; /* studies in which any interval ever missed */
    uint64_t most_draws;
};

/* Only the last bin has the goal if it is relative. */
static void simulate_study(gsl_rng *rng, const struct looks *looks, const double *shares,
                           size_t bins, double confidence, struct simulation *result) {
    uint64_t counts[8] = {0};
    bool missed = false;
    bool naive_missed = false;
    bool met = false;
    for (size_t look = 0; !met; look++) {
        assert_true(look < looks->count);
        unsigned batch[8];
        gsl_ran_multinomial(rng, bins, (unsigned)looks->batch[look], shares, batch);
        met = true;
        for (size_t i = 0; i < bins; i++) {
            struct bin_count bin = {.count = counts[i] += batch[i]};
            struct ps_interval naive;
            ps_interval(ps_method_find("wilson"), bin.count, looks->draws[look],
                        1 - (1 - confidence) / (double)bins, &naive);
            naive_missed |= !interval_covers(naive, shares[i]);
            missed |= !interval_covers(look_interval(looks, look, bin), shares[i]);
            if (looks->goal.tolerance > 0 || i + 1 == bins)
                met = met && look_meets_goal(looks, look, bin);
        }
        result->most_draws = MAX(result->most_draws, looks->draws[look]);
    }
    result->studies++;
    result->misses += missed;
    result->naive_misses += naive_missed;
}

static struct simulation simulate(struct precision_goal goal, const double *shares, size_t bins,
                                  double confidence) {
    gsl_rng *rng = gsl_rng_alloc(gsl_rng_mt19937);
    gsl_rng_set(rng, 2003);
    struct looks looks;
    looks_plan(&looks, goal, confidence, bins);
    struct simulation result = {0};
    while (result.studies < 500)
        simulate_study(rng, &looks, shares, bins, confidence, &result);
    gsl_rng_free(rng);
    return result;
}

/* Ordinary intervals at the same looks show that this test can fail. */
static void every_interval_ever_shown_holds_the_census(void **state) {
    (void)state;
    const double digits[] = {0.1320, 0.5720, 0.1152, 0.1440, 0.0368};
    struct simulation got = simulate((struct precision_goal){0.01, 0, 1000000000}, digits, 5, 0.95);
    assert_in_range(got.misses, 1, 0.05 * got.studies);
    assert_true(got.naive_misses > 0.1 * got.studies);
    assert_true(got.most_draws <= 20000);

    const double rare[] = {0.8192, 0.1792, 0.0016};
    got = simulate((struct precision_goal){0, 0.2, 1000000000}, rare, 3, 0.95);
    assert_in_range(got.misses, 1, 0.05 * got.studies);
    assert_true(got.naive_misses > 0.1 * got.studies);
}

static void the_soonest_forecast_comes_first(void **state) {
    (void)state;
    struct looks looks;
    looks_plan(&looks, (struct precision_goal){.relative = 0.1, .max_draws = 1000000000}, 0.95, 3);
    size_t expected = look_forecast(&looks, 23, (struct bin_count){.count = 45}, false);
    assert_in_range(look_forecast(&looks, 23, (struct bin_count){.count = 45}, true), 24,
                    expected - 1);
    assert_true(look_meets_goal(&looks, expected,
                                (struct bin_count){.count = looks.draws[expected] / 200}));
    assert_int_equal(look_forecast(&looks, 23, (struct bin_count){0}, false), looks.count);
    assert_true(look_forecast(&looks, 23, (struct bin_count){0}, true) < looks.count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_rise_and_end_at_max_draws),
        cmocka_unit_test(the_sure_look_is_enough_for_every_count),
        cmocka_unit_test(raising_max_draws_changes_no_earlier_interval),
        cmocka_unit_test(unknowns_widen_an_interval_and_can_end_all_hope),
        cmocka_unit_test(every_interval_ever_shown_holds_the_census),
        cmocka_unit_test(the_soonest_forecast_comes_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
