/* A third game, with none of the optional parts, through the real run and report. It takes the
 * place of the registry. A member is a face of a die, and its length is the number on it. */
#include "unit.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands.h"
#include "model/game.h"
#include "scratch.h"

enum { FACES = 6, FINENESS = 100 };

static bool count_pips(const struct task *task, const struct member *member,
                       struct reading *reading, struct error *error) {
    (void)error;
    uint64_t draw;
    memcpy(&draw, member->bytes, sizeof draw);
    bool cheat = task->work == WORK_SAMPLE && task->population->rules[0] && draw < FACES;
    reading->value = cheat ? FACES : 1 + (int64_t)(draw % FACES);
    return true;
}

static const struct measure pips = {.name = LENGTH_MEASURE,
                                    .unit = "pips",
                                    .sentence_subject = "roll",
                                    .sentence_unit = "pips",
                                    .evaluate = count_pips};

/* With `loaded: yes`, samples turn one in a hundred of the draws into a six. */
static bool configure(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error) {
    (void)exact, (void)blame, (void)error;
    population->rules[0] = values[0] != NULL;
    population->measures[0] = &pips;
    population->noun = "roll";
    population->members = FACES;
    population->draw_top = FACES * FINENESS - 1;
    string_format(population->key, sizeof population->key, "die %d", population->rules[0]);
    string_format(population->title, sizeof population->title, "Rolls of a die");
    return true;
}

static struct workload workload(const struct population *population, const struct measure *measure,
                                enum work work) {
    (void)population, (void)measure, (void)work;
    return (struct workload){.steps = FACES, .grain = 1 << 20, .seconds = 1e-8, .plain_seconds = 1};
}

static void member_at(const struct population *population, uint64_t index, struct member *member) {
    (void)population;
    memcpy(member->bytes, &index, sizeof index);
}

static struct member_name name_member(const struct population *population,
                                      const struct member *member, char text[MEMBER_TEXT]) {
    (void)population, (void)member, (void)text;
    return (struct member_name){.text = "a roll"};
}

static const struct game die = {
    .name = "die",
    .keys = {"loaded"},
    .configure = configure,
    .workload = workload,
    .member_at = member_at,
    .name_member = name_member,
};

const struct game *const game_registry[] = {&die, NULL};

static double ask(const char *sql) {
    sqlite3 *database;
    sqlite3_stmt *query;
    assert_int_equal(sqlite3_open("results.db", &database), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &query, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(query), SQLITE_ROW);
    double answer = sqlite3_column_double(query, 0);
    sqlite3_finalize(query);
    sqlite3_close(database);
    return answer;
}

static void a_bare_game_gets_a_full_report_and_a_loaded_die_is_flagged(void **state) {
    (void)state;
    scratch_save(
        "dice.yaml",
        "experiments:\n"
        "  fair: {game: die, sample: {sizes: [10, 100, 2000], replicates: 200, seed: 1}}\n"
        "  loaded: {game: die, loaded: yes, sample: {sizes: 2000, replicates: 200, seed: 1}}\n"
        "statistics: {tolerance: 0.05}\n");
    char *arguments[] = {"puzzlestat run", "dice.yaml", "--quiet", NULL};
    assert_int_equal(run_command.run(COUNT_OF(arguments) - 1, arguments), 0);

    assert_int_equal(ask("SELECT sum(flagged = 0) FROM convergence WHERE experiment = 'fair'"), 3);
    assert_int_equal(ask("SELECT flagged FROM convergence WHERE experiment = 'loaded'"), 1);
    assert_float_equal(ask("SELECT avg(covered) FROM sample_bins WHERE experiment = 'fair'"), 0.95,
                       0.02);

    static char page[1 << 18];
    assert_true(scratch_load("reports/dice/index.html", page, sizeof page));
    const char *expected[] = {"rolls or more, and all six bins are within 0.05 of the truth",
                              "The probability of a roll with exactly 1 pip is 0.1667",
                              "the samples of size 2,000 are biased",
                              "Length in pips",
                              "fair.lengths.coverage.csv",
                              "</html>"};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        if (!strstr(page, expected[i]))
            fail_msg("the page lacks '%s'", expected[i]);
    assert_null(strstr(page, "(null)"));
    assert_null(strstr(page, "nsolvable"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_bare_game_gets_a_full_report_and_a_loaded_die_is_flagged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
