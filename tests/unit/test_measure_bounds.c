/* Each measure's bound, against censuses. */
#include "unit.h"

#include <math.h>

#include "games/b4/populations/population.h"
#include "games/diffy/game.h"
#include "playing.h"

extern const struct game b4_game;

static int64_t largest_in_census(struct playing *playing, const struct measure *measure) {
    const struct tally *tally =
        play(playing, (struct task){.measures = {measure}, .work = WORK_COUNT});
    int64_t largest = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++) {
        const struct histogram *values = &tally->facet[facet];
        for (size_t i = 0; i < values->size; i++)
            largest = MAX(largest, values->entry[i].value);
    }
    return largest;
}

/* With `tight`, some member must reach each bound. */
static void check_bounds(const struct game *game, const char *const *values, bool tight) {
    struct playing playing;
    playing_open(&playing, game, values);
    const struct population *population = &playing.population;
    for (size_t m = 0; m < MEASURE_LIMIT && population->measures[m]; m++) {
        int64_t bound = measure_bound(population, population->measures[m]);
        if (bound == NO_BOUND)
            continue;
        int64_t largest = largest_in_census(&playing, population->measures[m]);
        if (largest > bound || (tight && largest < bound))
            fail_msg("%s: the bound on %s is %s, and its largest value %s", population->key,
                     population->measures[m]->name, DIGITS(bound), DIGITS(largest));
    }
    playing_close(&playing);
}

static int64_t length_bound(const struct game *game, const char *const *values) {
    struct population population = population_of(game, values);
    return measure_bound(&population, population.measures[0]);
}

static void some_diffy_reaches_each_bound(void **state) {
    (void)state;
    static const char *const ranges[][2] = {{"0", "0"}, {"7", "7"},  {"0", "1"},
                                            {"3", "6"}, {"0", "44"}, {"5", "1e6"}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        check_bounds(&diffy_game, SETTINGS(ranges[i][0], ranges[i][1]), true);
    assert_int_equal(length_bound(&diffy_game, SETTINGS(NULL)), 8);
}

static void no_ring_passes_its_bounds(void **state) {
    (void)state;
    for (unsigned size = 2; size <= 16; size++)
        for (unsigned min = 0; min <= 1; min++)
            for (unsigned span = 0; span <= 16 && pow(span + 1, size) <= 3e5; span++)
                check_bounds(&diffy_game, SETTINGS(DIGITS(min), DIGITS(min + span), DIGITS(size)),
                             false);
}

static void small_b4_boards_reach_their_bounds(void **state) {
    (void)state;
    check_bounds(&b4_game, SETTINGS("2", NULL, "all"), true);
    check_bounds(&b4_game, SETTINGS("3", NULL, "all"), true);
    assert_int_equal(length_bound(&b4_game, SETTINGS("5", "1-256")), PS_B4_MAX_LENGTH);
    assert_int_equal(length_bound(&b4_game, SETTINGS("3", NULL, "all", "step")), PS_B4_MAX_LENGTH);
    assert_int_equal(length_bound(&b4_game, SETTINGS("3", NULL, "all", [KEY_CHIPS] = "8")),
                     PS_B4_MAX_LENGTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(some_diffy_reaches_each_bound),
        cmocka_unit_test(no_ring_passes_its_bounds),
        cmocka_unit_test(small_b4_boards_reach_their_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
