/* Rings of any size: each quick way against the plain one, and periods against the OEIS. */
#include <stdlib.h>
#include <string.h>

#include "games/diffy/game.h"
#include "games/diffy/rings/cycles.h"
#include "games/diffy/rings/measures.h"
#include "unit.h"

#include "playing.h"

static void open_rings(struct playing *table, uint64_t size, uint64_t min, uint64_t max,
                       uint64_t cap) {
    playing_open(table, &diffy_game, SETTINGS(DIGITS(min), DIGITS(max), DIGITS(size), DIGITS(cap)));
}

static void choose_vectors(int round) {
    assert_int_equal(setenv("PUZZLESTAT_SIMD", round % 2 ? "off" : "", 1), 0);
}

static void assert_same_examples(const struct examples *a, const struct examples *b) {
    assert_int_equal(examples_count(a), examples_count(b));
    for (size_t i = 0; i < examples_count(a); i++) {
        assert_string_equal(a->list[0].example[i].text, b->list[0].example[i].text);
        assert_int_equal(a->list[0].example[i].value, b->list[0].example[i].value);
    }
}

static void assert_tasks_agree(struct playing *table, struct task one, struct task other) {
    play(table, one);
    struct examples examples = table->results.examples;
    play(table, other);
    assert_last_two_agree(table);
    assert_same_examples(&examples, &table->results.examples);
}

static void test_boxes_count_as_playing_every_ring_does(void **state) {
    (void)state;
    static const unsigned shapes[][2] = {{2, 0}, {2, 40}, {3, 1}, {3, 21}, {5, 0},  {5, 5},
                                         {6, 3}, {7, 2},  {8, 2}, {9, 2},  {10, 1}, {12, 1}};
    uint64_t seed = 1;
    for (int round = 0; round < 2 * (int)COUNT_OF(shapes); round++) {
        const unsigned *shape = shapes[round / 2];
        uint64_t min = random_below(&seed, 2) * random_below(&seed, 1ULL << 40);
        struct playing table;
        choose_vectors(round);
        open_rings(&table, shape[0], min, min + shape[1], round % 3 ? 1000 : 3);
        const struct measure *measures[] = {&ring_orbit_measure,
                                            table.population.measures[random_below(&seed, 2)]};
        for (size_t i = 0; i < COUNT_OF(measures); i++)
            assert_tasks_agree(
                &table,
                (struct task){.measures = {measures[i]}, .work = WORK_LIST, .plain = i == 0},
                (struct task){.measures = {measures[i]}, .work = WORK_COUNT});
        playing_close(&table);
    }
}

static void test_measures_give_the_same_together_as_apart(void **state) {
    (void)state;
    enum { MEASURES = 3 };
    for (int round = 0; round < 18; round++) {
        struct playing table;
        open_rings(&table, 3 + round / 3, 1, 4, round % 2 ? 1000 : 5);
        struct task alone = {.work = round % 3, .stream = {RNG_PHILOX, round, 500, 1}};
        alone.count = alone.work == WORK_SAMPLE ? 500 : 0;
        struct task all = playing_task(&table, alone);
        struct results *together = allocate(MEASURES, sizeof *together);
        for (all.measure_count = 0; all.measure_count < MEASURES; all.measure_count++) {
            all.measures[all.measure_count] = table.population.measures[all.measure_count];
            assert_true(measures_share_a_play(all.measures[0], all.measures[all.measure_count]));
        }
        assert_true(play_task(
            &all, NULL, (struct results *[]){together, together + 1, together + 2}, &table.error));
        for (int m = 0; m < MEASURES; m++) {
            char where[160];
            alone.measures[0] = all.measures[m];
            assert_false(
                tally_differs(play(&table, alone), &together[m].tally, where, sizeof where));
            const struct examples *apart = &table.results.examples;
            assert_int_equal(examples_count(apart), examples_count(&together[m].examples));
            for (size_t i = 0; i < examples_count(apart); i++)
                assert_string_equal(apart->list->example[i].text,
                                    together[m].examples.list->example[i].text);
            results_free(&together[m]);
        }
        free(together);
        playing_close(&table);
    }
}

static void test_a_census_can_be_cut_anywhere(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (uint64_t size = 2; size <= 9; size += size == 3 ? 2 : 1) {
        struct playing table;
        open_rings(&table, size, 0, size <= 3 ? 60 : 12 - size, 1000);
        struct task task = {.measures = {&ring_orbit_measure}, .work = WORK_COUNT};
        uint64_t steps = playing_task(&table, task).count;
        struct tally sum = {0};
        for (struct task piece = task; piece.first < steps; piece.first += piece.count) {
            piece.count = 1 + random_below(&seed, MIN(steps - piece.first, steps / 20));
            assert_true(tally_merge(&sum, play(&table, piece), &table.error));
        }
        char where[160];
        assert_false(tally_differs(&sum, play(&table, task), where, sizeof where));
        assert_true(tally_total(&sum) == table.population.members);
        tally_free(&sum);
        playing_close(&table);
    }
}

/* Round the widest range that lanes can hold, and far beyond it. */
static void test_pieces_and_samples_agree_with_the_plain_way(void **state) {
    (void)state;
    static const uint64_t shapes[][2] = {
        {2, 32766}, {3, 32766}, {3, 32767}, {5, 5000}, {6, 300}, {7, 99}, {8, 9},  {11, 9},
        {12, 20},   {16, 9},    {17, 3},    {18, 1},   {24, 2},  {31, 1}, {32, 2}, {3, 1000000}};
    uint64_t seed = 3;
    for (int round = 0; round < 2 * (int)COUNT_OF(shapes); round++) {
        const uint64_t *shape = shapes[round / 2];
        uint64_t min = random_below(&seed, 3);
        struct playing table;
        choose_vectors(round);
        open_rings(&table, shape[0], min, min + shape[1], round % 3 ? 100000 : 25);
        struct task quick = {.measures = {&ring_orbit_measure}, .work = WORK_COUNT};
        uint64_t steps = playing_task(&table, quick).count;
        for (int i = 0; i < 12; i++) {
            quick.work = i < 10 ? WORK_COUNT : WORK_SAMPLE;
            quick.measures[0] = i == 10 ? table.population.measures[1] : &ring_orbit_measure;
            quick.stream = (struct stream){RNG_PHILOX, random_next(&seed), 1000, 1};
            quick.count = 1 + random_below(&seed, 70);
            quick.first = random_below(&seed, i < 10 ? steps - quick.count : 900);
            struct task plain = quick;
            plain.plain = true;
            assert_tasks_agree(&table, quick, plain);
        }
        playing_close(&table);
    }
}

static void test_chains_longer_than_a_lane_can_count(void **state) {
    (void)state;
    struct cycle_finder *finder = calloc(1, sizeof *finder);
    assert_non_null(finder);
    cycle_finder_start(finder, 3);
    const struct short_ring ring = {{2, 4126087, 4126085}};
    assert_int_equal(ring_orbit(finder, &ring, 2063044, NULL), orbit_of(2063044, 3));
    assert_int_equal(ring_orbit(finder, &ring, 2063043, NULL), VALUE_UNKNOWN);
    free(finder);
}

/* OEIS A038553: the longest period of a ring of n. */
static void test_longest_periods(void **state) {
    (void)state;
    static const uint32_t longest[] = {
        1,   3,    1,  15, 6,   7,    1,  63,    30,   341,   12, 819,    14, 15, 1, 255,
        126, 9709, 60, 63, 682, 2047, 24, 25575, 1638, 13797, 28, 475107, 30, 31, 1};
    for (unsigned size = 2; size <= RANGE_SIZE_LIMIT; size++)
        assert_int_equal(ring_longest_period(size), longest[size - 2]);
}

/* OEIS A111944: how many different periods the rings of n have. Rings of 0 and 1 show them all. */
static void test_different_periods(void **state) {
    (void)state;
    static const size_t different[] = {1, 2, 1, 2, 3, 2, 1, 3, 3, 2, 4, 2, 3, 4, 1, 3, 5, 2, 4};
    for (unsigned size = 2; size <= 20; size++) {
        struct playing table;
        open_rings(&table, size, 0, 1, 1000);
        struct task task = {.measures = {table.population.measures[2]}, .work = WORK_COUNT};
        const struct histogram *periods = &play(&table, task)->facet[0];
        assert_int_equal(periods->size, different[size - 2]);
        assert_int_equal(periods->entry[periods->size - 1].value, ring_longest_period(size));
        playing_close(&table);
    }
}

static void test_pictures_show_every_entry_once(void **state) {
    (void)state;
    for (unsigned size = 2; size <= RANGE_SIZE_LIMIT; size++) {
        struct population population =
            population_of(&diffy_game, SETTINGS("0", "99", DIGITS(size)));
        struct short_ring ring = {{0}};
        for (unsigned i = 0; i < size; i++)
            ring.entry[i] = i;
        struct example example = {.value = 7};
        ring_name(&ring, size, example.text);
        struct picture picture = {0};
        diffy_game.picture(&population, DIFFY_LONGEST, &example, &picture);
        assert_true(picture.rows * picture.columns <= PICTURE_TILES);
        uint64_t shown = 0;
        for (int i = 0; i < picture.rows * picture.columns; i++)
            if (picture.tile[i].label[0])
                shown += 1ULL << strtoul(picture.tile[i].label, NULL, 10);
        assert_int_equal(shown, (1ULL << size) - 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_boxes_count_as_playing_every_ring_does),
        cmocka_unit_test(test_measures_give_the_same_together_as_apart),
        cmocka_unit_test(test_a_census_can_be_cut_anywhere),
        cmocka_unit_test(test_pieces_and_samples_agree_with_the_plain_way),
        cmocka_unit_test(test_chains_longer_than_a_lane_can_count),
        cmocka_unit_test(test_longest_periods),
        cmocka_unit_test(test_different_periods),
        cmocka_unit_test(test_pictures_show_every_entry_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
