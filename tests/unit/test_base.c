/* Counts, texts, names and errors. */
#include "unit.h"

#include <stdlib.h>

#include "base/names.h"
#include "base/text.h"
#include "refusal.h"

static void counts_are_written_in_full(void **state) {
    (void)state;
    assert_string_equal(DIGITS(0), "0");
    assert_string_equal(GROUPED(999), "999");
    assert_string_equal(GROUPED(1000), "1,000");
    assert_string_equal(DIGITS((ps_count)1 << 64), "18446744073709551616");
    assert_string_equal(GROUPED(~(ps_count)0),
                        "340,282,366,920,938,463,463,374,607,431,768,211,455");
}

static void counts_read_back(void **state) {
    (void)state;
    uint64_t seed = 1;
    ps_count read;
    for (int shift = 0; shift < 128; shift++) {
        ps_count high = random_next(&seed);
        ps_count count = (high << 64 | random_next(&seed)) >> shift;
        assert_true(ps_count_parse(DIGITS(count), &read) && read == count);
    }
    assert_true(ps_count_parse(DIGITS(~(ps_count)0), &read) && read == ~(ps_count)0);
    static const char *const refused[] = {"",   "-1",  "1,000",
                                          " 1", "1e3", "340282366920938463463374607431768211456"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_false(ps_count_parse(refused[i], &read));
}

static void a_text_grows_and_is_reused(void **state) {
    (void)state;
    struct text text = {0};
    assert_string_equal(text_string(&text), "");
    for (int i = 0; i < 1000; i++)
        text_printf(&text, "%03d", i);
    assert_int_equal(text.length, 3000);
    assert_string_equal(text.data + 2994, "998999");
    text_clear(&text);
    text_append(&text, "abc", 2);
    text_puts(&text, "z");
    assert_string_equal(text_string(&text), "abz");
    text_free(&text);
    assert_null(text.data);
}

static void strings_are_formatted_or_cut(void **state) {
    (void)state;
    char *made = string_printf("%s-%d", "a", 1);
    assert_string_equal(made, "a-1");
    free(made);
    char buffer[4];
    assert_string_equal(string_format(buffer, sizeof buffer, "%d", 123456), "123");
}

static void names_match_loosely(void **state) {
    (void)state;
    assert_true(names_equal("Clopper_Pearson", "clopper-pearson"));
    assert_true(names_equal("max states", "max_states"));
    assert_false(names_equal("size", "sizes"));
    assert_false(names_equal("sizes", "size"));

    static const char *const names[] = {"sizes", "replicates", "seed"};
    assert_string_equal(names_nearest("sede", names, COUNT_OF(names)), "seed");
    assert_string_equal(names_nearest("rep", names, COUNT_OF(names)), "replicates");
    assert_null(names_nearest("colour", names, COUNT_OF(names)));

    struct error error;
    size_t index;
    assert_true(names_choose("key", "SEED", names, COUNT_OF(names), &index, &error));
    assert_int_equal(index, 2);
    assert_false(names_choose("key", "size", names, COUNT_OF(names), &index, &error));
    assert_refusal(&error, "unknown key 'size'; did you mean 'sizes'?");
    assert_false(names_choose("key", "colour", names, COUNT_OF(names), &index, &error));
    assert_refusal(&error, "choose from sizes, replicates, seed");
}

static void an_error_is_one_line_and_may_quote_itself(void **state) {
    (void)state;
    struct error error;
    error_set(&error, STATUS_FAILED, "a\nb\033c");
    error_set(&error, STATUS_TRY_AGAIN, "where: %s", error.text);
    assert_string_equal(error.text, "where: a b c");
    assert_int_equal(error.status, STATUS_TRY_AGAIN);
    error_set(&error, STATUS_FAILED, "%5000d", 1);
    assert_int_equal(strlen(error.text), sizeof error.text - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_written_in_full),
        cmocka_unit_test(counts_read_back),
        cmocka_unit_test(a_text_grows_and_is_reused),
        cmocka_unit_test(strings_are_formatted_or_cut),
        cmocka_unit_test(names_match_loosely),
        cmocka_unit_test(an_error_is_one_line_and_may_quote_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
