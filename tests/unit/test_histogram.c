/* Sparse histograms, against a plain array. */
#include "unit.h"

#include <string.h>

#include "model/histogram.h"

/* In a histogram's order. */
static const int64_t values[] = {0,         1,         254,        255,          256,
                                 1LL << 32, INT64_MAX, VALUE_NONE, VALUE_UNKNOWN};

static void fill(struct histogram *histogram, ps_count *plain, uint64_t *seed) {
    for (uint64_t adds = random_below(seed, 12); adds > 0; adds--) {
        size_t which = random_below(seed, COUNT_OF(values));
        ps_count count = (ps_count)random_below(seed, 3) << random_below(seed, 100);
        assert_true(histogram_add(histogram, values[which], count, &(struct error){0}));
        plain[which] += count;
    }
}

static void assert_holds(const struct histogram *histogram, const ps_count *plain) {
    size_t next = 0;
    ps_count total = 0;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_true(histogram_count(histogram, values[i]) == plain[i]);
        if (values[i] == VALUE_NONE) {
            assert_int_equal(histogram_value_entries(histogram), next);
            assert_true(histogram_valued(histogram) == total);
        }
        if (plain[i] > 0)
            assert_int_equal(histogram->entry[next++].value, values[i]);
        total += plain[i];
    }
    assert_true(histogram->size == next && histogram->total == total);
}

static void adding_and_taking_away_agree_with_an_array(void **state) {
    (void)state;
    uint64_t seed = 13;
    for (int round = 0; round < 500; round++) {
        struct histogram sum = {0};
        struct histogram part = {0};
        ps_count before[COUNT_OF(values)] = {0};
        ps_count after[COUNT_OF(values)];
        fill(&sum, before, &seed);
        memcpy(after, before, sizeof after);
        fill(&part, after, &seed);
        assert_true(histogram_merge(&sum, &part, &(struct error){0}));
        assert_holds(&sum, after);
        assert_true(histogram_subtract(&sum, &part));
        assert_holds(&sum, before);
        assert_true(histogram_add(&part, 7, 1, &(struct error){0}));
        assert_false(histogram_subtract(&sum, &part));
        histogram_free(&sum);
        histogram_free(&part);
    }
}

static void what_does_not_fit_is_refused(void **state) {
    (void)state;
    struct tally tally = {0};
    struct error error;
    assert_false(tally_add(&tally, 0, VALUE_UNKNOWN - 1, 1, &error));
    assert_false(tally_add(&tally, FACET_LIMIT, 1, 1, &error));
    assert_true(tally_add(&tally, 0, 1, ~(ps_count)0, &error));
    assert_false(tally_add(&tally, 0, 2, 1, &error));
    assert_int_equal(tally.facet[0].size, 1);
    tally_free(&tally);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adding_and_taking_away_agree_with_an_array),
        cmocka_unit_test(what_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
