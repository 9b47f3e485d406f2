/* Numbers as people type them. */
#include "unit.h"

#include "base/numbers.h"
#include "refusal.h"

static void whole_numbers_are_exact(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint64_t value;
    } cases[] = {
        {"0", 0},
        {"010", 10},
        {"+7", 7},
        {" 7\u00a0\n", 7},
        {"1e6", 1000000},
        {"1E+6", 1000000},
        {"1_000_000", 1000000},
        {"1,000,000", 1000000},
        {"2.5e3", 2500},
        {"1.234e3", 1234},
        {"10.0", 10},
        {"100e-2", 1},
        {"0e99999999999999999999", 0},
        {"9007199254740993", 9007199254740993U},
        {"1.8446744073709551615e19", UINT64_MAX},
        {"000000000000000000000000000000000000000000000005", 5},
        {"5.000000000000000000000000000000000000000000000000", 5},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        uint64_t value = 99;
        assert_true(parse_whole(cases[i].text, 0, UINT64_MAX, &value, &error));
        assert_int_equal(value, cases[i].value);
    }
}

static void other_text_is_no_whole_number(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "not a whole"},
        {"ten", "'ten' is not a whole"},
        {"1.5", "not a whole"},
        {"1e-1", "not a whole"},
        {"1e", "not a whole"},
        {"0x10", "not a whole"},
        {"1 000", "not a whole"},
        {"1,00", "not a whole"},
        {"0,100", "not a whole"},
        {"1000,000", "not a whole"},
        {"1__0", "not a whole"},
        {"1.0000000000000000000000000000000000000000001", "not a whole"},
        {"1.000", "write 1_000"},
        {"-3", "negative"},
        {"\u22123", "negative"},
        {"0", "too small; the range is 1 to 18,446,744,073,709,551,615"},
        {"18446744073709551616", "too large"},
        {"340282366920938463463374607431768211457", "too large"},
        {"1e99999999999999999999", "too large"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        uint64_t value;
        assert_false(parse_whole(cases[i][0], 1, UINT64_MAX, &value, &error));
        assert_refusal(&error, cases[i][1]);
    }
}

static void ranges_take_any_dash(void **state) {
    (void)state;
    static const char *const forms[] = {"1-1000",    "1 - 1000",      "1..1000", "1\u20131000",
                                        "1 to 1000", "1 \u2014 1000", "1-1,000", "1e0-1e3"};
    struct error error;
    uint64_t first;
    uint64_t last;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_true(parse_range(forms[i], 1, 1000, &first, &last, &error));
        assert_true(first == 1 && last == 1000);
    }
    assert_true(parse_range("7", 1, 1000, &first, &last, &error));
    assert_true(first == 7 && last == 7);

    static const char *const refused[][2] = {
        {"9-3", "runs backward; write 3-9"}, {"0-5", "too small"}, {"1-1001", "too large"},
        {"66,230", "one number or a list"},  {"1-", "neither"},    {"1-2-3", "neither"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(parse_range(refused[i][0], 1, 1000, &first, &last, &error));
        assert_refusal(&error, refused[i][1]);
    }
}

static void shares_are_the_nearest_double(void **state) {
    (void)state;
    static const char *const forms[] = {"0.999", ".999", "0,999", "99.9%", "99,9 %", "999e-3"};
    struct error error;
    double share;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_true(parse_share(forms[i], 0.5, 0.999, &share, &error));
        assert_true(share == 0.999);
    }
    static const char *const refused[][2] = {
        {"95", "write 0.95 or 95%"}, {"100%", "too large"},  {"0.95%", "too small"},
        {"-0.9", "too small"},       {"nan", "not a share"}, {"1e999", "too large"},
    };
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(parse_share(refused[i][0], 0.5, 0.999, &share, &error));
        assert_refusal(&error, refused[i][1]);
    }
}

static void durations_add_their_parts(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double seconds;
    } cases[] = {{"90", 90},      {"0.5s", 0.5},    {"30m", 1800},          {"1h30m", 5400},
                 {"2d", 172800},  {"1,5h", 5400},   {"1 hour 5 min", 3900}, {"01:00:00", 3600},
                 {"90:05", 5405}, {"1-12", 129600}, {"1-0:30", 88200},      {"2-01:01:01", 176461}};
    struct error error;
    double seconds;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_true(parse_duration(cases[i].text, &seconds, &error));
        assert_true(seconds == cases[i].seconds);
    }
    static const char *const refused[] = {
        "",     "0",  "-5",  "m",  "1h30",    "30m1h", "5ms",  "1e99",
        "0:00", "1:", ":30", "1-", "1:2:3:4", "1-2-3", "1:30h"};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(parse_duration(refused[i], &seconds, &error));
        assert_refusal(&error, refused[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_numbers_are_exact),
        cmocka_unit_test(other_text_is_no_whole_number),
        cmocka_unit_test(ranges_take_any_dash),
        cmocka_unit_test(shares_are_the_nearest_double),
        cmocka_unit_test(durations_add_their_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
