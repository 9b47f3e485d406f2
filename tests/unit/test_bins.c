/* Labels, schemes fitted to results, and their sentences. */
#include "unit.h"

#include "base/text.h"
#include "histograms.h"
#include "model/bins.h"
#include "refusal.h"

static const struct measure sure = {
    .name = "length", .sentence_subject = "number", .sentence_unit = "transformations"};
static const struct measure risky = {.name = "length",
                                     .none = "unsolvable",
                                     .capped = true,
                                     .sentence_subject = "deal",
                                     .sentence_unit = "moves",
                                     .sentence_none = "no solution"};
static struct value_count digit_counts[] = {{0, 1},    {1, 9},    {2, 170}, {3, 1140}, {4, 5720},
                                            {5, 1152}, {6, 1440}, {7, 352}, {8, 16}};
static const struct histogram digits = {digit_counts, COUNT_OF(digit_counts), .total = 10000};

extern const struct game diffy_game;

static struct scheme parsed(const char *option) {
    struct scheme scheme = {.name = "mine"};
    struct error error;
    if (!scheme_parse_option(&scheme, option, diffy_game.bins, &error))
        fail_msg("%s", error.text);
    return scheme;
}

/* `expected` lists each bin as "label=count ". */
static void assert_bins(const char *option, const struct measure *measure, struct histogram results,
                        const char *expected) {
    struct scheme scheme = parsed(option);
    struct scheme fixed;
    struct error error;
    assert_true(scheme_resolve(&scheme, measure, &results, &fixed, &error));
    assert_true(scheme_resolve(&fixed, measure, &results, &scheme, &error)); /* changes nothing */
    assert_string_equal(scheme.name, "mine");
    ps_count counts[BIN_LIMIT];
    scheme_count(&scheme, &results, counts);
    struct text shown = {0};
    for (size_t i = 0; i < scheme.count; i++)
        text_printf(&shown, "%s=%s ", scheme.bin[i].label, DIGITS(counts[i]));
    assert_string_equal(text_string(&shown), expected);
    text_free(&shown);
}

static void labels_mean_their_ranges(void **state) {
    (void)state;
    static const struct {
        const char *label;
        int low, high;
    } cases[] = {
        {"0-5", 0, 5},
        {"0 - 5", 0, 5},
        {"0\u20135", 0, 5},
        {"0..5", 0, 5},
        {"<6", 0, 5},
        {"<=5", 0, 5},
        {"010", 10, 10},
        {"21-9999", 21, 9999},
        {"+20", 21, BIN_OPEN},
        {">20", 21, BIN_OPEN},
        {"> 20", 21, BIN_OPEN},
        {"21+", 21, BIN_OPEN},
        {">=21", 21, BIN_OPEN},
        {"\u226521", 21, BIN_OPEN},
        {"21 or more", 21, BIN_OPEN},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scheme scheme = parsed(cases[i].label);
        assert_string_equal(scheme.bin[0].label, cases[i].label);
        assert_int_equal(scheme.bin[0].low, cases[i].low);
        assert_int_equal(scheme.bin[0].high, cases[i].high);
    }
}

static void bad_schemes_are_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"0-5,5-9", "bins '0-5' and '5-9' overlap"},
        {"3+,7", "bins '3+' and '7' overlap"},
        {"0-3,8-9,2", "bins '0-3' and '2' overlap"},
        {"16-20,20+", "write the last bin as 21+ or +20"},
        {"6-9,0-5", "bins '6-9' and '0-5' run backward"},
        {"9-6", "'9-6' runs backward"},
        {"0-5,,6+", "blank"},
        {"0-5,six", "'six' is not a bin"},
        {"0\001", "neither"},
        {"<0", "too small"},
        {"1.5+", "not a whole number"},
        {"0-5,unsolvable", "leave out"},
        {"0-5,auto:3", "cannot be mixed"},
        {"auto", "such as auto:5"},
        {"auto:0", "too small"},
        {"auto:255", "too large"},
        {"revized", "did you mean 'revised'"},
        {"0-5 6-10 11-15 16-20 21-25 26-30 31+", "joined by commas"},
    };
    struct scheme scheme;
    struct error error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(scheme_parse_option(&scheme, cases[i][0], diffy_game.bins, &error));
        assert_refusal(&error, cases[i][1]);
    }
    size_t blame;
    assert_false(scheme_parse(&scheme, (const char *[]){"0", "1", "x", "3"}, 4, &blame, &error));
    assert_int_equal(blame, 2);
}

static void results_are_counted_once(void **state) {
    (void)state;
    assert_bins("original", &sure, digits, "0-5=8192 6-10=1808 11-15=0 16-20=0 +20=0 ");
    assert_bins("Revised", &sure, digits, "0-3=1320 4=5720 5=1152 6=1440 7+=368 ");
    assert_bins(" 0-8 , 254-999 ", &sure, digits, "0-8=10000 254-999=0 ");
    assert_bins("[0-3, 4+]", &sure, digits, "0-3=1320 4+=8680 ");
    const struct histogram deals = HISTOGRAM({7, 2}, {9, 3}, {VALUE_NONE, 5}, {VALUE_UNKNOWN, 7});
    assert_bins("7,9+", &risky, deals, "7=2 9+=3 unsolvable=5 unknown=7 ");
    assert_bins("254,255", &risky, HISTOGRAM({VALUE_NONE, 5}),
                "254=0 255=0 unsolvable=5 unknown=0 ");
    assert_bins("lengths", &risky, deals, "7=2 8=0 9=3 unsolvable=5 unknown=7 ");
}

static void a_gap_with_results_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"0-3,6+", "'mine': the gap between '0-3' and '6+' holds 6,872 results of length 4-5"},
        {"1+", "before '1+' holds 1 result of length 0; widen '1+' to 0+, or add the bin 0"},
        {"0-6",
         "after '0-6' holds 368 results of length 7-8; widen '0-6' to 0+, or add the bin 7+"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scheme scheme = parsed(cases[i][0]);
        struct scheme fixed;
        struct error error;
        assert_false(scheme_resolve(&scheme, &sure, &digits, &fixed, &error));
        assert_refusal(&error, cases[i][1]);
    }
}

static void auto_proposes_even_bins(void **state) {
    (void)state;
    assert_bins("auto:5", &sure, digits, "0-3=1320 4=5720 5=1152 6=1440 7+=368 ");
    assert_bins("auto: 1", &sure, digits, "0+=10000 ");
    assert_bins("auto:2", &sure, HISTOGRAM({0, 1}, {1, 1}, {2, 1}), "0=1 1+=2 ");
    assert_bins("auto:9", &sure, HISTOGRAM({3, 4}, {8, 1}), "0-7=4 8+=1 ");
    assert_bins("auto:3", &risky, HISTOGRAM({VALUE_UNKNOWN, 2}), "0+=0 unsolvable=0 unknown=2 ");
}

static void every_length_can_have_a_bin(void **state) {
    (void)state;
    struct histogram full = {0};
    struct error error;
    for (int value = VALUE_UNKNOWN; value < VALUE_BIN_LIMIT; value++)
        assert_true(histogram_add(&full, value, 1, &error));
    struct scheme scheme = parsed("auto:254");
    assert_true(scheme_resolve(&scheme, &risky, &full, &scheme, &error));
    assert_int_equal(scheme.count, BIN_LIMIT);
    assert_string_equal(scheme.bin[VALUE_BIN_LIMIT - 1].label, "253+");
    histogram_free(&full);
}

static void values_may_be_many_and_large(void **state) {
    (void)state;
    struct histogram many = {0};
    struct error error;
    for (int64_t value = 0; value < 100000; value++)
        assert_true(histogram_add(&many, value * 1000000, 1, &error));
    struct scheme even = parsed("auto:4");
    ps_count counts[BIN_LIMIT];
    assert_true(scheme_resolve(&even, &sure, &many, &even, &error));
    scheme_count(&even, &many, counts);
    assert_int_equal(even.count, 4);
    for (size_t i = 0; i < even.count; i++)
        assert_in_range(counts[i], 24500, 25500);

    struct scheme wide = parsed("lengths");
    assert_true(scheme_resolve(&wide, &sure, &many, &wide, &error));
    assert_int_equal(wide.count, 200);
    assert_string_equal(wide.bin[1].label, "500000000-999999999");
    histogram_free(&many);

    const struct histogram ends = HISTOGRAM({0, 1}, {INT64_MAX, 2});
    wide = parsed("lengths");
    assert_true(scheme_resolve(&wide, &sure, &ends, &wide, &error));
    scheme_count(&wide, &ends, counts);
    assert_true(counts[0] == 1 && counts[wide.count - 1] == 2);
}

/* Bit i of `cuts` ends a run after counts[i]. */
static ps_count sum_of_squares(const ps_count *counts, size_t count, unsigned cuts) {
    ps_count sum = 0;
    ps_count run = 0;
    for (size_t i = 0; i < count; i++) {
        run += counts[i];
        if (cuts >> i & 1 || i + 1 == count) {
            sum += run * run;
            run = 0;
        }
    }
    return sum;
}

static void no_other_partition_is_better(void **state) {
    (void)state;
    enum { MOST = 10 };
    uint64_t seed = 3;
    for (int round = 0; round < 500; round++) {
        size_t count = 1 + random_below(&seed, MOST);
        size_t parts = 1 + random_below(&seed, count);
        ps_count counts[MOST];
        ps_count scaled[MOST];
        ps_count scale = (ps_count)random_next(&seed) << 30 | 1;
        for (size_t i = 0; i < count; i++) {
            counts[i] = 1 + random_below(&seed, round % 2 ? 4 : 1 << 30);
            scaled[i] = counts[i] * scale;
        }
        size_t starts[MOST];
        size_t scaled_starts[MOST];
        partition_evenly(counts, count, parts, starts);
        partition_evenly(scaled, count, parts, scaled_starts);
        assert_memory_equal(starts, scaled_starts, parts * sizeof *starts);
        unsigned chosen = 0;
        for (size_t part = 1; part < parts; part++)
            chosen |= 1U << (starts[part] - 1);
        assert_int_equal(__builtin_popcount(chosen), parts - 1);
        for (unsigned cuts = 0; cuts < 1U << (count - 1); cuts++)
            if (__builtin_popcount(cuts) == __builtin_popcount(chosen))
                assert_true(sum_of_squares(counts, count, cuts) >=
                            sum_of_squares(counts, count, chosen));
    }
}

static void a_tiny_tail_is_cut_evenly_too(void **state) {
    (void)state;
    const ps_count counts[] = {(ps_count)1 << 127, 1, 1, 1, 3};
    size_t starts[3];
    partition_evenly(counts, COUNT_OF(counts), COUNT_OF(starts), starts);
    assert_true(starts[0] == 0 && starts[1] == 1 && starts[2] == 4);
}

static void assert_sentence(const struct measure *measure, struct bin bin, ps_count count,
                            ps_count total, const char *ending) {
    struct text sentence = {0};
    char expected[200];
    bin_sentence(&sentence, measure, &bin, &(struct bin_finding){.count = count, .total = total});
    assert_string_equal(text_string(&sentence),
                        string_format(expected, sizeof expected, "The probability of a %s with %s",
                                      measure->sentence_subject, ending));
    text_free(&sentence);
}

static void sentences_read_naturally(void **state) {
    (void)state;
    assert_sentence(&sure, parsed("0-5").bin[0], 8192, 10000,
                    "between 0 and 5 transformations is 0.8192");
    assert_sentence(&sure, parsed("+20").bin[0], 0, 10000,
                    "more than 20 transformations is 0.0000");
    assert_sentence(&sure, parsed("7+").bin[0], 2, 3, "7 or more transformations is 0.6667");
    assert_sentence(&sure, parsed("4").bin[0], 5, 5, "exactly 4 transformations is 1.0000");
    assert_sentence(&risky, parsed("1").bin[0], 1, 32, "exactly 1 move is 0.0313");
    assert_sentence(&risky, (struct bin){.kind = BIN_NONE}, 1, 256, "no solution is 0.0039");
    assert_sentence(&risky, (struct bin){.kind = BIN_UNKNOWN}, 0, 0,
                    "an unknown outcome is not known");
}

static void only_none_and_all_read_as_0_and_1(void **state) {
    (void)state;
    const struct bin bin = {.kind = BIN_NONE};
    const ps_count most = ~(ps_count)0;
    assert_sentence(&risky, bin, 57, 1000000, "no solution is 0.000057");
    assert_sentence(&risky, bin, 144, 1000000, "no solution is 0.00014");
    assert_sentence(&risky, bin, 3, 10000, "no solution is 0.0003");
    assert_sentence(&risky, bin, 50735, 100000, "no solution is 0.5074");
    assert_sentence(&risky, bin, 19, 10000000, "no solution is 0.0000019");
    assert_sentence(&risky, bin, 19999, 20000, "no solution is 0.999950");
    assert_sentence(&risky, bin, most - 1, most, "no solution is 0.9999999999999999");
    assert_sentence(&risky, bin, 1, most,
                    "no solution is 0.0000000000000000000000000000000000000029");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(labels_mean_their_ranges),
        cmocka_unit_test(bad_schemes_are_named),
        cmocka_unit_test(results_are_counted_once),
        cmocka_unit_test(a_gap_with_results_is_named),
        cmocka_unit_test(auto_proposes_even_bins),
        cmocka_unit_test(every_length_can_have_a_bin),
        cmocka_unit_test(values_may_be_many_and_large),
        cmocka_unit_test(no_other_partition_is_better),
        cmocka_unit_test(a_tiny_tail_is_cut_evenly_too),
        cmocka_unit_test(sentences_read_naturally),
        cmocka_unit_test(only_none_and_all_read_as_0_and_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
