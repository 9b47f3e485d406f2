/* The intervals of differences hold, however two samples depend on each other. */
#include "unit.h"

#include "analysis/estimate.h"

enum { TRIALS = 1500, SCALE = 1000 };

static const double CONFIDENCE_ASKED = 0.8;

/* How the second sample's draw follows from the first's. */
enum coupling { SAME_DRAW, OPPOSITE_DRAW, OWN_DRAW, CENSUS_OF_IT, COUPLINGS };

struct trial {
    enum coupling coupling;
    uint64_t size;
    uint64_t ones[2]; /* of SCALE members, so many have the value 1, and the rest 0 */
    uint64_t hidden;  /* of the first side's ones, so many are unknown */
};

static void add(struct pooled_counts *side, int64_t value, ps_count count) {
    assert_true(histogram_add(&side->histogram, value, count, &(struct error){0}));
}

static struct estimate difference_in_ones(struct pooled_counts sides[2]) {
    const struct bin ones = {.low = 1, .high = 1};
    struct estimate difference =
        estimate_difference(SHARE_OF(&ones), &sides[0], &sides[1], NULL, 1 - CONFIDENCE_ASKED);
    histogram_free(&sides[0].histogram);
    histogram_free(&sides[1].histogram);
    return difference;
}

static bool covers(const struct trial *trial, uint64_t *seed) {
    struct pooled_counts sides[2] = {{.census = false},
                                     {.census = trial->coupling == CENSUS_OF_IT}};
    for (uint64_t i = 0; i < trial->size; i++) {
        uint64_t draw = random_below(seed, SCALE);
        add(&sides[0], draw < trial->hidden ? VALUE_UNKNOWN : draw < trial->ones[0], 1);
        if (trial->coupling != SAME_DRAW)
            draw = trial->coupling == OWN_DRAW ? random_below(seed, SCALE) : SCALE - 1 - draw;
        if (!sides[1].census)
            add(&sides[1], draw < trial->ones[1], 1);
    }
    if (sides[1].census) {
        add(&sides[1], 1, trial->ones[1]);
        add(&sides[1], 0, SCALE - trial->ones[1]);
    }
    struct ps_interval interval = difference_in_ones(sides).interval;
    double truth = ((double)trial->ones[0] - (double)trial->ones[1]) / SCALE;
    return interval.low <= truth && truth <= interval.high;
}

/* Opposite draws at shares of a half are the worst case: an interval made for independent samples
 * covers only 64% of the time there. */
static void intervals_cover_under_any_dependence(void **state) {
    (void)state;
    const struct trial cases[] = {{.size = 400, .ones = {500, 500}},
                                  {.size = 10, .ones = {20, 900}},
                                  {.size = 100, .ones = {600, 400}, .hidden = 300}};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (int coupling = 0; coupling < COUPLINGS; coupling++) {
            struct trial trial = cases[i];
            trial.coupling = (enum coupling)coupling;
            int covered = 0;
            for (int k = 0; k < TRIALS; k++)
                covered += covers(&trial, &seed);
            assert_true(covered >= CONFIDENCE_ASKED * TRIALS);
            if (i == 0 && (coupling == OPPOSITE_DRAW || coupling == CENSUS_OF_IT))
                assert_true(covered < 0.95 * TRIALS); /* so they are no wider than need be */
        }
}

static void censuses_differ_exactly_but_for_unknowns(void **state) {
    (void)state;
    for (ps_count unknown = 0; unknown <= 1; unknown++) {
        struct pooled_counts sides[2] = {{.census = true}, {.census = true}};
        add(&sides[0], 1, 3);
        add(&sides[0], 0, 1);
        add(&sides[1], 1, 1);
        add(&sides[1], unknown ? VALUE_UNKNOWN : 0, 1);
        struct estimate difference = difference_in_ones(sides);
        assert_true(difference.value == 0.25 && difference.interval.high == 0.25);
        assert_true(difference.interval.low == (unknown ? -0.25 : 0.25));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(intervals_cover_under_any_dependence),
        cmocka_unit_test(censuses_differ_exactly_but_for_unknowns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
