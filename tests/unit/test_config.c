/* What a config becomes. tests/e2e/test_config.py has the ways to write one, and the refusals. */
#include "unit.h"

#include "base/encoding.h"
#include "base/text.h"
#include "config/config.h"
#include "refusal.h"

#define SMALLEST "experiments: {d: {game: diffy}}\n"

static struct config parsed_at(const char *path, const char *text) {
    struct config config;
    struct error error;
    if (!config_parse(&config, path, text, strlen(text), &error))
        fail_msg("%s", error.text);
    return config;
}

static struct config parsed(const char *text) {
    return parsed_at("study.yaml", text);
}

/* `expected` lists each scheme as "name/bins ". */
static void assert_schemes(const struct experiment *experiment, const char *expected) {
    struct text shown = {0};
    for (size_t i = 0; i < experiment->measurement[0].scheme_count; i++)
        text_printf(&shown, "%s/%zu ", experiment->measurement[0].schemes[i]->name,
                    experiment->measurement[0].schemes[i]->count +
                        experiment->measurement[0].schemes[i]->wanted);
    assert_string_equal(text_string(&shown), expected);
    text_free(&shown);
}

static void defaults_fill_the_smallest_config(void **state) {
    (void)state;
    struct config config = parsed(SMALLEST "statistics:\nbin_schemes:\ndatabase: null\n");
    assert_string_equal(config.database, "results.db");
    assert_string_equal(config.reports, "reports");
    assert_true(config.statistics.confidence == 0.95 && config.statistics.tolerance == 0.01);
    assert_string_equal(config.statistics.interval, "clopper-pearson");
    assert_string_equal(config.statistics.test, "chi-square");
    const struct experiment *experiment = &config.experiments[0];
    assert_true(experiment->exact && experiment->population.members == 10000);
    assert_int_equal(experiment->list_limit, experiment->population.game->list_limit);
    assert_int_equal(experiment->size_count, 0);
    assert_schemes(experiment, "lengths/0 ");
    assert_int_equal(experiment->measurement[0].schemes[0]->kind, SCHEME_PER_VALUE);
    config_free(&config);
}

static void every_key_arrives(void **state) {
    (void)state;
    struct config config = parsed("statistics: {confidence: 0,99, tolerance: 2%, test: G,\n"
                                  "             interval: Sison Glaz}\n"
                                  "experiments:\n"
                                  "  boards:\n"
                                  "    {game: b4, boards: all, exact: no, Max-States: 1,500,\n"
                                  "     list_limit: 0, sample: {sizes: [1e9, 10, 010, 200],\n"
                                  "     replicates: 7, seed: 18446744073709551615, rng: MSVC}}\n");
    assert_true(config.statistics.confidence == 0.99 && config.statistics.tolerance == 0.02);
    assert_string_equal(config.statistics.interval, "sison-glaz");
    assert_string_equal(config.statistics.test, "g");
    const struct experiment *experiment = &config.experiments[0];
    assert_int_equal(experiment->line, 4);
    assert_true(!experiment->exact && experiment->list_limit == 0);
    assert_int_equal(experiment->population.cap, 1500);
    static const uint64_t sizes[] = {10, 200, 1000000000};
    assert_int_equal(experiment->size_count, COUNT_OF(sizes));
    assert_memory_equal(experiment->sizes, sizes, sizeof sizes);
    assert_true(experiment->replicates == 7 && experiment->seed == UINT64_MAX);
    assert_int_equal(experiment->rng, RNG_MSVC);
    config_free(&config);
}

static void paths_start_at_the_config(void **state) {
    (void)state;
    struct config config = parsed_at("a/b.c/night.v2.yml", SMALLEST "reports: /srv/www\n");
    assert_string_equal(config.name, "night.v2");
    assert_string_equal(config.database, "a/b.c/results.db");
    assert_string_equal(config.reports, "/srv/www");
    config_free(&config);
    static const char *const names[][2] = {
        {"a.b/plain", "plain"}, {".yaml", ".yaml"}, {"...yaml", "...yaml"}, {"..", "config"}};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        config = parsed_at(names[i][0], SMALLEST);
        assert_string_equal(config.name, names[i][1]);
        config_free(&config);
    }
}

static void bins_take_names_auto_or_labels(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"revised", "revised/5 "},
        {"[Original, revised, revised]", "original/2 revised/5 "},
        {"original, lengths", "original/2 lengths/0 "},
        {"a, b", "a, b/1 "},
        {"[2024, even]", "2024/3 even/4 "},
        {"auto:3", "auto:3/3 "},
        {"auto: 3", "auto:3/3 "},
        {"{auto: 3}", "auto:3/3 "},
        {"[auto: 3, auto:03, auto:4]", "auto:3/3 auto:4/4 "},
        {"[0-3,4,>4]", "custom/3 "},
        {"'0-3,4,5+'", "custom/3 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[400];
        struct config config = parsed(string_format(text, sizeof text,
                                                    "bin_schemes:\n"
                                                    "  original: [0-5, 6+]\n"
                                                    "  a, b: 0+\n"
                                                    "  2024: [0, 1, 2+]\n"
                                                    "  even: auto: 4\n"
                                                    "experiments:\n"
                                                    "  d:\n"
                                                    "    game: diffy\n"
                                                    "    bins: %s\n",
                                                    cases[i][0]));
        assert_schemes(&config.experiments[0], cases[i][1]);
        config_free(&config);
    }
}

static void own_keys_win_over_merged_ones(void **state) {
    (void)state;
    struct config config = parsed("x-a: &a {game: b4, deals: 1-3, max_states: 5}\n"
                                  "b: &b {deals: 1-4, size: 3, sample: {sizes: 1}}\n"
                                  "experiments:\n"
                                  "  first: {<<: [*a, *b]}\n"
                                  "  second: {max-states: 6, <<: [*b, *a], sample: null}\n");
    const struct experiment *first = &config.experiments[0];
    const struct experiment *second = &config.experiments[1];
    assert_true(first->population.members == 3 && first->population.cap == 5);
    assert_true(second->population.members == 4 && second->population.cap == 6);
    assert_true(first->size_count == 1 && second->size_count == 0);
    config_free(&config);
}

static void the_text_is_clean_utf8(void **state) {
    (void)state;
    struct config config = parsed("experiments:\r\n\u00a0\u00a0€größ: {game: diffy}\r");
    assert_string_equal(config.text, "experiments:\n  €größ: {game: diffy}\n");
    struct config again = parsed(config.text);
    assert_string_equal(again.text, config.text);
    assert_string_equal(again.experiments[0].name, "€größ");
    config_free(&again);
    config_free(&config);

    char cut[] = "é\xe2\x82' \xc0\xaf\xed\xa0\x80🎲\xf0";
    drop_broken_characters(cut);
    assert_string_equal(cut, "é' 🎲");
}

static void a_snapshot_stands_in_for_its_config(void **state) {
    (void)state;
    struct config config;
    struct error error;
    assert_false(config_load(&config, "/dev/null", "real/night.yaml", NULL, &error));
    assert_refusal(&error, "real/night.yaml:1: the config is empty");
    assert_string_equal(config.name, "night");
    config_free(&config);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(defaults_fill_the_smallest_config),
        cmocka_unit_test(every_key_arrives),
        cmocka_unit_test(paths_start_at_the_config),
        cmocka_unit_test(bins_take_names_auto_or_labels),
        cmocka_unit_test(own_keys_win_over_merged_ones),
        cmocka_unit_test(the_text_is_clean_utf8),
        cmocka_unit_test(a_snapshot_stands_in_for_its_config),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
