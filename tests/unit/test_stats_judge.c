#include "unit.h"

#include <math.h>

#include "stats/judge.h"

enum { BINS = 3 };
static const double levels[] = {0.25, 0.025, 1e-3, 1e-5, 1e-8};

/* The window of counts that round to the same multiple of `grain`. */
static struct window rounded(int64_t count, int64_t grain) {
    int64_t low = count / grain * grain;
    return (struct window){low, low + grain - 1};
}

/* Goes through every sample, so these are chances and not estimates. */
static void check_chances(const ps_count *census, int64_t size, int64_t grain, bool exact) {
    struct shares shares;
    struct judge judge;
    assert_true(shares_init(&shares, census, BINS));
    judge_init(&judge, &shares, size);
    assert_true(judge.exact);
    judge.exact = exact;
    double far[COUNT_OF(levels)] = {0};
    double close[COUNT_OF(levels)] = {0};
    for (int64_t a = 0; a <= size; a++)
        for (int64_t b = 0; a + b <= size; b++) {
            const int64_t counts[BINS] = {a, b, size - a - b};
            struct window windows[BINS];
            double mass = tgamma((double)size + 1);
            for (size_t bin = 0; bin < BINS; bin++) {
                windows[bin] = rounded(counts[bin], grain);
                mass *=
                    pow(shares.share[bin], (double)counts[bin]) / tgamma((double)counts[bin] + 1);
            }
            struct judgement judgement = judge_sample(&judge, windows);
            for (size_t i = 0; i < COUNT_OF(levels); i++) {
                far[i] += judgement.p_far <= levels[i] ? mass : 0;
                close[i] += judgement.p_close <= levels[i] ? mass : 0;
            }
        }
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        assert_true(far[i] <= levels[i] * (1 + 1e-9) && close[i] <= levels[i] * (1 + 1e-9));
        /* A test that accuses nobody would pass the line above. */
        if (size >= 100 && grain == 1)
            assert_true(far[i] >= levels[i] / (exact ? 2 : 10));
    }
    judge_free(&judge);
}

static void no_level_is_ever_exceeded(void **state) {
    (void)state;
    static const ps_count censuses[][BINS] = {{1, 1, 1}, {5, 70, 25}, {1, 500, 499}};
    static const int64_t sizes[] = {1, 2, 7, 30, 120};
    for (size_t i = 0; i < COUNT_OF(censuses); i++)
        for (size_t j = 0; j < COUNT_OF(sizes); j++)
            for (int64_t grain = 1; grain <= 4; grain += 3) {
                check_chances(censuses[i], sizes[j], grain, true);
                check_chances(censuses[i], sizes[j], grain, false);
            }
}

static void both_tails_share_the_risk_among_the_class(void **state) {
    (void)state;
    assert_true(fabs(judge_level(0.95, 25) - 0.001) < 1e-18);
    assert_int_equal(judge_verdict((struct judgement){0.001, 1}, 0.001), VERDICT_TOO_FAR);
    assert_int_equal(judge_verdict((struct judgement){1, 0.001}, 0.001), VERDICT_TOO_CLOSE);
    assert_int_equal(judge_verdict((struct judgement){0.002, 0.999}, 0.001), VERDICT_FITS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_level_is_ever_exceeded),
        cmocka_unit_test(both_tails_share_the_risk_among_the_class),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
