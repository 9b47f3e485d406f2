/* The looks of a sample that grows until it is enough. */
#include "stats/looks.h"

#include <gsl/gsl_randist.h>

#include "stats/methods.h"
#include "stats_support.h"

static struct looks all_looks(void) {
    struct looks looks;
    looks_plan(&looks, PS_MAX_SAMPLE, 0);
    return looks;
}

static void batches_rise_and_do_not_depend_on_max_draws(void **state) {
    (void)state;
    const struct looks all = all_looks();
    uint64_t seed = 14;
    for (int round = 0; round < 300; round++) {
        uint64_t most = FIRST_BATCH + (random_below(&seed, PS_MAX_SAMPLE / 2) >> round % 40);
        struct looks looks;
        looks_plan(&looks, most, 0);
        assert_memory_equal(looks.batch, all.batch, sizeof all.batch);
        assert_true(looks.draws[looks.count - 1] <= most && most < looks.draws[looks.count]);
    }
}

static void an_odd_look_is_kept_and_the_batches_go_on(void **state) {
    (void)state;
    uint64_t seed = 15;
    for (int round = 0; round < 300; round++) {
        uint64_t odd =
            round == 0 ? PS_MAX_SAMPLE : 1 + (random_below(&seed, PS_MAX_SAMPLE) >> round % 40);
        struct looks looks;
        looks_plan(&looks, PS_MAX_SAMPLE, odd);
        assert_in_range(looks.possible, 200, LOOK_LIMIT);
        assert_int_equal(looks.draws[looks_within(&looks, odd) - 1], odd);
        uint64_t drawn = 0;
        for (size_t look = 0; look < looks.possible; look++) {
            assert_true(looks.batch[look] > (look > 0 ? looks.batch[look - 1] : 0));
            assert_int_equal(looks.draws[look], drawn += looks.batch[look]);
        }
    }
}

static bool meets(struct goal goal, const struct look_risks *risks, struct bin_count bin) {
    return goal_is_met(goal, (double)bin.count / (double)bin.draws, look_limits(risks, bin, true));
}

static void the_sure_look_is_enough_for_every_count(void **state) {
    (void)state;
    const struct looks looks = all_looks();
    for (int step = 0; step < 40; step++) {
        const struct goal goal = {.tolerance = 0.08 + step * 0.002};
        const struct look_risks risks = look_risks_plan(&looks, goal, 0.05, 5, 5);
        assert_near(5 * (risks.sure + LOOK_LIMIT * risks.each), 0.05, 1e-15);
        for (uint64_t count = 0; count <= risks.sure_draws; count++)
            assert_true(meets(goal, &risks, (struct bin_count){count, 0, risks.sure_draws}));
    }
}

static void unknowns_raise_only_the_upper_limit(void **state) {
    (void)state;
    const struct looks looks = all_looks();
    const struct look_risks risks =
        look_risks_plan(&looks, (struct goal){.relative = 0.1, .below = 1e-3}, 0.05, 3, 1);
    for (uint64_t count = 0; count < 3000; count += 97) {
        struct ps_interval vague = look_limits(&risks, (struct bin_count){count, 50, 9010}, true);
        assert_true(vague.low == look_limits(&risks, (struct bin_count){count, 0, 9010}, true).low);
        assert_true(vague.high ==
                    look_limits(&risks, (struct bin_count){count + 50, 0, 9010}, true).high);
    }
}

static void a_tenth_of_a_rare_share_takes_under_600_hits(void **state) {
    (void)state;
    const struct looks looks = all_looks();
    const struct goal goal = {.relative = 0.1};
    const struct look_risks risks = look_risks_plan(&looks, goal, 0.05, 3, 1);
    assert_false(meets(goal, &risks, (struct bin_count){569, 0, 1000010}));
    for (uint64_t hits = 570; hits < 5000; hits++)
        assert_true(meets(goal, &risks, (struct bin_count){hits, 0, 1000010}));
    assert_true(meets(goal, &risks, (struct bin_count){1310, 10, 1000010}));
}

static void no_hit_shows_a_share_below_the_least_bound(void **state) {
    (void)state;
    const struct looks looks = all_looks();
    const struct bin_count none = {0, 0, looks.draws[looks.count - 1]};
    const struct goal goals[] = {{.below = 1e-11}, {0, 0.1, 1e-11}, {1e-6, 0, 1e-11}};
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        const struct look_risks risks = look_risks_plan(&looks, goals[i], 0.05, 3, 1);
        struct ps_interval limits = look_limits(&risks, none, true);
        assert_true(limits.low == 0 && limits.high < 1e-11);
        /* No sound limit is lower, as such a share gives no hit one time in twenty. */
        assert_true(limits.high > 3 / (double)none.draws);
    }
}

static void below_is_a_goal_or_a_way_out(void **state) {
    (void)state;
    const struct goal alone = {.below = 0.01};
    const struct goal beside = {.relative = 0.1, .below = 0.01};
    assert_true(goal_is_met(alone, 0.004, (struct ps_interval){0.001, 0.009}));
    assert_true(goal_is_met(alone, 0.05, (struct ps_interval){0.02, 0.09}));
    assert_false(goal_is_met(alone, 0.009, (struct ps_interval){0.008, 0.011}));
    assert_true(goal_is_met(beside, 0.004, (struct ps_interval){0.001, 0.009}));
    assert_false(goal_is_met(beside, 0.05, (struct ps_interval){0.02, 0.09}));
    assert_true(goal_is_met(beside, 0.05, (struct ps_interval){0.046, 0.054}));
    assert_false(goal_is_met(beside, NAN, (struct ps_interval){NAN, NAN}));
}

/* The exact chance that a step's limits ever miss the share, were one to look after every draw. */
static double chance_that_step_misses(struct hit_step step, double share) {
    enum { MOST_HITS = 400 };
    double unmissed[MOST_HITS + 1] = {1}; /* by the count so far */
    double missed = 0;
    for (int draws = 1; draws * share < MOST_HITS; draws++)
        for (int hits = MIN(draws, MOST_HITS); hits >= 0; hits--) {
            unmissed[hits] = unmissed[hits] * (1 - share) + (hits ? unmissed[hits - 1] * share : 0);
            if (hits >= step.hits && fabs(share * draws - hits) > step.relative * hits) {
                missed += unmissed[hits];
                unmissed[hits] = 0;
            }
        }
    return missed;
}

static void a_step_holds_at_every_size_and_wastes_little(void **state) {
    (void)state;
    const struct looks looks = all_looks();
    const double relatives[] = {0.25, 0.5, 1};
    const double shares[] = {0.02, 0.3, 0.9};
    for (size_t i = 0; i < 2 * COUNT_OF(relatives); i++) {
        double risk = i % 2 ? 0.05 : 0.5;
        const struct look_risks risks =
            look_risks_plan(&looks, (struct goal){.relative = relatives[i / 2]}, risk, 2, 1);
        for (size_t j = 0; j < COUNT_OF(shares); j++)
            assert_true(chance_that_step_misses(risks.step[0], shares[j]) <= 0.81 * risk);
        if (i / 2 == 0)
            assert_true(chance_that_step_misses(risks.step[0], 0.02) > 0.45 * risk);
    }
}

enum { STUDIES = 400, LOOKS_FOLLOWED = 75 };

/* In how many studies any interval of any bin ever misses, long past the stop too. Only the last
 * bin has the goal, unless that is a tolerance. With `naive`, the intervals are Wilson's. */
static unsigned count_misses(struct goal goal, const double *shares, size_t bins, double risk,
                             bool naive) {
    const struct looks looks = all_looks();
    size_t waited_for = goal.tolerance > 0 ? bins : 1;
    const struct look_risks risks = look_risks_plan(&looks, goal, risk, bins, waited_for);
    gsl_rng *rng = gsl_rng_alloc(gsl_rng_mt19937);
    unsigned misses = 0;
    for (int study = 0; study < STUDIES; study++) {
        uint64_t counts[8] = {0};
        bool missed = false;
        for (size_t look = 0; look < LOOKS_FOLLOWED && !missed; look++) {
            unsigned batch[8];
            gsl_ran_multinomial(rng, bins, (unsigned)looks.batch[look], shares, batch);
            for (size_t i = 0; i < bins; i++) {
                struct bin_count bin = {counts[i] += batch[i], 0, looks.draws[look]};
                struct ps_interval limits = look_limits(&risks, bin, i + waited_for >= bins);
                if (naive)
                    ps_interval(ps_method_find("wilson"), bin.count, bin.draws,
                                1 - risk / (double)bins, &limits);
                missed |= !interval_covers(limits, shares[i]);
            }
        }
        misses += missed;
    }
    gsl_rng_free(rng);
    return misses;
}

/* The shares are those of the digit Diffys. Ordinary intervals show that this test can fail. */
static void every_interval_ever_shown_holds_the_census(void **state) {
    (void)state;
    const double digits[] = {0.1320, 0.5720, 0.1152, 0.1440, 0.0368};
    const double rare[] = {0.8192, 0.1792, 0.0016};
    const double rarest[] = {0.9999, 0.0001};
    const unsigned most = STUDIES / 5;
    assert_in_range(count_misses((struct goal){.tolerance = 0.01}, digits, 5, 0.2, false), 1, most);
    assert_in_range(count_misses((struct goal){.relative = 0.1}, rare, 3, 0.2, false), 1, most);
    assert_in_range(count_misses((struct goal){0, 0.3, 1e-4}, rare, 3, 0.2, false), 1, most);
    assert_in_range(count_misses((struct goal){.below = 1e-4}, rarest, 2, 0.2, false), 1, most);
    assert_true(count_misses((struct goal){.relative = 0.1}, rare, 3, 0.2, true) > 2 * most);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_rise_and_do_not_depend_on_max_draws),
        cmocka_unit_test(an_odd_look_is_kept_and_the_batches_go_on),
        cmocka_unit_test(the_sure_look_is_enough_for_every_count),
        cmocka_unit_test(unknowns_raise_only_the_upper_limit),
        cmocka_unit_test(a_tenth_of_a_rare_share_takes_under_600_hits),
        cmocka_unit_test(no_hit_shows_a_share_below_the_least_bound),
        cmocka_unit_test(below_is_a_goal_or_a_way_out),
        cmocka_unit_test(a_step_holds_at_every_size_and_wastes_little),
        cmocka_unit_test(every_interval_ever_shown_holds_the_census),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
