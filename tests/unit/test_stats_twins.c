/* The quick ways to theory's figures, against the plain ones. */
#include <gsl/gsl_fft_real.h>
#include <gsl/gsl_sf_log.h>

#include "base/ratio.h"
#include "stats/chance.h"
#include "stats/fourier.h"
#include "stats/spectrum.h"
#include "stats/theory.h"
#include "stats/waves.h"
#include "stats_support.h"

static struct shares random_shares(uint64_t *seed, size_t bins) {
    ps_count census[PS_MAX_BINS];
    for (size_t i = 0; i < bins; i++)
        census[i] = random_scale(seed, 1e4);
    return shares_of(census, bins);
}

enum { LONGEST = 2048, MOST_TERMS = LONGEST / 2 + 1 };

static void transform_noise(size_t period, enum simd simd, double plain[][LONGEST],
                            double complex rows[][MOST_TERMS]) {
    uint64_t seed = period;
    struct fourier fourier;
    double complex *transforms[FOURIER_LANES];
    assert_true(fourier_init(&fourier, period));
    fourier.simd = simd;
    for (size_t lane = 0; lane < FOURIER_LANES; lane++) {
        for (size_t i = 0; i < period; i++)
            plain[lane][i] = fourier.values[i][lane] = random_unit(&seed) - 0.5;
        assert_int_equal(gsl_fft_real_radix2_transform(plain[lane], 1, period), 0);
        transforms[lane] = rows[lane];
    }
    fourier_transform(&fourier, FOURIER_LANES, period / 2 + 1, transforms);
    fourier_free(&fourier);
}

static void transforms_equal_gsls_on_every_path(void **state) {
    (void)state;
    static double plain[FOURIER_LANES][LONGEST];
    static double complex portable[FOURIER_LANES][MOST_TERMS];
    static double complex best[FOURIER_LANES][MOST_TERMS];
    for (size_t period = 16; period <= LONGEST; period *= 2) {
        transform_noise(period, SIMD_OFF, plain, portable);
        transform_noise(period, simd_choose(), plain, best);
        assert_memory_equal(portable, best, sizeof best);
        for (size_t lane = 0; lane < FOURIER_LANES; lane++)
            for (size_t j = 0; j <= period / 2; j++) {
                assert_near(creal(best[lane][j]), plain[lane][j], 1e-11);
                assert_near(cimag(best[lane][j]), j % (period / 2) ? plain[lane][period - j] : 0,
                            1e-11);
            }
    }
}

static void waves_equal_cexp_on_every_path(void **state) {
    (void)state;
    uint64_t seed = 8;
    for (int round = 0; round < 10000; round++) {
        struct waves portable;
        for (size_t lane = 0; lane < WAVE_LANES; lane++) {
            portable.decay[lane] = -700 * random_unit(&seed) / (double)random_scale(&seed, 1e6);
            portable.phase[lane] = (2 * random_unit(&seed) - 1) * (double)random_scale(&seed, 1e6);
        }
        struct waves best = portable;
        waves_evaluate(&portable, SIMD_OFF);
        waves_evaluate(&best, simd_choose());
        assert_memory_equal(&portable, &best, sizeof best);
        for (size_t lane = 0; lane < WAVE_LANES; lane++) {
            double complex plain = cexp(__builtin_complex(best.decay[lane], best.phase[lane]));
            assert_near(best.re[lane], creal(plain), 1e-15 * cabs(plain));
            assert_near(best.im[lane], cimag(plain), 1e-15 * cabs(plain));
        }
    }
}

static void a_walked_tail_equals_a_fresh_one(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        uint64_t trials = 300 + random_scale(&seed, 1e7);
        double p = pow(random_unit(&seed), round % 4 + 1);
        double deviations = 6 * random_unit(&seed);
        struct binomial_walk walk = {0};
        double largest = 0;
        for (int step = 0; step < 100; step++) {
            trials += (round % 2 ? 1 : -1) * (int64_t)random_below(&seed, 3);
            double mean = (double)trials * p;
            int64_t count = (int64_t)floor(mean - deviations * sqrt(mean * (1 - p)));
            double fresh = binomial_tails(count, trials, p, 1 - p).below;
            largest = fmax(largest, fresh);
            assert_near(binomial_walk_to(&walk, count, trials, p, 1 - p), fresh, 1e-11 * largest);
        }
    }
}

static void a_coarse_spectrum_keeps_its_accuracy(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int round = 0; round < 300; round++) {
        struct shares shares = random_shares(&seed, 3 + random_below(&seed, 6));
        uint64_t first = 5 + random_scale(&seed, 1e5);
        double tolerance = (0.3 + 2 * random_unit(&seed)) / sqrt((double)first + 20);
        struct block block = {.first = first,
                              .last = first + (round % 3) * (uint64_t)sqrt((double)first),
                              .accuracy = pow(10, -2 - 9 * random_unit(&seed))};
        for (; block.watched < shares.filled; block.watched++) {
            block.bin[block.watched] = shares.rank[block.watched];
            block.inner[block.watched] =
                shares_window(&shares, shares.rank[block.watched], first, tolerance);
        }
        struct spectrum spectrum = {0};
        assert_true(spectrum_open(&spectrum, &shares, &block));
        for (uint64_t size = first; size <= block.last; size += MAX(1, (block.last - size) / 2)) {
            struct window windows[PS_MAX_BINS];
            double miss;
            if (!shares_windows(&shares, size, tolerance, windows))
                continue;
            assert_int_equal(miss_windows(&shares, size, windows, &miss), PS_STATS_OK);
            assert_near(spectrum_miss(&spectrum, size, windows), miss, block.accuracy);
        }
        spectrum_free(&spectrum);
    }
}

static void a_charts_chance_has_eleven_places(void **state) {
    (void)state;
    uint64_t seed = 6;
    for (int round = 0; round < 300; round++) {
        struct shares shares = random_shares(&seed, 1 + random_scale(&seed, 40));
        uint64_t size = random_scale(&seed, 1e5);
        double tolerance = round % 2 ? 0.01 : 0.05;
        struct ps_chance quick;
        struct ps_chance plain;
        assert_int_equal(chance_to_chart(shares.count, shares.bins, size, tolerance, &quick),
                         PS_STATS_OK);
        assert_int_equal(ps_chance_within(shares.count, shares.bins, size, tolerance, &plain),
                         PS_STATS_OK);
        assert_near(quick.value, plain.value, 5e-12);
    }
}

static void a_short_product_scales_like_a_long_one(void **state) {
    (void)state;
    uint64_t seed = 7;
    for (int round = 0; round < 1000; round++) {
        ps_count whole = random_scale(&seed, 1e9);
        ps_count part = random_below(&seed, (uint64_t)whole + 1);
        ps_count factor = (ps_count)random_next(&seed) << 20;
        struct quotient quick = ratio_scale(factor, part, whole);
        struct quotient plain = ratio_scale(factor, part << 90, whole << 90);
        assert_true(quick.floor == plain.floor && quick.rounded == plain.rounded);
    }
}

static void the_deviance_equals_gsls(void **state) {
    (void)state;
    uint64_t seed = 4;
    for (int round = 0; round < 10000; round++) {
        double count = (double)random_scale(&seed, 1e12) / 1e3;
        double excess = count * (random_unit(&seed) - 0.5) / (double)random_scale(&seed, 1e6);
        assert_digits(deviance(count, count - excess, excess),
                      -count * gsl_sf_log_1plusx_mx(-excess / count), 14);
    }
}

static void kept_points_give_the_same_constant(void **state) {
    (void)state;
    const size_t bins[] = {1, 2, 8, 30, 9, 5};
    uint64_t seed = 5;
    struct normal_points kept = {0};
    for (size_t i = 0; i < COUNT_OF(bins); i++) {
        struct shares shares = random_shares(&seed, bins[i]);
        assert_near(max_error_constant_from(&kept, &shares), max_error_constant(&shares), 0);
    }
    normal_points_free(&kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transforms_equal_gsls_on_every_path),
        cmocka_unit_test(waves_equal_cexp_on_every_path),
        cmocka_unit_test(a_walked_tail_equals_a_fresh_one),
        cmocka_unit_test(a_coarse_spectrum_keeps_its_accuracy),
        cmocka_unit_test(a_charts_chance_has_eleven_places),
        cmocka_unit_test(a_short_product_scales_like_a_long_one),
        cmocka_unit_test(the_deviance_equals_gsls),
        cmocka_unit_test(kept_points_give_the_same_constant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
