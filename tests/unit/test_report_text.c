/* Escaping, file names, numbers and ticks. */
#include "unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "report/chart/axis.h"

static void check_escape(void (*escape)(struct text *, const char *), const char *typed,
                         const char *expected) {
    struct text out = {0};
    escape(&out, typed);
    assert_string_equal(text_string(&out), expected);
    text_free(&out);
}

static void text_stays_text(void **state) {
    (void)state;
    check_escape(escape_markup, "<b>'x'&\"größe\"\x01",
                 "&lt;b&gt;&#39;x&#39;&amp;&quot;größe&quot; ");
    check_escape(escape_csv, "0-5", "0-5");
    check_escape(escape_csv, "", "");
    check_escape(escape_csv, "=1+1", "'=1+1");
    check_escape(escape_csv, "+20", "'+20");
    check_escape(escape_csv, " @a", "' @a");
    check_escape(escape_csv, "-a,\"b\"", "\"'-a,\"\"b\"\"\"");
    check_escape(escape_csv, "a;=1", "\"a;=1\"");
    check_escape(escape_shell, "a-b.yaml", "a-b.yaml");
    check_escape(escape_shell, "it's $x", "'it'\\''s $x'");
    check_escape(escape_terminal, "a\x1b[2J\n", "a [2J ");
}

static void slugs_are_safe_and_distinct(void **state) {
    (void)state;
    char long_a[200] = {0};
    char long_b[200] = {0};
    memset(long_a, 'a', sizeof long_a - 1);
    memset(long_b, 'a', sizeof long_b - 2);
    const char *names[] = {"digits", "Digits", "DIGITS", "a/../b", "a-b",  "a--b", "a.b",
                           "größe",  "grüße",  "<b>'x'", "=1+1",   "..",   ".",    "x",
                           "-rf",    "日本",   "中国",   long_a,   long_b, ""};
    char slugs[COUNT_OF(names)][SLUG_SIZE];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *slug = escape_slug(names[i], slugs[i]);
        assert_int_equal(strspn(slug, "abcdefghijklmnopqrstuvwxyz0123456789_-"), strlen(slug));
        assert_true(slug[0] && slug[0] != '-');
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(slug, slugs[j]);
    }
    assert_string_equal(slugs[0], "digits");
    /* Not even an experiment named after another's slug gets that slug. */
    assert_string_not_equal(escape_slug(slugs[1], (char[SLUG_SIZE]){0}), slugs[1]);
}

static void a_count_has_one_figure_with_halves_up(void **state) {
    (void)state;
    for (unsigned count = 105; count < 99990; count += 10) {
        const char *expected = FORMATTED("0.%04u", (count + 5) / 10);
        assert_string_equal(SHARE(count / 1e5), expected);
        assert_string_equal(FIXED(count / 1e5, 4), expected);
    }
}

static void nothing_else_reads_as_0_or_1(void **state) {
    (void)state;
    for (int halvings = 1; halvings <= 53; halvings++) {
        double gap = ldexp(1, -halvings);
        const char *high[] = {
            SHARE(1 - gap),      FIXED(1 - gap, 0),   FIXED(1 - gap, 4),         P_VALUE(1 - gap),
            FIGURE(1 - gap, 10), ROUNDED(1 - gap, 3), FIXED(gap * gap * gap, 4), FIXED(gap, 0)};
        for (size_t i = 0; i < COUNT_OF(high); i++)
            assert_true(strtod(high[i], NULL) > 0 && strtod(high[i], NULL) < 1);
        assert_true(strtod(PERCENT_AND_ERROR(1 - gap, 0.01), NULL) < 100);
        assert_true(strtod(PERCENT_AND_ERROR(gap, 0.01), NULL) > 0);
        assert_true(strtod(VALUE_AND_ERROR(gap, 0.01), NULL) > 0);
    }
    assert_string_equal(FIXED(0, 4), "0.0000");
    assert_string_equal(FIXED(1, 4), "1.0000");
}

static void rounding_never_claims_certainty(void **state) {
    (void)state;
    assert_string_equal(SHARE(0.572), "0.5720");
    assert_string_equal(SHARE(0.99997), "0.999970");
    assert_string_equal(SHARE(3e-5), "0.000030");
    assert_string_equal(SHARE(1e-36), "1.0×10⁻³⁶");
    assert_string_equal(SHARE_TO(0.5720123, 3e-6), "0.572012");
    assert_string_equal(SHARE_TO(0.00052341, 3e-7), "0.0005234");
    assert_string_equal(PERCENT(0.95134), "95.1%");
    assert_string_equal(PERCENT(0.9997), "99.970%");
    assert_string_equal(PERCENT(1 - 1e-9), ">99.999%");
    assert_string_equal(PERCENT(1), "100%");
    assert_string_equal(PERCENT_AND_ERROR(0.951, 0.0072), "95.1 ±\u00a00.7%");
    assert_string_equal(VALUE_AND_ERROR(-0.50012, 0.00031), "−0.50012 ±\u00a00.00031");
    assert_string_equal(ROUNDED(-0.4996, 3), "−0.500");
    assert_string_equal(CONFIDENCE(0.999999999), "99.9999999%");
    assert_string_equal(SETTING(0.000001), "0.000001");
    const char *unknown[] = {SHARE(NAN), PERCENT(NAN), ROUNDED(INFINITY, 2), P_VALUE(NAN),
                             PERCENT_AND_ERROR(NAN, NAN)};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_string_equal(unknown[i], "–");
}

static void check_ticks(const struct axis *axis, double least, double most, double length) {
    struct scale scale;
    scale_fit(&scale, axis, least, most, length, false);
    assert_true(scale.tick_count >= 1);
    assert_true(scale.low <= (scale.log ? log10(least) : least * (1 + 1e-6)));
    assert_true(scale.high >= (scale.log ? log10(most) : most * (1 - 1e-6)));
    for (size_t i = 1; i < scale.tick_count; i++) {
        const struct tick *left = &scale.tick[i - 1];
        const struct tick *right = &scale.tick[i];
        double gap =
            length * (scale_place(&scale, right->value) - scale_place(&scale, left->value));
        assert_string_not_equal(left->label, right->label);
        assert_true(gap > (label_width(left->label) + label_width(right->label)) / 2);
    }
}

static void ticks_cover_the_data_and_have_room(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        double length = 200 + (double)random_below(&seed, 130);
        double share = (double)(1 + random_below(&seed, 1000)) / 1000;
        double narrowing = pow(10, -(double)random_below(&seed, 700) / 100);
        double whole = (double)random_below(&seed, 250);
        check_ticks(&(struct axis){.percent = round % 2}, share * (1 - narrowing), share, length);
        check_ticks(&(struct axis){.from_zero = true}, 0, share * narrowing, length);
        check_ticks(&(struct axis){.kind = AXIS_WHOLE}, whole, whole + floor(1e7 * narrowing) - 1,
                    length);
        check_ticks(&(struct axis){.kind = AXIS_LOG}, share * pow(narrowing, 5), share, length);
        check_ticks(&(struct axis){.kind = AXIS_LOG}, 1 + whole, (1 + whole) / narrowing, length);
    }
}

static void ticks_are_round(void **state) {
    (void)state;
    struct scale scale;
    scale_fit(&scale, &(struct axis){.from_zero = true}, 0.03, 0.572, 300, false);
    assert_int_equal(scale.tick_count, 7);
    assert_string_equal(scale.tick[3].label, "0.3");
    scale_fit(&scale, &(struct axis){.kind = AXIS_LOG}, 10, 100000, 300, false);
    assert_int_equal(scale.tick_count, 5);
    assert_string_equal(scale.tick[4].label, "100,000");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(slugs_are_safe_and_distinct),
        cmocka_unit_test(a_count_has_one_figure_with_halves_up),
        cmocka_unit_test(nothing_else_reads_as_0_or_1),
        cmocka_unit_test(rounding_never_claims_certainty),
        cmocka_unit_test(ticks_cover_the_data_and_have_room),
        cmocka_unit_test(ticks_are_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
