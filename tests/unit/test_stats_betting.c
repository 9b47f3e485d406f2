/* The limits of a bounded mean. */
#include "stats/betting.h"

#include <gsl/gsl_randist.h>

#include "stats_support.h"

enum { MOST_VALUES = 9, STUDIES = 400 };

struct shape {
    double least, most;
    size_t size;
    double value[MOST_VALUES], weight[MOST_VALUES];
};

static const struct shape DIGIT_DIFFYS = {
    0, 8, 9, {0, 1, 2, 3, 4, 5, 6, 7, 8}, {1, 9, 170, 1140, 5720, 1152, 1440, 336, 32}};

/* Rare values at either end, a rare huge one, a coin, and differences that are mostly 0. */
static const struct shape AWKWARD[] = {
    {0, 3, 2, {1, 3}, {1, 99}},
    {0, 1000, 3, {1, 2, 1000}, {900, 99, 1}},
    {0, 1e15, 3, {0, 40, 1e9}, {5000, 5000, 1}},
    {0, 1, 2, {0, 1}, {1, 1}},
    {-253, 253, 4, {-30, -1, 0, 2}, {2, 50, 900, 48}},
};

static double true_mean(const struct shape *shape) {
    double sum = 0;
    double total = 0;
    for (size_t i = 0; i < shape->size; i++) {
        sum += shape->value[i] * shape->weight[i];
        total += shape->weight[i];
    }
    return sum / total;
}

/* Adds draws to the masses, which start as zeros. */
static struct bounded_sample draw(gsl_rng *rng, const struct shape *shape, unsigned draws,
                                  struct mass *mass) {
    unsigned counts[MOST_VALUES];
    gsl_ran_multinomial(rng, shape->size, draws, shape->weight, counts);
    for (size_t i = 0; i < shape->size; i++)
        mass[i] = (struct mass){shape->value[i], mass[i].count + counts[i]};
    return (struct bounded_sample){mass, shape->size, 0, shape->least, shape->most};
}

static bool misses(struct ps_interval limits, const struct shape *shape) {
    assert_true(shape->least <= limits.low && limits.high <= shape->most);
    return !(limits.low <= true_mean(shape) && true_mean(shape) <= limits.high);
}

/* At so high a risk misses are common enough to count. */
static void limits_at_one_size_hold_for_every_shape(void **state) {
    gsl_rng *rng = *state;
    unsigned all_missed = 0;
    for (size_t i = 0; i < COUNT_OF(AWKWARD); i++)
        for (unsigned size = 3; size <= 3000000; size *= 10) {
            unsigned missed = 0;
            for (int study = 0; study < STUDIES; study++) {
                struct mass mass[MOST_VALUES] = {0};
                struct bounded_sample sample = draw(rng, &AWKWARD[i], size, mass);
                missed += misses(mean_limits(&sample, 0.4), &AWKWARD[i]);
            }
            assert_in_range(missed, 0, 0.4 * STUDIES);
            all_missed += missed;
        }
    assert_true(all_missed > STUDIES / 2);
}

static void anytime_limits_hold_at_all_sizes_together(void **state) {
    gsl_rng *rng = *state;
    unsigned all_missed = 0;
    for (size_t i = 0; i < 2 * COUNT_OF(AWKWARD); i++) {
        const struct shape *shape = &AWKWARD[i / 2];
        unsigned missed = 0;
        for (int study = 0; study < STUDIES / 2; study++) {
            struct mass mass[MOST_VALUES] = {0};
            bool ever = false;
            for (unsigned batch = 2; batch < 1000000 && !ever; batch += batch / 2) {
                struct bounded_sample sample = draw(rng, shape, batch, mass);
                ever = misses(mean_limits_anytime(&sample, 0.2, i % 2 ? 0.02 : 0), shape);
            }
            missed += ever;
        }
        assert_in_range(missed, 0, 0.2 * STUDIES / 2);
        all_missed += missed;
    }
    assert_true(all_missed > STUDIES / 8);
}

static double reach(struct ps_interval limits, double mean) {
    return fmax(mean - limits.low, limits.high - mean);
}

/* The normal approximation claims ±0.01 from 42,000 digit Diffys. */
static void aimed_bets_need_about_twice_the_normal_size(void **state) {
    (void)state;
    struct mass mass[MOST_VALUES];
    for (size_t i = 0; i < DIGIT_DIFFYS.size; i++)
        mass[i] = (struct mass){DIGIT_DIFFYS.value[i], DIGIT_DIFFYS.weight[i] * 8.6};
    struct bounded_sample sample = {mass, DIGIT_DIFFYS.size, 0, 0, 8};
    double mean = true_mean(&DIGIT_DIFFYS);
    assert_near(reach(mean_limits(&sample, 0.05), mean), 0.0097, 0.0003);
    assert_near(reach(mean_limits_anytime(&sample, 0.05, 0.01), mean), 0.0097, 0.0003);
    assert_near(reach(mean_limits_anytime(&sample, 0.05, 0), mean), 0.013, 0.001);
}

static void unknowns_count_against_each_limit(void **state) {
    (void)state;
    const struct mass known[] = {{4, 3000}, {6, 3000}};
    const struct mass lowest[] = {{4, 3000}, {6, 3000}, {-2, 600}};
    const struct mass highest[] = {{4, 3000}, {6, 3000}, {20, 600}};
    struct ps_interval got = mean_limits(&(struct bounded_sample){known, 2, 600, -2, 20}, 0.05);
    assert_near(got.low, mean_limits(&(struct bounded_sample){lowest, 3, 0, -2, 20}, 0.05).low,
                1e-9);
    assert_near(got.high, mean_limits(&(struct bounded_sample){highest, 3, 0, -2, 20}, 0.05).high,
                1e-9);
}

static void the_edges_give_numbers(void **state) {
    (void)state;
    struct ps_interval got = mean_limits(&(struct bounded_sample){NULL, 0, 0, -1, 5}, 0.05);
    assert_true(got.low == -1 && got.high == 5);
    got = mean_limits(&(struct bounded_sample){NULL, 0, 5000, -1, 5}, 0.05);
    assert_true(got.low == -1 && got.high == 5);
    got = mean_limits(&(struct bounded_sample){&(struct mass){3, 1e12}, 1, 0, 3, 3}, 0.05);
    assert_true(got.low == 3 && got.high == 3);
    got = mean_limits(&(struct bounded_sample){&(struct mass){3, 1e12}, 1, 0, 0, 8}, 1e-9);
    assert_true(3 - 1e-9 < got.low && got.low < 3 && 3 < got.high && got.high < 3 + 1e-9);
}

/* The plain twin: every stake on every value, and bisection. */
static double plain_lower_limit(const struct mass *mass, size_t size, double top, double risk) {
    double low = 0;
    double high = top;
    for (int round = 0; round < 40; round++) {
        double mean = (low + high) / 2;
        double wealth = 0;
        for (int k = 0; k < 40; k++) {
            double log_wealth = log(4.0 / ((k + 4) * (k + 5)));
            for (size_t i = 0; i < size; i++)
                log_wealth += mass[i].count * log1p(ldexp(0.9, -k) * (mass[i].value / mean - 1));
            wealth += exp(log_wealth);
        }
        *(wealth >= 1 / risk ? &low : &high) = mean;
    }
    return low;
}

static void the_shortcuts_only_widen_a_little(void **state) {
    (void)state;
    uint64_t seed = 5;
    for (int round = 0; round < 40; round++) {
        struct mass mass[200];
        size_t size = 1 + random_below(&seed, COUNT_OF(mass));
        double value = 0;
        double count = 0;
        double sum = 0;
        for (size_t i = 0; i < size; i++) {
            value += (double)random_scale(&seed, round % 2 ? 3 : 1e4);
            mass[i] = (struct mass){value, (double)random_scale(&seed, pow(10, round % 7))};
            count += mass[i].count;
            sum += mass[i].count * value;
        }
        double plain = plain_lower_limit(mass, size, value, 0.025);
        double fast =
            mean_limits_anytime(&(struct bounded_sample){mass, size, 0, 0, value}, 0.05, 0).low;
        assert_true(fast <= plain + 1e-9 * value);
        assert_near(fast, plain, 0.05 * (sum / count - plain));
    }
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
        cmocka_unit_test(limits_at_one_size_hold_for_every_shape),
        cmocka_unit_test(anytime_limits_hold_at_all_sizes_together),
        cmocka_unit_test(aimed_bets_need_about_twice_the_normal_size),
        cmocka_unit_test(unknowns_count_against_each_limit),
        cmocka_unit_test(the_edges_give_numbers),
        cmocka_unit_test(the_shortcuts_only_widen_a_little),
    };
    return cmocka_run_group_tests(tests, make_rng, free_rng);
}
