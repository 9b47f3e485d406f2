/* Tests of fit, the check on the generator, and the convergence figures beside their theory. */
#include "stats/convergence.h"
#include "stats/methods.h"
#include "stats/theory.h"
#include "stats/uniformity.h"
#include "stats_support.h"

static struct fit fit_of(const ps_count *census, size_t bins, const uint64_t *counts,
                         enum fit_test test) {
    struct shares shares = shares_of(census, bins);
    uint64_t size = 0;
    for (size_t i = 0; i < bins; i++)
        size += counts[i];
    struct fit_model model;
    fit_model_init(&model, &shares, size, 0.03, test);
    return fit_sample(&model, counts);
}

static void one_sample(void **state) {
    (void)state;
    const ps_count census[] = {2, 0, 3, 5};
    struct fit fit = fit_of(census, 4, (uint64_t[]){23, 0, 29, 48}, FIT_CHI_SQUARE);
    double pearson = 9.0 / 20 + 1.0 / 30 + 4.0 / 50;
    assert_digits(fit.max_error, 0.03, 12);
    assert_digits(fit.total_variation, 0.03, 12);
    assert_true(fit.within);
    assert_int_equal(fit.degrees, 2);
    assert_digits(fit.statistic, pearson, 12);
    assert_digits(fit.p_value, exp(-pearson / 2), 12);

    fit = fit_of(census, 4, (uint64_t[]){0, 0, 40, 60}, FIT_G);
    assert_false(fit.within);
    assert_digits(fit.statistic, 2 * (40 * log(40.0 / 30) + 60 * log(60.0 / 50)), 12);
    assert_digits(fit.p_value, exp(-fit.statistic / 2), 12);
}

static void thin_and_empty_bins(void **state) {
    (void)state;
    const ps_count census[] = {2, 45, 3, 50, 0};
    struct fit fit = fit_of(census, 5, (uint64_t[]){6, 45, 1, 48, 0}, FIT_CHI_SQUARE);
    assert_int_equal(fit.degrees, 2);
    assert_digits(fit.statistic, 4.0 / 5 + 4.0 / 50, 12);

    fit = fit_of(census, 5, (uint64_t[]){0, 4, 0, 5, 0}, FIT_CHI_SQUARE);
    assert_true(fit.degrees == 0 && isnan(fit.statistic) && isnan(fit.p_value));

    fit = fit_of(census, 5, (uint64_t[]){2, 45, 3, 49, 1}, FIT_G);
    assert_true(isinf(fit.statistic) && fit.p_value == 0);
    assert_true(fit_of((ps_count[]){1, 0}, 2, (uint64_t[]){1, 1}, FIT_G).p_value == 0);
}

enum fault { SOUND, STEADY, DOUBLED_DRAWS, DOUBLED_REPLICATES, STUCK };

/* Checks samples of `drawn`, spoilt by `fault`, against the Diffys. */
static struct uniformity_result check_sampler(const ps_count *drawn, enum fault fault,
                                              uint64_t size, uint64_t replicates, uint64_t seed) {
    struct shares shares = shares_of(diffy_census, DIFFY_BINS);
    struct shares set = shares_of(drawn, DIFFY_BINS);
    struct uniformity uniformity;
    uniformity_init(&uniformity, &shares, size);
    uint64_t counts[PS_MAX_BINS] = {0};
    for (uint64_t replicate = 0; replicate < replicates; replicate++) {
        bool halved = fault == STEADY || fault == DOUBLED_DRAWS;
        bool kept = fault == STUCK ? replicate > 0 : fault == DOUBLED_REPLICATES && replicate % 2;
        if (!kept)
            draw_sample(&set, halved ? size / 2 : size, &seed, counts);
        for (size_t i = 0; halved && i < DIFFY_BINS; i++)
            counts[i] += fault == STEADY ? (uint64_t)drawn[i] * size / 20000 : counts[i];
        uniformity_add(&uniformity, counts);
    }
    return uniformity_result(&uniformity);
}

static void a_million_tiny_samples_are_not_flagged(void **state) {
    (void)state;
    struct uniformity_result result = check_sampler(diffy_census, SOUND, 10, 1000000, 1);
    assert_true(result.p_value > 0.001);
    for (size_t i = 0; i < UNIFORMITY_BARS; i++)
        assert_near((double)result.bar[i], 100000, 1200);
}

static void many_sound_checks_raise_no_flag(void **state) {
    (void)state;
    enum { CHECKS = 2000 };
    uint64_t seed = 2;
    int below_5_percent = 0;
    for (int i = 0; i < CHECKS; i++) {
        uint64_t size = random_scale(&seed, 500);
        uint64_t replicates = random_scale(&seed, 100);
        double p = check_sampler(diffy_census, SOUND, size, replicates, random_next(&seed)).p_value;
        assert_true(p > 0 && !uniformity_flagged(p, CHECKS));
        below_5_percent += p < 0.05;
    }
    assert_in_range(below_5_percent, CHECKS / 50, CHECKS * 6 / 100);
}

static void assert_flagged(struct uniformity_result result, const char *symptom) {
    assert_true(uniformity_flagged(result.p_value, 100));
    if (symptom)
        assert_string_equal(result.symptom, symptom);
}

static void faulty_samplers_are_flagged(void **state) {
    (void)state;
    const ps_count tilted[] = {1320, 5620, 1152, 1540, 368}; /* one draw in 100 goes astray */
    assert_flagged(check_sampler(tilted, SOUND, 1000, 200, 3), "are biased");
    assert_flagged(check_sampler(tilted, SOUND, 10, 30000, 4), "are biased");
    assert_flagged(check_sampler(tilted, SOUND, 200000, 1, 5), "are biased");
    assert_flagged(check_sampler(diffy_census, STEADY, 2500, 200, 6), "vary too little");
    assert_flagged(check_sampler(diffy_census, DOUBLED_DRAWS, 1000, 200, 7), "vary too much");
    assert_flagged(check_sampler(diffy_census, DOUBLED_REPLICATES, 1000, 50, 8),
                   "repeat one another");
    assert_flagged(check_sampler(diffy_census, STUCK, 1000, 20, 9), NULL);
}

static void a_single_bin_tests_only_for_the_impossible(void **state) {
    (void)state;
    struct shares shares = shares_of((ps_count[]){0, 9}, 2);
    struct uniformity uniformity;
    uniformity_init(&uniformity, &shares, 5);
    uniformity_add(&uniformity, (uint64_t[]){0, 5});
    assert_true(isnan(uniformity_result(&uniformity).p_value));
    assert_false(uniformity_flagged(NAN, 1));
    uniformity_add(&uniformity, (uint64_t[]){1, 4});
    assert_flagged(uniformity_result(&uniformity), NULL);
}

/* Of one share. Its complement has the same coverage, so that is also the mean of the two. */
static double coverage_of(const struct ps_method *method, uint64_t size, ps_count count,
                          ps_count total, double confidence) {
    struct shares shares = shares_of((ps_count[]){count, total - count}, 2);
    return exact_mean_coverage(method, &shares, size, confidence);
}

static void coverage_matches_enumeration(void **state) {
    (void)state;
    uint64_t seed = 10;
    for (size_t trial = 0; trial < 140; trial++) {
        const struct ps_method *method = ps_method_at(trial % METHOD_COUNT);
        if (method == ps_method_find("sison-glaz")) /* it has no exact coverage */
            continue;
        ps_count census[] = {random_scale(&seed, 999), random_below(&seed, 3), 20};
        struct shares shares = shares_of(census, 3);
        uint64_t size = random_scale(&seed, 30);
        uint64_t counts[PS_MAX_BINS] = {size};
        double each[3] = {0};
        double all = 0;
        do {
            struct ps_interval intervals[3];
            assert_int_equal(ps_intervals(method, counts, 3, 0.9, intervals), PS_STATS_OK);
            double chance = sample_chance(&shares, counts);
            int covered = 0;
            for (size_t i = 0; i < 3; i++) {
                covered += interval_covers(intervals[i], shares.share[i]);
                each[i] += interval_covers(intervals[i], shares.share[i]) * chance;
            }
            all += (covered == 3) * chance;
        } while (next_sample(counts, 3));
        double joint;
        assert_int_equal(exact_joint_coverage(method, &shares, size, 0.9, &joint), PS_STATS_OK);
        assert_near(joint, all, 1e-12);
        assert_near(exact_mean_coverage(method, &shares, size, 0.9),
                    (each[0] + each[1] + each[2]) / 3, 1e-12);
        if (!method->simultaneous)
            assert_near(coverage_of(method, size, shares.count[0], shares.total, 0.9), each[0],
                        1e-12);
    }
}

static void coverage_at_any_size(void **state) {
    (void)state;
    const struct ps_method *method;
    for (size_t i = 0; !(method = ps_method_at(i))->simultaneous; i++) {
        assert_near(coverage_of(method, PS_MAX_SAMPLE, 3, 10, 0.95), 0.95, 1e-6);
        assert_true(coverage_of(method, 50, 0, 1, 0.95) == 1);
        assert_true(coverage_of(method, 50, 1, 1, 0.95) == 1);
    }
    assert_true(isnan(coverage_of(method, 0, 3, 10, 0.95)));
    uint64_t seed = 11;
    for (int trial = 0; trial < 200; trial++)
        assert_true(coverage_of(ps_method_find("clopper-pearson"), random_scale(&seed, 1e12), 1,
                                random_scale(&seed, 1e12), 0.95) >= 0.95);
    struct shares shares = shares_of(diffy_census, DIFFY_BINS);
    assert_true(isnan(exact_mean_coverage(ps_method_find("sison-glaz"), &shares, 50, 0.95)));
}

static void figures_of_two_replicates(void **state) {
    (void)state;
    struct shares shares = shares_of((ps_count[]){1, 1, 2}, 3);
    static const uint64_t samples[2][3] = {{2, 2, 4}, {0, 3, 5}};
    const struct ps_interval intervals[2][3] = {{{0.25, 0.5}, {0, 0.25}, {0.25, 0.5}},
                                                {{0, 0.125}, {0, 0.5}, {0, 0.5}}};
    struct fit_model model;
    fit_model_init(&model, &shares, 8, 0.1, FIT_G);
    struct convergence_sums sums;
    struct convergence_sums blind;
    convergence_init(&sums, &shares, 3, 8);
    convergence_init(&blind, NULL, 3, 8);
    for (size_t i = 0; i < 2; i++) {
        struct fit fit = fit_sample(&model, samples[i]);
        convergence_add(&sums, samples[i], intervals[i], &fit);
        convergence_add(&blind, samples[i], intervals[i], NULL);
    }
    struct convergence_figures figures = convergence_figures(&sums);
    assert_true(figures.bias_bin == 0 && figures.bias == -0.125 && figures.bias_error == 0.125);
    assert_true(figures.mean_max_error == 0.125 && figures.share_within == 0.5);
    assert_true(figures.coverage == 5.0 / 6 && figures.joint_coverage == 0.5);
    assert_digits(figures.coverage_error, 1.0 / 6, 12);
    assert_digits(figures.rmse, 0.125, 12);

    figures = convergence_figures(&blind);
    assert_digits(figures.mean_width, 1.875 / 6, 12);
    assert_digits(figures.spread, 0.125, 12);
    assert_true(isnan(figures.rmse) && isnan(figures.coverage) && isnan(figures.share_within));
}

static void samples_agree_with_theory(void **state) {
    (void)state;
    enum { SIZE = 1000, REPLICATES = 5000 };
    const struct ps_method *wald = ps_method_find("wald");
    struct shares shares = shares_of(diffy_census, DIFFY_BINS);
    struct fit_model model;
    fit_model_init(&model, &shares, SIZE, 0.02, FIT_CHI_SQUARE);
    struct convergence_sums sums;
    convergence_init(&sums, &shares, DIFFY_BINS, SIZE);
    uint64_t seed = 12;
    for (int i = 0; i < REPLICATES; i++) {
        uint64_t counts[PS_MAX_BINS];
        struct ps_interval intervals[DIFFY_BINS];
        draw_sample(&shares, SIZE, &seed, counts);
        assert_int_equal(ps_intervals(wald, counts, DIFFY_BINS, 0.9, intervals), PS_STATS_OK);
        struct fit fit = fit_sample(&model, counts);
        convergence_add(&sums, counts, intervals, &fit);
    }
    struct convergence_figures seen = convergence_figures(&sums);
    struct ps_chance chance;
    assert_int_equal(ps_chance_within(diffy_census, DIFFY_BINS, SIZE, 0.02, &chance), PS_STATS_OK);
    assert_near(seen.share_within, chance.value, 3 * seen.share_within_error);
    assert_near(seen.coverage, exact_mean_coverage(wald, &shares, SIZE, 0.9),
                3 * seen.coverage_error);
    assert_near(seen.mean_max_error, max_error_constant(&shares) / sqrt(SIZE),
                3 * seen.mean_max_error_error);
    assert_near(seen.rmse / expected_rmse(&shares, SIZE), 1, 0.02);

    shares = shares_of((ps_count[]){1, 0, 999999}, 3);
    assert_near(max_error_constant(&shares) / sqrt(2e-6 / M_PI), 1, 0.005);
}

static void slopes(void **state) {
    (void)state;
    const struct error_point points[] = {
        {100, 0, 1}, {1, 1, 0.09}, {M_E, 1, 1}, {M_E * M_E, exp(-1), 0.16}, {1000, NAN, NAN}};
    struct slope fitted = log_log_slope(points, COUNT_OF(points));
    assert_digits(fitted.slope, -0.5, 12);
    assert_digits(fitted.error, 0.25, 12);
    assert_true(isnan(log_log_slope(points, 2).slope));
}

static void the_variance_of_an_rmse_matches_enumeration(void **state) {
    (void)state;
    struct shares shares = shares_of(diffy_census, DIFFY_BINS);
    for (uint64_t size = 1; size < 12; size++) {
        uint64_t counts[DIFFY_BINS] = {size};
        double mean = 0;
        double mean_square = 0;
        do {
            double error = 0;
            for (size_t bin = 0; bin < DIFFY_BINS; bin++)
                error += pow((double)counts[bin] / (double)size - shares.share[bin], 2);
            mean += sample_chance(&shares, counts) * error;
            mean_square += sample_chance(&shares, counts) * error * error;
        } while (next_sample(counts, DIFFY_BINS));
        assert_digits(log_rmse_variance(&shares, (double)size, 1e9),
                      (mean_square / (mean * mean) - 1) / 4e9, 8);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_sample),
        cmocka_unit_test(thin_and_empty_bins),
        cmocka_unit_test(a_million_tiny_samples_are_not_flagged),
        cmocka_unit_test(many_sound_checks_raise_no_flag),
        cmocka_unit_test(faulty_samplers_are_flagged),
        cmocka_unit_test(a_single_bin_tests_only_for_the_impossible),
        cmocka_unit_test(coverage_matches_enumeration),
        cmocka_unit_test(coverage_at_any_size),
        cmocka_unit_test(figures_of_two_replicates),
        cmocka_unit_test(samples_agree_with_theory),
        cmocka_unit_test(slopes),
        cmocka_unit_test(the_variance_of_an_rmse_matches_enumeration),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
