/* The input is a --bins option, then a NUL, then one byte for the count at each value. A scheme
 * reads the same from its own labels, and either counts every result once or names a gap. */
#include "base/text.h"
#include "fuzz.h"
#include "model/bins.h"

static const struct measure measure = {.name = "length",
                                       .none = "unsolvable",
                                       .capped = true,
                                       .sentence_subject = "deal",
                                       .sentence_unit = "moves"};

static void check_labels(const struct scheme *scheme) {
    const char *labels[BIN_LIMIT];
    size_t count = 0;
    for (; count < scheme->count && scheme->bin[count].kind == BIN_VALUES; count++) {
        const struct bin *bin = &scheme->bin[count];
        labels[count] = bin->label;
        REQUIRE(is_one_line(bin->label));
        REQUIRE(bin->low >= 0 && (bin->high >= bin->low || bin->high == BIN_OPEN));
        REQUIRE(count == 0 || (bin[-1].high != BIN_OPEN && bin[-1].high < bin->low));
    }
    struct scheme again = {0};
    struct error error;
    size_t blame;
    REQUIRE(scheme_parse(&again, labels, count, &blame, &error) && again.count == count);
    for (size_t i = 0; i < count; i++) {
        REQUIRE(strcmp(again.bin[i].label, scheme->bin[i].label) == 0);
        REQUIRE(again.bin[i].low == scheme->bin[i].low && again.bin[i].high == scheme->bin[i].high);
    }
}

static ps_count sum_counts(const struct scheme *fixed, const struct histogram *results) {
    ps_count counts[BIN_LIMIT];
    ps_count sum = 0;
    scheme_count(fixed, results, counts);
    for (size_t i = 0; i < fixed->count; i++)
        sum += counts[i];
    return sum;
}

static void check_results(const struct scheme *scheme, const struct histogram *results) {
    struct scheme fixed;
    struct error error;
    ps_count total = results->total;
    ps_count solved = histogram_valued(results);
    if (!scheme_resolve(scheme, &measure, results, &fixed, &error)) {
        REQUIRE(is_refusal(&error) && scheme->kind == SCHEME_FIXED);
        REQUIRE(sum_counts(scheme, results) < solved);
        return;
    }
    check_labels(&fixed);
    REQUIRE(sum_counts(&fixed, results) == total);
    ps_count counts[BIN_LIMIT];
    scheme_count(&fixed, results, counts);
    for (size_t i = 0; scheme->kind == SCHEME_AUTO && i + 2 < fixed.count; i++)
        REQUIRE(i < scheme->wanted && (counts[i] > 0 || solved == 0));
    struct text sentence = {0};
    bin_sentence(&sentence, &measure, &fixed.bin[0],
                 &(struct bin_finding){.count = counts[0], .total = total});
    double shown = strtod(strrchr(text_string(&sentence), ' '), NULL);
    double error_shown = total > 0 ? shown - (double)counts[0] / (double)total : 0;
    REQUIRE(error_shown > -0.0000500001 && error_shown < 0.0000500001);
    text_free(&sentence);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_string(data, size);
    struct histogram results = {0};
    struct error error;
    int64_t value = VALUE_UNKNOWN;
    for (size_t at = strlen(text) + 1; at < size; at++, value++)
        REQUIRE(histogram_add(&results, value, (ps_count)(data[at] % 8) << data[at] / 8 * 112 / 31,
                              &error));
    struct scheme scheme = {.name = "fuzzed"};
    if (scheme_parse_option(&scheme, text, NULL, &error)) {
        if (scheme.kind == SCHEME_FIXED)
            check_labels(&scheme);
        check_results(&scheme, &results);
    } else {
        REQUIRE(is_refusal(&error));
    }
    histogram_free(&results);
    free(text);
    return 0;
}
