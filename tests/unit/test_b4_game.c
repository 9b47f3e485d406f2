/* B4 through the game interface: configs, censuses, samples, stored rows and findings. */
#include "unit.h"

#include <string.h>

#include "games/b4/measures/measures.h"
#include "games/b4/populations/population.h"
#include "histograms.h"
#include "playing.h"

extern const struct game b4_game;

#define ASSERT_SAYS(text, part) assert_string_equal(strstr(text, part) ? (part) : (text), part)

static const struct example *best(const struct playing *table, const char *kind) {
    return examples_find(&table->results.examples, kind)->example;
}

static struct finding finding_of(const struct population *population, const struct tally *tally,
                                 bool exact, const char *title) {
    struct finding findings[FINDING_LIMIT];
    size_t count = b4_game.findings(population, tally, exact, findings);
    for (size_t i = 0; i < count; i++)
        if (strstr(findings[i].title, title))
            return findings[i];
    fail_msg("no finding on %s", title);
    return (struct finding){0};
}

static void keys_hold_all_that_determines_outcomes(void **state) {
    (void)state;
    struct population deals =
        population_of(&b4_game, SETTINGS([KEY_DEALS] = "1-256", [KEY_MAX_STATES] = "1e3"));
    assert_string_equal(deals.key, "b4 size=5 motion=slide colours=YRBC deals=1-256");
    assert_int_equal(deals.cap, 1000);
    deals = population_of(&b4_game, SETTINGS("6", "7", NULL, "Step", "rybc"));
    assert_string_equal(deals.key, "b4 size=6 motion=step colours=RYBC deals=7-7");

    struct population small = population_of(&b4_game, SETTINGS("3", NULL, "all", NULL, "RYBC"));
    struct population large = population_of(&b4_game, SETTINGS("8", NULL, "All"));
    assert_string_equal(small.key, "b4 size=3 motion=slide boards=all");
    assert_int_equal(small.members, 262144);
    assert_true(large.members == 0);
    assert_true(small.scale == 3 && large.scale == 8);
}

static void bad_settings_are_blamed_on_their_key(void **state) {
    (void)state;
    static const struct {
        const char *values[GAME_KEY_LIMIT];
        int blame;
        const char *cause;
    } cases[] = {
        {{NULL}, -1, "either 'deals: 1-256' or 'boards: all'"},
        {{NULL, "1", "all"}, KEY_BOARDS, "not both"},
        {{"9", "1"}, KEY_SIZE, "9"},
        {{NULL, "0-5"}, KEY_DEALS, "0"},
        {{NULL, NULL, "some"}, KEY_BOARDS, "expected 'all'"},
        {{NULL, NULL, "all"}, KEY_BOARDS, "write 'exact: false'"},
        {{NULL, "1", NULL, "hop"}, KEY_MOTION, "unknown motion 'hop'"},
        {{NULL, "1", NULL, NULL, "YYRB"}, KEY_COLOURS, "once each"},
        {{NULL, "1", NULL, NULL, NULL, "0"}, KEY_MAX_STATES, "0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct population population = {.game = &b4_game};
        struct error error;
        int blame = -1;
        assert_false(b4_game.configure(&population, cases[i].values, true, &blame, &error));
        assert_int_equal(error.status, STATUS_BAD_INPUT);
        assert_int_equal(blame, cases[i].blame);
        ASSERT_SAYS(error.text, cases[i].cause);
    }
}

static void the_million_deals_refute_the_lemma(void **state) {
    (void)state;
    struct playing table;
    playing_open(&table, &b4_game, SETTINGS([KEY_DEALS] = "1-1000000"));
    struct tally tally = *play(&table, (struct task){.work = WORK_COUNT});
    struct histogram all = {0};
    assert_true(tally_flatten(&tally, &all, &table.error));
    assert_int_equal(all.total, 1000000);
    assert_int_equal(histogram_count(&all, VALUE_NONE), 2647);
    assert_int_equal(histogram_count(&all, VALUE_UNKNOWN), 0);
    histogram_free(&all);
    assert_int_equal(best(&table, B4_HARDEST)->value, 41);
    assert_int_equal(best(&table, B4_COUNTER_EXAMPLE)->number, 22622);

    struct finding lemma = finding_of(&table.population, &tally, true, "lemma");
    ASSERT_SAYS(lemma.text, "the lemma is false");
    ASSERT_SAYS(lemma.text, "At most 8 different boards");
    assert_string_equal(lemma.examples, B4_COUNTER_EXAMPLE);
    ASSERT_SAYS(finding_of(&table.population, &tally, true, "hardest").text, "41 moves");
    ASSERT_SAYS(finding_of(&table.population, &tally, true, "Distinct").text, "262,144 distinct");
    playing_close(&table);
}

static void symmetry_gives_the_tally_of_every_board(void **state) {
    (void)state;
    struct playing table;
    playing_open(&table, &b4_game, SETTINGS("3", NULL, "all"));
    play(&table, (struct task){.work = WORK_COUNT});
    assert_int_equal(best(&table, B4_HARDEST)->value, 18);
    play(&table, (struct task){.work = WORK_LIST});
    assert_last_two_agree(&table);
    playing_close(&table);

    playing_open(&table, &b4_game, SETTINGS("2", NULL, "all", "step"));
    play(&table, (struct task){.work = WORK_COUNT});
    play(&table, (struct task){.work = WORK_LIST});
    assert_last_two_agree(&table);
    playing_close(&table);
}

static void the_plain_twin_agrees_even_where_the_cap_bites(void **state) {
    (void)state;
    struct playing table;
    playing_open(&table, &b4_game, SETTINGS("4", NULL, "all", [KEY_MAX_STATES] = "100"));
    struct task tasks[] = {
        {.work = WORK_COUNT, .first = 12345678, .count = 3},
        {.work = WORK_LIST, .first = 1234567890, .count = 200},
        {.work = WORK_SAMPLE, .stream = {RNG_PHILOX, 1, 200, 1}, .count = 200},
    };
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        const struct tally *fast = play(&table, tasks[i]);
        assert_in_range(tally_unknown(fast), 1, tally_total(fast) - 1);
        tasks[i].plain = true;
        play(&table, tasks[i]);
        assert_last_two_agree(&table);
    }
    playing_close(&table);
}

static void assert_rows_check(struct playing *table, struct task task) {
    task.listed = true;
    play(table, task);
    assert_int_equal(table->results.rows.count, task.count);
    size_t offset = 0;
    for (uint64_t step = task.first; step < task.first + task.count; step++) {
        struct row row;
        rows_next(&table->results.rows, &offset, &row);
        assert_true(row_verifies(table, task, step, &row, false));
    }
}

/* The second list, a period later, and the samples are looked up rather than solved. */
static void recalled_and_drawn_rows_are_right(void **state) {
    (void)state;
    struct playing table;
    struct task sample = {
        .work = WORK_SAMPLE, .stream = {RNG_PHILOX, 7, 999, 1}, .first = 5, .count = 300};
    playing_open(&table, &b4_game, SETTINGS([KEY_DEALS] = "101-300000"));
    assert_rows_check(&table, (struct task){.work = WORK_LIST, .count = 300});
    assert_rows_check(&table,
                      (struct task){.work = WORK_LIST, .first = PS_B4_DEAL_PERIOD, .count = 300});
    assert_last_two_agree(&table);
    assert_rows_check(&table, sample);
    assert_rows_check(&table, sample);
    playing_close(&table);

    playing_open(&table, &b4_game, SETTINGS("6", NULL, "all"));
    assert_rows_check(&table, sample);
    playing_close(&table);
}

static void a_wrong_row_is_caught(void **state) {
    (void)state;
    struct playing table;
    playing_open(&table, &b4_game, SETTINGS("2", NULL, "all"));
    const struct member_name board = {.text = "YY/YR"};
    const struct {
        struct row row;
        const char *cause;
    } cases[] = {
        {{board, PS_B4_HORIZONTAL, 2, "LR"}, NULL},
        {{board, PS_B4_HORIZONTAL, VALUE_UNKNOWN, ""}, NULL},
        {{{"YY/YR", 1, {1}}, PS_B4_HORIZONTAL, 2, ""}, "place of board YY/YR"},
        {{{.text = "YY/YY"}, PS_B4_HORIZONTAL, 2, ""}, "should be YY/YR"},
        {{board, PS_B4_BOTH, 2, ""}, "should be horizontal"},
        {{board, PS_B4_HORIZONTAL, 2, ""}, "has no moves"},
        {{board, PS_B4_HORIZONTAL, 2, "LL"}, "move 2"},
        {{board, PS_B4_HORIZONTAL, 1, "L"}, "do not clear"},
        {{board, PS_B4_HORIZONTAL, 1, "LR"}, "has 2 moves"},
        {{board, PS_B4_HORIZONTAL, 3, "LUR"}, "its length is 2"},
        {{board, PS_B4_HORIZONTAL, VALUE_NONE, ""}, "its length is 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        bool right = row_verifies(&table, (struct task){.work = WORK_LIST}, 1, &cases[i].row, true);
        assert_int_equal(right, !cases[i].cause);
        if (cases[i].cause)
            ASSERT_SAYS(table.error.text, cases[i].cause);
    }
    playing_close(&table);
}

static void a_stopped_task_asks_to_be_run_again(void **state) {
    (void)state;
    struct playing table;
    atomic_bool stop = true;
    playing_open(&table, &b4_game, SETTINGS([KEY_DEALS] = "1-256"));
    struct task task = {.work = WORK_COUNT, .count = 256, .stop = &stop};
    assert_false(try_to_play(&table, task));
    assert_int_equal(table.error.status, STATUS_TRY_AGAIN);
    playing_close(&table);
}

static void the_lemma_is_judged_with_care(void **state) {
    (void)state;
    static const struct {
        const char *size;
        bool exact;
        unsigned solved, unsolvable, unknown;
        const char *verdict;
    } cases[] = {
        {"4", true, 9, 1, 0, "makes no claim"},
        {"5", true, 9, 1, 1, "is false"},
        {"6", false, 9, 1, 0, "is false"},
        {"5", true, 9, 0, 1, "undecided"},
        {"5", true, 9, 0, 0, "holds for these deals"},
        {"5", false, 9, 0, 0, "never that it is true"},
        {"5", true, 0, 0, 0, "not put to the test"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct population population = population_of(&b4_game, SETTINGS(cases[i].size, "1-20"));
        struct tally tally = {.facet[PS_B4_VERTICAL] = HISTOGRAM({VALUE_NONE, 9})};
        tally.facet[PS_B4_BOTH] =
            HISTOGRAM({11, cases[i].solved}, {VALUE_NONE, cases[i].unsolvable},
                      {VALUE_UNKNOWN, cases[i].unknown});
        ASSERT_SAYS(finding_of(&population, &tally, cases[i].exact, "lemma").text,
                    cases[i].verdict);
    }
}

static void small_deals_repeat_within_a_period(void **state) {
    (void)state;
    struct population population = population_of(&b4_game, SETTINGS("3", "1-1000000"));
    ASSERT_SAYS(finding_of(&population, &(struct tally){0}, true, "Distinct").text,
                "173,352 distinct");
}

static void pictures_link_to_their_board(void **state) {
    (void)state;
    static const struct {
        const char *values[GAME_KEY_LIMIT];
        struct example example;
        const char *link;
    } cases[] = {
        {{NULL, "2015"}, {11, 2015, "BBCBB/BBBYY/BBRYY/BRCYB/CRYCB", ""}, "play.html#2015"},
        {{"2", "9", NULL, "step", "RYBC"},
         {4, 9, "YR/BC", ""},
         "play.html#9&size=2&motion=step&colours=RYBC"},
        {{"2", NULL, "all", "step", "RYBC"}, {4, 0, "YR/BC", ""}, "play.html#YR/BC&motion=step"},
        {{"2", NULL, "all"}, {4, 0, "<b>", ""}, ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct population population = population_of(&b4_game, cases[i].values);
        struct picture picture = {0};
        b4_game.picture(&population, B4_HARDEST, &cases[i].example, &picture);
        assert_string_equal(picture.link, cases[i].link);
        if (picture.rows > 0)
            assert_int_equal(picture.tile[1].label[0], cases[i].example.text[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_hold_all_that_determines_outcomes),
        cmocka_unit_test(bad_settings_are_blamed_on_their_key),
        cmocka_unit_test(the_million_deals_refute_the_lemma),
        cmocka_unit_test(symmetry_gives_the_tally_of_every_board),
        cmocka_unit_test(the_plain_twin_agrees_even_where_the_cap_bites),
        cmocka_unit_test(recalled_and_drawn_rows_are_right),
        cmocka_unit_test(a_wrong_row_is_caught),
        cmocka_unit_test(a_stopped_task_asks_to_be_run_again),
        cmocka_unit_test(the_lemma_is_judged_with_care),
        cmocka_unit_test(small_deals_repeat_within_a_period),
        cmocka_unit_test(pictures_link_to_their_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
