/* The chance of being within a tolerance, and the planner. */
#include "stats/sample_size.h"
#include "stats/spectrum.h"
#include "stats_support.h"

static const ps_count two_bins[] = {8192, 1808, 0, 0, 0};

static double exact_chance(const ps_count *census, size_t bins, uint64_t size, double tolerance) {
    struct ps_chance chance;
    assert_int_equal(ps_chance_within(census, bins, size, tolerance, &chance), PS_STATS_OK);
    assert_true(chance.exact);
    return chance.value;
}

static struct ps_plan plan_of(const ps_count *census, size_t bins, double tolerance,
                              double confidence) {
    struct ps_plan plan;
    assert_int_equal(ps_plan(census, bins, tolerance, confidence, NULL, &plan), PS_STATS_OK);
    return plan;
}

static void assert_plan(struct ps_plan plan, uint64_t first, uint64_t safe) {
    assert_true(plan.exact);
    assert_int_equal(plan.first, first);
    assert_int_equal(plan.safe, safe);
}

static size_t random_census(uint64_t *seed, size_t most_bins, ps_count *census) {
    size_t bins = 1 + random_below(seed, most_bins);
    double most = random_below(seed, 2) ? 10 : 5000;
    for (size_t i = 0; i < bins; i++)
        census[i] = random_scale(seed, most) - (i > 0);
    return bins;
}

static void known_answers(void **state) {
    (void)state;
    assert_near(exact_chance(diffy_census, 5, 1000, 0.01), 0.19388775, 5e-9);
    assert_near(exact_chance(diffy_census, 5, 10000, 0.01), 0.95134103, 5e-9);
    assert_plan(plan_of(diffy_census, 5, 0.01, 0.95), 9959, 10042);
    assert_plan(plan_of(diffy_census, 5, 0.05, 0.95), 394, 406);
    assert_plan(plan_of(two_bins, 5, 0.01, 0.95), 5603, 5745);
    assert_int_equal(plan_of(two_bins, 2, 0.01, 0.95).thompson, 12736);
    assert_int_equal(ps_thompson(0.05, 0.95), 510);
    /* From a direct convolution in long doubles. */
    assert_near(exact_chance(diffy_census, 5, 1000452, 0.001), 0.94997998463923968, 1e-13);
    assert_near(exact_chance((ps_count[]){1, 1, 1}, 3, 999000, 0.001), 0.9144576030410533, 1e-13);
}

static void an_edge_is_inside(void **state) {
    (void)state;
    struct shares shares = shares_of((ps_count[]){3, 7}, 2);
    struct window window = shares_window(&shares, 0, 100, 0.03); /* the double is below 3/100 */
    assert_true(window.low == 27 && window.high == 33);
    window = shares_window(&shares, 1, PS_MAX_SAMPLE, 0.07);
    assert_true(window.low == 630000000000 && window.high == 770000000000);

    /* One part in 2^127 off a half moves both edges, though no double can see it. */
    ps_count half = (ps_count)1 << 126;
    shares = shares_of((ps_count[]){half + 1, half - 1}, 2);
    window = shares_window(&shares, 0, 100, 0.01);
    assert_true(window.low == 50 && window.high == 51);
    window = shares_window(&shares, 1, 100, 0.01);
    assert_true(window.low == 49 && window.high == 50);
}

static void windows_match_long_division(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int trial = 0; trial < 20000; trial++) {
        int shift = (int)random_below(&seed, 100);
        ps_count census[] = {(ps_count)random_below(&seed, 11) << shift,
                             ((ps_count)(1 + random_below(&seed, 10)) << shift) + (trial % 2)};
        struct shares shares = shares_of(census, 2);
        uint64_t size = random_scale(&seed, 1e9) * (trial % 3 ? 1000 : 1);
        double tolerance = (double)random_scale(&seed, 500) / 1000;
        struct window quick = shares_window(&shares, 0, size, tolerance);
        struct window plain = shares_window_plain(&shares, 0, size, tolerance);
        assert_true(quick.low == plain.low && quick.high == plain.high);
    }
}

static double chance_by_enumeration(const struct shares *shares, uint64_t size, int64_t percent) {
    uint64_t counts[PS_MAX_BINS] = {size};
    int64_t total = (int64_t)shares->total;
    int64_t n = (int64_t)size;
    double sum = 0;
    do {
        bool within = true;
        for (size_t i = 0; i < shares->bins; i++) {
            int64_t gap = (int64_t)counts[i] * total - (int64_t)shares->count[i] * n;
            within = within && 100 * MAX(gap, -gap) <= percent * n * total;
        }
        sum += within ? sample_chance(shares, counts) : 0;
    } while (next_sample(counts, shares->bins));
    return sum;
}

static void chance_matches_enumeration(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int trial = 0; trial < 600; trial++) {
        ps_count census[5];
        size_t bins = random_census(&seed, 5, census);
        struct shares shares = shares_of(census, bins);
        uint64_t size = 1 + random_below(&seed, bins < 4 ? 150 : 30);
        int64_t percent = (int64_t)random_scale(&seed, 50);
        assert_near(exact_chance(census, bins, size, (double)percent / 100),
                    chance_by_enumeration(&shares, size, percent), 1e-12);
    }
}

static void plan_matches_enumeration(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int trial = 0; trial < 25; trial++) {
        ps_count census[3];
        size_t bins = random_census(&seed, 3, census);
        struct shares shares = shares_of(census, bins);
        int64_t percent = 15 + (int64_t)random_below(&seed, 15);
        uint64_t first = 0;
        uint64_t safe = 1;
        /* By Hoeffding's inequality, 6 exp(-2 n 0.15^2) is below 0.1 from n = 91. */
        for (uint64_t size = 1; size <= 91; size++) {
            bool reached = chance_by_enumeration(&shares, size, percent) >= 0.9 - 1e-12;
            first = first == 0 && reached ? size : first;
            safe = reached ? safe : size + 1;
        }
        assert_plan(plan_of(census, bins, (double)percent / 100, 0.9), first, safe);
    }
}

/* Also checks the bounds at every size on the way. */
static void check_against_every_size(const ps_count *census, size_t bins, double tolerance,
                                     double confidence) {
    struct shares shares = shares_of(census, bins);
    struct ps_plan plan = plan_of(census, bins, tolerance, confidence);
    uint64_t first = 0;
    uint64_t safe = 1;
    for (uint64_t size = 1; size < plan.safe * 3 / 2 + 50; size++) {
        double miss = 1 - exact_chance(census, bins, size, tolerance);
        assert_true(miss <= miss_at_most(&shares, tolerance, size) + 1e-13);
        assert_true(miss >= miss_at_least(&shares, tolerance, size, size) - 1e-13);
        bool reached = miss <= 1 - confidence + 1e-15;
        first = first == 0 && reached ? size : first;
        safe = reached ? safe : size + 1;
    }
    assert_plan(plan, first, safe);
}

static void plan_matches_a_walk_through_every_size(void **state) {
    (void)state;
    static const double confidences[] = {0.5, 0.8, 0.95, 0.999, PS_MAX_CONFIDENCE};
    uint64_t seed = 4;
    for (size_t trial = 0; trial < 40; trial++) {
        ps_count census[12];
        size_t bins = random_census(&seed, trial % 2 ? 12 : 4, census);
        size_t level = trial % COUNT_OF(confidences);
        double tolerance = (double)(3 + 3 * level + random_below(&seed, 5)) / 100;
        check_against_every_size(census, bins, tolerance, confidences[level]);
    }
    check_against_every_size((ps_count[]){5000, 4000, 3}, 3, 0.02, 0.95);
    check_against_every_size((ps_count[]){990, 5, 5}, 3, 0.01, 0.95);
}

static void a_pair_matches_the_spectrum(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int trial = 0; trial < 100; trial++) {
        ps_count census[] = {random_scale(&seed, 1000), 1000 + random_below(&seed, 9000), 10000};
        struct shares shares = shares_of(census, 3);
        uint64_t size = random_scale(&seed, 1e5);
        struct window windows[3];
        shares_windows(&shares, size, fmin(0.5, 1 / sqrt((double)size)), windows);
        windows[0] = (struct window){0, (int64_t)size};
        struct block all = {size, size, 1e-18, 3, {0, 1, 2}, {windows[0], windows[1], windows[2]}};
        struct spectrum spectrum = {0};
        assert_true(spectrum_open(&spectrum, &shares, &all));
        assert_near(pair_miss(&shares, (size_t[]){1, 2}, size, windows),
                    spectrum_miss(&spectrum, size, windows), 1e-13);
        spectrum_free(&spectrum);
    }
}

static void a_coarse_spectrum_keeps_its_accuracy(void **state) {
    (void)state;
    struct shares shares = shares_of(diffy_census, DIFFY_BINS);
    struct block block = {9000, 9190, 1e-4, DIFFY_BINS, {4, 2, 0, 3, 1}, {{0}}};
    for (size_t i = 0; i < DIFFY_BINS; i++)
        block.inner[i] = (struct window){shares_window(&shares, block.bin[i], 9190, 0.01).low,
                                         shares_window(&shares, block.bin[i], 9000, 0.01).high};
    struct spectrum spectrum = {0};
    assert_true(spectrum_open(&spectrum, &shares, &block));
    assert_true(spectrum.terms < spectrum.period / 10);
    for (uint64_t size = block.first; size <= block.last; size++) {
        struct window windows[DIFFY_BINS];
        shares_windows(&shares, size, 0.01, windows);
        assert_near(spectrum_miss(&spectrum, size, windows),
                    1 - exact_chance(diffy_census, DIFFY_BINS, size, 0.01), block.accuracy);
    }
    spectrum_free(&spectrum);
}

static void awkward_censuses(void **state) {
    (void)state;
    assert_plan(plan_of((ps_count[]){0, 7, 0}, 3, PS_MIN_TOLERANCE, PS_MAX_CONFIDENCE), 1, 1);
    assert_plan(plan_of((ps_count[]){(ps_count)1 << 127, 1, 1}, 3, 0.01, 0.95), 1, 1);
    /* One draw passes by luck of rounding, and larger samples fail. */
    assert_plan(plan_of((ps_count[]){990, 5, 5}, 3, 0.01, 0.95), 1, 400);
    /* Two fair draws split evenly exactly half the time, and a tie reaches the confidence. */
    assert_int_equal(plan_of((ps_count[]){1, 1}, 2, 0.01, 0.5).first, 2);

    ps_count census[256];
    for (size_t i = 0; i < COUNT_OF(census); i++)
        census[i] = (ps_count)1 << 119;
    struct ps_plan plan = plan_of(census, 256, 0.01, 0.95);
    assert_true(exact_chance(census, 256, plan.safe - 1, 0.01) < 0.95);
    assert_true(exact_chance(census, 256, plan.safe, 0.01) >= 0.95);
    assert_true(exact_chance(census, 256, 10, 0.01) == 0);
    assert_true(exact_chance(census, 256, PS_MAX_SAMPLE, 0.01) == 1);
}

static void approximations_say_so(void **state) {
    (void)state;
    assert_near(exact_chance((ps_count[]){1, 1}, 2, PS_MAX_SAMPLE, 1e-6), erf(sqrt(2)), 1e-6);
    struct ps_chance chance;
    assert_int_equal(ps_chance_within(diffy_census, 5, PS_MAX_SAMPLE, 1e-6, &chance), PS_STATS_OK);
    assert_false(chance.exact);
    assert_near(chance.value, exact_chance(diffy_census, 5, 1000000, 1e-3), 2e-4);

    struct ps_plan plan = plan_of((ps_count[]){1, 1}, 2, 1e-6, 0.95);
    assert_false(plan.exact);
    assert_true(plan.first <= plan.safe);
    assert_digits((double)plan.safe, 1.959964 * 1.959964 / 4e-12, 4);
}

static void refusals_and_stopping(void **state) {
    (void)state;
    struct ps_plan plan;
    struct ps_chance chance;
    const ps_count too_many[] = {~(ps_count)0, 2};
    assert_int_equal(ps_plan(too_many, 2, 0.01, 0.95, NULL, &plan), PS_STATS_DOMAIN);
    assert_int_equal(ps_plan(two_bins + 2, 3, 0.01, 0.95, NULL, &plan), PS_STATS_DOMAIN);
    assert_int_equal(ps_plan(two_bins, 0, 0.01, 0.95, NULL, &plan), PS_STATS_DOMAIN);
    assert_int_equal(ps_plan(two_bins, 2, NAN, 0.95, NULL, &plan), PS_STATS_DOMAIN);
    assert_int_equal(ps_plan(two_bins, 2, 0.01, 1, NULL, &plan), PS_STATS_DOMAIN);
    assert_int_equal(ps_chance_within(two_bins, 2, 0, 0.01, &chance), PS_STATS_DOMAIN);
    assert_int_equal(ps_chance_within(two_bins, 2, 10, 0, &chance), PS_STATS_DOMAIN);
    atomic_bool stop = true;
    assert_int_equal(ps_plan(diffy_census, 5, 0.001, 0.95, &stop, &plan), PS_STATS_STOPPED);
    assert_int_equal(ps_plan(diffy_census, 5, 1e-6, 0.95, &stop, &plan), PS_STATS_STOPPED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(an_edge_is_inside),
        cmocka_unit_test(windows_match_long_division),
        cmocka_unit_test(chance_matches_enumeration),
        cmocka_unit_test(plan_matches_enumeration),
        cmocka_unit_test(plan_matches_a_walk_through_every_size),
        cmocka_unit_test(a_pair_matches_the_spectrum),
        cmocka_unit_test(a_coarse_spectrum_keeps_its_accuracy),
        cmocka_unit_test(awkward_censuses),
        cmocka_unit_test(approximations_say_so),
        cmocka_unit_test(refusals_and_stopping),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
