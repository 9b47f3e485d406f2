/* The interval methods, and the distributions beneath them. GSL's aborting error handler stays on.
 */
#include "analysis/estimate.h"
#include "histograms.h"
#include "stats/distributions.h"
#include "stats/methods.h"
#include "stats_support.h"

#define TERA PS_MAX_SAMPLE
#define TOP PS_MAX_CONFIDENCE

struct known {
    const char *method;
    uint64_t x, n;
    double confidence, low, high;
};

/* Inputs on which GSL or other tools go wrong. */
static const struct known pitfalls[] = {
    {"clopper-pearson", 2, 260, 0.95, 0.000932935506065, 0.027509464775},
    {"clopper-pearson", 1, 231, 0.99, 2.1699079825e-5, 0.0317210859062},
    {"clopper-pearson", 0, 18, 0.99, 0, 0.254985028483},
    {"clopper-pearson", 6, 198, 0.999999, 0.00141835350062, 0.134639203788},
    {"clopper-pearson", 0, 1000, 0.9999999, 0, 0.0166707224315},
    {"clopper-pearson", 5000, 10000, 0.95, 0.49015138059, 0.50984861941},
    {"clopper-pearson", 1, 1000000, 0.95, 2.53178076638e-8, 5.57163065517e-6},
    {"clopper-pearson", 5000000, 10000000, 0.95, 0.499690052521, 0.500309947479},
    {"clopper-pearson", 10, TERA, 0.9, 5.4254056971e-12, 1.69622192357e-11},
    {"jeffreys", 0, 1000, 0.99, 0, 0.00393098751912},
    {"wald", 1, 30, 0.95, 0, 0.0975673689058},
    {"agresti-coull", 0, 30, 0.95, 0, 0.134711696140},
};

/* The domain's corners, worked out with mpmath; the beta quantiles by quadrature. */
static const struct known corners[] = {
    {"clopper-pearson", 0, TERA, TOP, 0, 2.141641301728e-11},
    {"clopper-pearson", 1, TERA, TOP, 5.00000000125e-22, 2.466140097245e-11},
    {"clopper-pearson", 1, 1, TOP, 5.0e-10, 1},
    {"clopper-pearson", 3, TERA, 0.5, 1.727299417861e-12, 5.109427485118e-12},
    {"clopper-pearson", TERA / 3, TERA, 0.5, 0.3333330153751, 0.3333336512911},
    {"clopper-pearson", TERA / 2, TERA, TOP, 0.4999969452944, 0.5000030547056},
    {"clopper-pearson", TERA - 1, TERA, TOP, 0.9999999999753, 1.0},
    {"clopper-pearson", 12345, 1000000000, 0.999, 1.198267080338e-5, 1.27148954457e-5},
    {"clopper-pearson", 1000000, 2000000, 0.5, 0.4997612819053, 0.5002387180947},
    {"jeffreys", 0, TERA, TOP, 0, 1.933863085125e-11},
    {"jeffreys", 1, TERA, TOP, 7.616187051978e-19, 2.312868929381e-11},
    {"jeffreys", 1, 1, TOP, 1.115459988375e-6, 1},
    {"jeffreys", 3, TERA, 0.5, 2.127426091774e-12, 4.51857377395e-12},
    {"jeffreys", TERA / 3, TERA, 0.5, 0.3333330153756, 0.3333336512906},
    {"jeffreys", TERA / 2, TERA, TOP, 0.4999969452949, 0.5000030547051},
    {"jeffreys", TERA - 1, TERA, TOP, 0.9999999999769, 1.0},
    {"jeffreys", 12345, 1000000000, 0.999, 1.198316339976e-5, 1.271438804224e-5},
    {"jeffreys", 1000000, 2000000, 0.5, 0.4997615319053, 0.5002384680947},
    {"wilson", 1, TERA, TOP, 2.544565041329e-14, 3.929944739948e-11},
    {"wilson", 0, TERA, TOP, 0, 3.732489304997e-11},
    {"wilson", TERA / 3, TERA, 0.5, 0.3333330153756, 0.3333336512906},
    {"wilson", 1, 1, TOP, 0.02609270164589, 1},
    {"agresti-coull", 40, TERA, TOP, 1.186961008018e-11, 1.054552829668e-10},
    {"wald", 40, TERA, TOP, 1.360697185446e-12, 7.863930281455e-11},
    {"anytime", 0, 10, 0.95, 0, 0.376987350991},
    {"anytime", 81, 263, 0.95, 0.216098579578, 0.411406255359},
    {"anytime", 1, 1, 0.5, 0.25, 1},
    {"anytime", 2, 1000, TOP, 3.66143543068018e-9, 0.0314922507181605},
    {"anytime", 0, TERA, 0.95, 0, 1.73836077743e-11},
    {"anytime", 1, TERA, TOP, 2.82094791773984e-28, 3.94800848822237e-11},
    {"anytime", TERA / 2, TERA, 0.95, 0.499997081350, 0.500002918650},
};

/* Newcombe, Statistics in Medicine 17 (1998), to four places. */
static const struct known newcombe[] = {
    {"wilson", 81, 263, 0.95, 0.2553, 0.3662},
    {"wilson", 15, 148, 0.95, 0.0624, 0.1605},
    {"wilson", 0, 20, 0.95, 0, 0.1611},
    {"wilson", 1, 29, 0.95, 0.0061, 0.1718},
    {"clopper-pearson", 81, 263, 0.95, 0.2527, 0.3676},
    {"clopper-pearson", 15, 148, 0.95, 0.0578, 0.1617},
    {"clopper-pearson", 0, 20, 0.95, 0, 0.1684},
    {"clopper-pearson", 1, 29, 0.95, 0.0009, 0.1776},
};

/* The first bin's interval; counts that are not listed are 0. From the third row on, by mpmath. */
static const struct {
    const char *method;
    size_t bins;
    uint64_t counts[5];
    double confidence, low, high;
} simultaneous[] = {
    {"goodman", 4, {91, 49, 37, 43}, 0.95, 0.334202478327, 0.497833207385},
    {"sison-glaz", 11, {6, 0, 0, 1}, 0.95, 0.714285714286, 1},
    {"goodman", 256, {1, TERA - 1}, TOP, 1.993976194167e-14, 5.015105009164e-11},
    {"quesenberry-hurst", 4, {91, 49, 37, 43}, 0.95, 0.3253373434859, 0.5078604468864},
    {"quesenberry-hurst", 256, {1, TERA - 1}, TOP, 2.400714612367e-15, 4.165426387769e-10},
    {"quesenberry-hurst", 2, {3, 4}, 0.5, 0.3106034777498, 0.5552572159915},
    {"sison-glaz", 4, {91, 49, 37, 43}, 0.95, 0.3454545454545, 0.483299873886},
    {"sison-glaz", 5, {4, 0, 0, 716, 1}, 0.99, 0.001386962552011, 0.01248137335843},
    {"sison-glaz", 3, {0, 20, 30}, 0.9999, 0, 0.2132332695232},
    {"sison-glaz", 3, {0, 400000000, 600000000}, 0.9999, 0, 4.816143091882e-5},
};

static struct ps_interval first_interval(const struct ps_method *method, const uint64_t *counts,
                                         size_t bins, double confidence) {
    struct ps_interval intervals[PS_MAX_BINS];
    assert_int_equal(ps_intervals(method, counts, bins, confidence, intervals), PS_STATS_OK);
    return intervals[0];
}

static void check_table(const struct known *rows, size_t count, double relative, double absolute) {
    for (const struct known *row = rows; row < rows + count; row++) {
        struct ps_interval got;
        assert_int_equal(
            ps_interval(ps_method_find(row->method), row->x, row->n, row->confidence, &got),
            PS_STATS_OK);
        assert_near(got.low, row->low, row->low * relative + absolute);
        assert_near(got.high, row->high, row->high * relative + absolute);
    }
}

static void known_answers(void **state) {
    (void)state;
    check_table(pitfalls, COUNT_OF(pitfalls), 1e-10, 0);
    check_table(corners, COUNT_OF(corners), 1e-12, 0);
    check_table(newcombe, COUNT_OF(newcombe), 0, 5e-5);
    for (size_t i = 0; i < COUNT_OF(simultaneous); i++) {
        uint64_t counts[PS_MAX_BINS] = {0};
        memcpy(counts, simultaneous[i].counts, sizeof simultaneous[i].counts);
        struct ps_interval got = first_interval(ps_method_find(simultaneous[i].method), counts,
                                                simultaneous[i].bins, simultaneous[i].confidence);
        assert_digits(got.low, simultaneous[i].low, 10);
        assert_digits(got.high, simultaneous[i].high, 10);
    }
}

static void check_properties(const struct ps_method *method, uint64_t x, uint64_t n, double risk) {
    const uint64_t counts[] = {x, n - x};
    struct ps_interval got = first_interval(method, counts, 2, 1 - risk);
    assert_true(0 <= got.low && got.low <= got.high && got.high <= 1);
    assert_true((x > 0 || got.low == 0) && (x < n || got.high == 1));
    assert_true(interval_covers(got, (double)x / (double)n));

    struct ps_interval narrower = first_interval(method, counts, 2, fmax(1 - risk * 1.1, 0.5));
    assert_true(got.low <= narrower.low);
    if (strcmp(method->name, "sison-glaz") == 0)
        return; /* by design only its high end is interpolated, and it starts afresh at each step */
    assert_true(narrower.high <= got.high);

    struct ps_interval mirror = first_interval(method, (uint64_t[]){n - x, x}, 2, 1 - risk);
    assert_near(got.low, 1 - mirror.high, 1e-15);
    assert_near(got.high, 1 - mirror.low, 1e-15);
}

static void ordered_mirrored_and_nested(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t trial = 0; trial < 24000; trial++) {
        const struct ps_method *method = ps_method_at(trial % METHOD_COUNT);
        uint64_t n = random_scale(&seed, method->max_sample == TERA ? 1e12 : 1e6);
        uint64_t x = random_scale(&seed, (double)n + 1) - 1;
        double least_risk = 1 - method->max_confidence;
        check_properties(method, random_below(&seed, 2) ? x : n - x, n,
                         0.5 * pow(2 * least_risk, random_unit(&seed)));
    }
}

static void binomial_tails_match_a_sum(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int trial = 0; trial < 300; trial++) {
        uint64_t n = random_scale(&seed, 200);
        double p = 0.05 + 0.9 * random_unit(&seed);
        double mass = pow(1 - p, (double)n);
        double sum = 0;
        for (uint64_t k = 0; k <= n; k++) {
            sum += mass;
            assert_digits(binomial_mass(k, n, p, 1 - p), mass, 11);
            assert_digits(binomial_tails((int64_t)k, n, p, 1 - p).below, sum, 11);
            if ((double)k <= (double)n * p)
                assert_digits(binomial_split_tail(k, n, p, 1 - p, 0.25), sum - 0.75 * mass, 11);
            mass *= (double)(n - k) / (double)(k + 1) * p / (1 - p);
        }
    }
}

static void distributions_hold_where_gsl_fails(void **state) {
    (void)state;
    for (uint64_t n = 2000001; n < TERA; n = n * 10 + 1)
        assert_digits(binomial_tails((int64_t)n / 2, n, 0.5, 0.5).below, 0.5, 10);
    assert_true(chi_square_tails(INFINITY, 3).above == 0);
    assert_true(chi_square_tails(0, 3).above == 1);
    assert_digits(chi_square_tails(900, 1).above, erfc(sqrt(450)), 11);
    assert_near(chi_square_tails(5e9, 5e9).above, 0.5 - 1 / (3 * sqrt(M_PI * 5e9)), 1e-11);
    assert_digits(chi_square_critical(1e-30, 2), 60 * M_LN10, 12);
    assert_true(risk_of(TOP) == 1e-9 && risk_of(0.95) == 0.05);
}

static void the_registry(void **state) {
    (void)state;
    for (size_t i = 0; i < METHOD_COUNT; i++)
        assert_ptr_equal(ps_method_find(ps_method_at(i)->name), ps_method_at(i));
    assert_null(ps_method_at(METHOD_COUNT));
    assert_null(ps_method_find("wilsen"));
    assert_string_equal(ps_method_find("Clopper_Pearson")->name, "clopper-pearson");
}

static void refusals(void **state) {
    (void)state;
    const struct ps_method *wilson = ps_method_find("wilson");
    const struct ps_method *sison_glaz = ps_method_find("sison-glaz");
    struct ps_interval out[2];
    const enum ps_stats_status statuses[] = {
        ps_interval(NULL, 1, 2, 0.95, out),
        ps_interval(wilson, 3, 2, 0.95, out),
        ps_interval(wilson, 0, 0, 0.95, out),
        ps_interval(wilson, 0, TERA + 1, 0.95, out),
        ps_interval(wilson, 1, 2, 0.49, out),
        ps_interval(wilson, 1, 2, 1, out),
        ps_interval(wilson, 1, 2, NAN, out),
        ps_interval(ps_method_find("goodman"), 1, 2, 0.95, out),
        ps_intervals(wilson, (uint64_t[]){UINT64_MAX, 2}, 2, 0.95, out),
        ps_intervals(sison_glaz, (uint64_t[]){1000000000, 1}, 2, 0.95, out),
        ps_intervals(sison_glaz, (uint64_t[]){5, 5}, 2, 0.99999, out),
        ps_intervals(wilson, (uint64_t[]){0, 0}, 2, 0.95, out),
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        assert_int_equal(statuses[i], PS_STATS_DOMAIN);
}

static struct ps_interval solvable_of_263(ps_count solved, ps_count unknown) {
    const struct pooled_counts counts = {
        HISTOGRAM({1, solved}, {VALUE_NONE, 263 - solved - unknown}, {VALUE_UNKNOWN, unknown}),
        .method = ps_method_find("wilson")};
    return estimate_of(SHARE_OF(&any_value), &counts, 0.05).interval;
}

static void unknowns_widen_the_solvable_share(void **state) {
    (void)state;
    struct ps_interval got = solvable_of_263(81, 182);
    assert_near(got.low, 0.2553, 5e-5);
    assert_true(got.high == 1);
    got = solvable_of_263(0, 81);
    assert_true(got.low == 0);
    assert_near(got.high, 0.3662, 5e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_answers),
        cmocka_unit_test(ordered_mirrored_and_nested),
        cmocka_unit_test(binomial_tails_match_a_sum),
        cmocka_unit_test(distributions_hold_where_gsl_fails),
        cmocka_unit_test(the_registry),
        cmocka_unit_test(refusals),
        cmocka_unit_test(unknowns_widen_the_solvable_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
