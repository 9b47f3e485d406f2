/* Diffy through the game interface: settings, samples on every path, rows and findings. */
#include "unit.h"

#include <stdlib.h>
#include <string.h>

#include "games/diffy/game.h"
#include "games/diffy/sampler/lanes.h"
#include "games/diffy/sampler/tokens.h"
#include "playing.h"

static void open_range(struct playing *table, uint64_t min, uint64_t max) {
    playing_open(table, &diffy_game, SETTINGS(DIGITS(min), DIGITS(max)));
}

static void settings_are_checked_and_keys_are_stable(void **state) {
    (void)state;
    static const struct {
        const char *values[GAME_KEY_LIMIT];
        bool exact;
        int blame;
        const char *key;
    } cases[] = {
        {{NULL, NULL}, true, -1, "diffy min=0 max=9"},
        {{"010", "1e3"}, true, -1, "diffy min=10 max=1000"},
        {{"1", "4294967295"}, true, -1, "diffy min=1 max=4294967295"},
        {{"0", "4294967295"}, true, DIFFY_KEY_MAX, NULL},
        {{NULL, "9223372036854775807"}, false, -1, "diffy min=0 max=9223372036854775807"},
        {{NULL, "9223372036854775808"}, false, DIFFY_KEY_MAX, NULL},
        {{"10", NULL}, true, DIFFY_KEY_MIN, NULL},
        {{"-1", "5"}, true, DIFFY_KEY_MIN, NULL},
        {{NULL, NULL, "4", "5"}, true, -1, "diffy min=0 max=9"},
        {{NULL, NULL, "5", "5"}, true, -1, "diffy min=0 max=9 ring=5"},
        {{NULL, NULL, "1"}, false, DIFFY_KEY_RING, NULL},
        {{NULL, NULL, "33"}, false, DIFFY_KEY_RING, NULL},
        {{NULL, NULL, "16"}, true, DIFFY_KEY_RING, NULL},
        {{NULL, "1e9", "32"}, false, DIFFY_KEY_MAX, NULL},
        {{NULL, NULL, "3", "0"}, false, DIFFY_KEY_MAX_TURNS, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct population population = {.game = &diffy_game};
        int blame = -1;
        bool accepted = diffy_game.configure(&population, cases[i].values, cases[i].exact, &blame,
                                             &(struct error){0});
        assert_int_equal(accepted, cases[i].key != NULL);
        assert_int_equal(blame, cases[i].blame);
        if (accepted)
            assert_string_equal(population.key, cases[i].key);
    }
}

/* The spans lie on both sides of every change in how words are cut or played. */
static void assert_samples_equal_plain(void) {
    static const uint64_t spans[] = {0,     1,     2,       3,          9,        10,
                                     11,    12,    13,      180,        181,      9999,
                                     32767, 32768, 1 << 30, 1ULL << 62, INT64_MAX};
    uint64_t seed = 6;
    for (size_t i = 0; i < 2 * COUNT_OF(spans); i++) {
        uint64_t span = spans[i / 2];
        uint64_t min = i % 2 ? PS_DIFFY_ENTRY_MAX - span : 0;
        struct playing table;
        open_range(&table, min, min + span);
        for (int trial = 0; trial < 12; trial++) {
            bool meets_unfair_words = span <= 12 && trial % 6 < 2;
            struct task task = {
                .work = WORK_SAMPLE,
                .stream = {trial % 6 < 4 ? RNG_PHILOX : trial % 6 - 3, random_next(&seed), 1, 1},
                .first = trial % 2 ? (1ULL << 37) - random_below(&seed, 3000) /* near a carry */
                                   : random_below(&seed, 1ULL << 40),
                .count = random_below(&seed, trial < 6 ? 8000 : 150) +
                         (meets_unfair_words ? 120000 : 0)};
            play(&table, task);
            task.plain = true;
            assert_true(tally_total(play(&table, task)) == task.count);
            assert_last_two_agree(&table);
        }
        playing_close(&table);
    }
}

static void fast_samples_equal_plain_ones(void **state) {
    (void)state;
    assert_int_equal(setenv("PUZZLESTAT_SIMD", "off", 1), 0);
    assert_samples_equal_plain();
    assert_int_equal(setenv("PUZZLESTAT_SIMD", "avx2", 1), 0);
    assert_samples_equal_plain();
    assert_int_equal(unsetenv("PUZZLESTAT_SIMD"), 0);
    if (simd_choose() == SIMD_AVX512)
        assert_samples_equal_plain();
}

/* Random draws almost never last this long. */
static void lanes_play_a_long_diffy_to_its_end(void **state) {
    (void)state;
    uint64_t words[LANE_WORDS] = {0};
    words[21] = (uint64_t)(((ps_count)65318544063 << 64) / 10000000000000000) + 1;
    struct packed_diffys packed = {words, LANE_WORDS, 1, 10000};
    uint64_t expected[PS_DIFFY_LENGTHS] = {0};
    for (int turn = 0; turn < 23; turn++) /* (0, 653, 1854, 4063) */
        expected[turn] = 1;
    uint64_t alive[PS_DIFFY_LENGTHS] = {0};
    lanes_play(packed, alive);
    assert_memory_equal(alive, expected, sizeof alive);
#if SIMD_X86
    for (enum simd simd = SIMD_AVX2; simd <= simd_choose(); simd++) {
        memset(alive, 0, sizeof alive);
        (simd == SIMD_AVX2 ? lanes_play_avx2 : lanes_play_avx512)(packed, alive);
        assert_memory_equal(alive, expected, sizeof alive);
    }
#endif
}

/* Random draws never fill a place to the brim. */
static void tokens_of_one_length_do_not_overflow(void **state) {
    (void)state;
    for (int length = 1; length <= TOKEN_PLACES; length++) {
        uint32_t sums[TOKEN_ROUND_WORDS / 2];
        for (size_t i = 0; i < COUNT_OF(sums); i++)
            sums[i] = 8 * token_for(length);
        uint64_t counts[TOKEN_PLACES] = {0};
        tokens_tally(sums, TOKEN_ROUND_WORDS, counts);
        for (int place = 0; place < TOKEN_PLACES; place++)
            assert_int_equal(counts[place], place == length - 1 ? 4 * TOKEN_ROUND_WORDS : 0);
    }
}

static void rows_are_listed_and_checked(void **state) {
    (void)state;
    struct playing table;
    open_range(&table, 3, 8);
    struct task tasks[] = {
        {.work = WORK_COUNT},
        {.work = WORK_SAMPLE, .stream = {RNG_PHILOX, 1, 1296, 1}, .count = 1296}};
    assert_int_equal(playing_task(&table, (struct task){.work = WORK_LIST}).count, 1296);
    for (struct task *task = tasks; task < tasks + COUNT_OF(tasks); task++) {
        play(&table, *task);
        task->work = task->work == WORK_COUNT ? WORK_LIST : WORK_SAMPLE;
        task->count = 1296;
        task->listed = true;
        play(&table, *task);
        assert_last_two_agree(&table);
        assert_int_equal(table.results.rows.count, 1296);
        for (size_t step = 0, offset = 0; step < 1296; step++) {
            struct row row;
            rows_next(&table.results.rows, &offset, &row);
            assert_true(row_verifies(&table, *task, step, &row, true));
            if (step % 2)
                row.value++;
            else
                row.name.number[step / 2 % 4]++;
            assert_false(row_verifies(&table, *task, step, &row, true));
        }
    }
    playing_close(&table);
}

static void all_work_stops_when_told(void **state) {
    (void)state;
    struct playing table;
    open_range(&table, 0, 1000000000);
    atomic_bool stop = true;
    for (int kind = 0; kind < 6; kind++) {
        struct task task = {.work = kind / 2, .count = 1, .plain = kind % 2, .stop = &stop};
        assert_false(try_to_play(&table, task));
        assert_int_equal(table.error.status, STATUS_TRY_AGAIN);
    }
    playing_close(&table);
}

static void findings_name_the_longest(void **state) {
    (void)state;
    struct playing table;
    struct finding findings[FINDING_LIMIT];
    open_range(&table, 0, 9);
    play(&table, (struct task){.work = WORK_COUNT, .count = 1});
    assert_int_equal(diffy_game.findings(&table.population, &table.results.tally, true, findings),
                     1);
    assert_non_null(strstr(findings[0].text, "last 8 turns. There are 16 of them"));
    struct picture picture = {0};
    struct example *example = examples_open(&table.results.examples, findings[0].examples)->example;
    diffy_game.picture(&table.population, DIFFY_LONGEST, example, &picture);
    assert_string_equal(picture.caption, "(0, 1, 4, 9): 8 turns");
    assert_string_equal(picture.tile[2].label, "9");
    memset(example->text, '9', sizeof example->text); /* damaged, and with no end */
    diffy_game.picture(&table.population, DIFFY_LONGEST, example, &picture);
    assert_string_equal(picture.tile[1].label, "0");
    playing_close(&table);

    open_range(&table, 0, INT64_MAX);
    play(&table, (struct task){.work = WORK_SAMPLE, .count = 10});
    assert_int_equal(diffy_game.findings(&table.population, &table.results.tally, false, findings),
                     1);
    assert_non_null(strstr(findings[0].text, "last 110 turns"));
    playing_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_are_checked_and_keys_are_stable),
        cmocka_unit_test(fast_samples_equal_plain_ones),
        cmocka_unit_test(lanes_play_a_long_diffy_to_its_end),
        cmocka_unit_test(tokens_of_one_length_do_not_overflow),
        cmocka_unit_test(rows_are_listed_and_checked),
        cmocka_unit_test(all_work_stops_when_told),
        cmocka_unit_test(findings_name_the_longest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
