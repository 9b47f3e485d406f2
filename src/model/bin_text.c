/* Bins as text: reading their labels, and saying their probabilities in sentences. */
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/format.h"
#include "base/names.h"
#include "base/numbers.h"
#include "base/ratio.h"
#include "base/text.h"
#include "model/bins.h"

/* 21-9999 is a common way to say "the rest". */
#define LARGEST_END UINT64_C(1000000000000000000)

enum { TYPED_LABEL = 32, NAMED_LIMIT = 16 };

/* The ways to write a bin by one number. The first that fits is taken. */
static const struct form {
    const char *before, *after;
    enum { AT_LEAST, MORE_THAN, AT_MOST, LESS_THAN } meaning;
} forms[] = {
    {">=", "", AT_LEAST},         {"\u2265", "", AT_LEAST},     {"<=", "", AT_MOST},
    {"\u2264", "", AT_MOST},      {">", "", MORE_THAN},         {"<", "", LESS_THAN},
    {"+", "", MORE_THAN},         {"", "+", AT_LEAST},          {"", "or more", AT_LEAST},
    {"more than", "", MORE_THAN}, {"less than", "", LESS_THAN},
};

static const struct form *find_form(const char *label) {
    size_t length = strlen(label);
    for (const struct form *form = forms; form < forms + COUNT_OF(forms); form++) {
        size_t before = strlen(form->before);
        size_t after = strlen(form->after);
        if (length > before + after && strncasecmp(label, form->before, before) == 0 &&
            strcasecmp(label + length - after, form->after) == 0)
            return form;
    }
    return NULL;
}

static bool read_by_form(struct bin *bin, const struct form *form, struct error *error) {
    char digits[BIN_LABEL];
    string_format(digits, sizeof digits, "%s", bin->label + strlen(form->before));
    digits[strlen(digits) - strlen(form->after)] = '\0';
    uint64_t number;
    if (!parse_whole(digits, form->meaning == LESS_THAN, LARGEST_END, &number, error))
        return FAIL(error, STATUS_BAD_INPUT, "bin '%s': %s", bin->label, error->text);
    bool open = form->meaning == AT_LEAST || form->meaning == MORE_THAN;
    bin->more_than = form->meaning == MORE_THAN;
    bin->low = open ? (int64_t)number + bin->more_than : 0;
    bin->high = open ? BIN_OPEN : (int64_t)number - (form->meaning == LESS_THAN);
    return true;
}

/* Keeps the label without the blanks around it, and on one line. */
static bool copy_label(struct bin *bin, const char *text, size_t length, struct error *error) {
    const char *start = MIN(skip_blanks(text), text + length);
    const char *end = start;
    for (const char *c = start; c < text + length; c = skip_blanks(c + 1))
        end = c + 1;
    if (end == start)
        return FAIL(error, STATUS_BAD_INPUT, "a bin is blank; write bins such as 0-5, 6 or 7+");
    if (end - start >= TYPED_LABEL)
        return FAIL(error, STATUS_BAD_INPUT,
                    "bin '%.*s' is too long; write bins such as 0-5, 6 or 7+, joined by commas",
                    (int)MIN(end - start, 80), start);
    for (char *to = bin->label; start < end; start++)
        *to++ = strchr("\t\r\n", *start) ? ' ' : *start;
    return true;
}

static bool read_bin(struct bin *bin, struct error *error) {
    if (names_equal(bin->label, "unsolvable") || names_equal(bin->label, "none") ||
        names_equal(bin->label, "unknown"))
        return FAIL(error, STATUS_BAD_INPUT,
                    "leave out the bin '%s': puzzlestat adds it to every scheme that needs it",
                    bin->label);
    if (!label_is_range(bin->label))
        return FAIL(error, STATUS_BAD_INPUT, "'%s' is not a bin such as 0-5, 6, 7+ or +20%s",
                    bin->label,
                    label_is_auto(bin->label) ? "; auto:K cannot be mixed with other bins" : "");
    const struct form *form = find_form(bin->label);
    if (form)
        return read_by_form(bin, form, error);
    uint64_t low;
    uint64_t high;
    if (!parse_range(bin->label, 0, LARGEST_END, &low, &high, error))
        return FAIL(error, STATUS_BAD_INPUT, "bin %s", error->text);
    bin->low = (int64_t)low;
    bin->high = (int64_t)high;
    return true;
}

static bool ends_before(const struct bin *a, const struct bin *b) {
    return a->high != BIN_OPEN && a->high < b->low;
}

static bool check_order(const struct scheme *scheme, const struct bin *bin, struct error *error) {
    for (const struct bin *earlier = scheme->bin; earlier < bin; earlier++) {
        if (ends_before(earlier, bin))
            continue;
        if (ends_before(bin, earlier))
            return FAIL(error, STATUS_BAD_INPUT,
                        "bins '%s' and '%s' run backward; list the shortest lengths first",
                        earlier->label, bin->label);
        if (bin->high == BIN_OPEN && bin->low == earlier->high)
            return FAIL(
                error, STATUS_BAD_INPUT,
                "bins '%s' and '%s' overlap: both hold length %s; write the last bin as %s+ or +%s",
                earlier->label, bin->label, DIGITS(bin->low), DIGITS(bin->low + 1),
                DIGITS(bin->low));
        return FAIL(error, STATUS_BAD_INPUT, "bins '%s' and '%s' overlap: both hold length %s",
                    earlier->label, bin->label, DIGITS(MAX(earlier->low, bin->low)));
    }
    return true;
}

static bool add_bin(struct scheme *scheme, const char *text, size_t length, struct error *error) {
    if (scheme->count == VALUE_BIN_LIMIT)
        return FAIL(error, STATUS_BAD_INPUT, "too many bins; the limit is %d", VALUE_BIN_LIMIT);
    struct bin *bin = &scheme->bin[scheme->count++];
    *bin = (struct bin){.kind = BIN_VALUES};
    return copy_label(bin, text, length, error) && read_bin(bin, error) &&
           check_order(scheme, bin, error);
}

static void start_scheme(struct scheme *scheme) {
    scheme->kind = SCHEME_FIXED;
    scheme->line = 0;
    scheme->wanted = 0;
    scheme->count = 0;
}

/* What follows the word "auto", or NULL. */
static const char *after_auto(const char *text) {
    text = skip_blanks(text);
    return strncasecmp(text, "auto", strlen("auto")) == 0 ? skip_blanks(text + strlen("auto"))
                                                          : NULL;
}

bool label_is_auto(const char *text) {
    const char *rest = after_auto(text);
    return rest && (*rest == ':' || *rest == '\0');
}

bool label_is_range(const char *text) {
    text = skip_blanks(text);
    return strspn(text, "0123456789+-") > 0 || find_form(text);
}

static bool read_auto(struct scheme *scheme, const char *text, struct error *error) {
    const char *rest = after_auto(text);
    if (!rest || *rest != ':' || *skip_blanks(rest + 1) == '\0')
        return FAIL(error, STATUS_BAD_INPUT, "auto needs a number of bins, such as auto:5");
    uint64_t wanted;
    if (!parse_whole(skip_blanks(rest + 1), 1, VALUE_BIN_LIMIT, &wanted, error))
        return FAIL(error, STATUS_BAD_INPUT, "auto:K needs a number of bins: %s", error->text);
    scheme->kind = SCHEME_AUTO;
    scheme->wanted = wanted;
    return true;
}

bool scheme_parse(struct scheme *scheme, const char *const *labels, size_t count, size_t *blame,
                  struct error *error) {
    start_scheme(scheme);
    *blame = 0;
    if (count == 0)
        return FAIL(error, STATUS_BAD_INPUT, "a scheme needs at least one bin");
    if (count == 1 && label_is_auto(labels[0]))
        return read_auto(scheme, labels[0], error);
    for (size_t i = 0; i < count; i++) {
        *blame = i;
        if (!add_bin(scheme, labels[i], strlen(labels[i]), error))
            return false;
    }
    return true;
}

/* They may stand in brackets, as when copied from a config. */
static bool add_joined_bins(struct scheme *scheme, const char *text, struct error *error) {
    const char *end = text + strlen(text);
    if (text[0] == '[' && end[-1] == ']') {
        text++;
        end--;
    }
    for (;;) {
        size_t length = MIN(strcspn(text, ","), (size_t)(end - text));
        if (!add_bin(scheme, text, length, error))
            return false;
        if (text + length == end)
            return true;
        text += length + 1;
    }
}

bool scheme_parse_option(struct scheme *scheme, const char *text, const struct named_bins *named,
                         struct error *error) {
    start_scheme(scheme);
    if (after_auto(text))
        return read_auto(scheme, text, error);
    if (label_is_range(text) || strpbrk(text, "[,"))
        return add_joined_bins(scheme, text, error);
    const char *names[NAMED_LIMIT + 1];
    size_t count = 0;
    for (; named && count < NAMED_LIMIT && named[count].name; count++)
        names[count] = named[count].name;
    names[count] = PER_VALUE_NAME;
    size_t which;
    if (!names_choose("bin scheme", text, names, count + 1, &which, error))
        return false;
    if (which < count)
        return add_joined_bins(scheme, named[which].labels, error);
    scheme->kind = SCHEME_PER_VALUE;
    return true;
}

static void append_range(struct text *out, const struct bin *bin, const char *unit) {
    bool singular = false;
    if (bin->more_than) {
        text_printf(out, "more than %s ", DIGITS(bin->low - 1));
    } else if (bin->high == BIN_OPEN) {
        text_printf(out, "%s or more ", DIGITS(bin->low));
    } else if (bin->high == bin->low) {
        text_printf(out, "exactly %s ", DIGITS(bin->low));
        singular = bin->low == 1;
    } else {
        text_printf(out, "between %s and %s ", DIGITS(bin->low), DIGITS(bin->high));
    }
    /* The first word that ends in "s" is the plural: "moves of circling". */
    for (const char *letter = unit; *letter; letter++)
        if (singular && letter[0] == 's' && (letter[1] == ' ' || !letter[1]))
            singular = false;
        else
            text_append(out, letter, 1);
}

/* "0 or more moves" would be a strange way to say that a puzzle can be solved. */
static bool is_every_solution(const struct measure *measure, const struct bin *bin) {
    return strcmp(bin->label, "solved") == 0 && measure->none &&
           strcmp(measure->none, "unsolvable") == 0;
}

static void bin_subject(struct text *out, const struct measure *measure, const struct bin *bin) {
    text_printf(out, "The probability of a %s with ", measure->sentence_subject);
    if (is_every_solution(measure, bin))
        text_puts(out, "a solution");
    else if (bin->kind == BIN_VALUES)
        append_range(out, bin, measure->sentence_unit);
    else if (bin->kind == BIN_UNKNOWN)
        text_puts(out, "an unknown outcome");
    else if (measure->sentence_none)
        text_puts(out, measure->sentence_none);
    else
        text_printf(out, "no value printed for %s", measure->name);
}

/* The assignment has four decimals. A small share gets more, so that rounding leaves two digits.
 * format_fixed does the same for a share that would round to 0. */
static int decimals_for(double share) {
    bool is_rounded = fabs(1e4 * share - round(1e4 * share)) > 1e-9;
    return is_rounded && share >= 5e-5 && share < 1e-3 ? decimals_to_show(share / 10, 4) : 4;
}

/* A sample in which a bin is empty, or full, does not show that its share is 0, or 1. */
void bin_sentence(struct text *out, const struct measure *measure, const struct bin *bin,
                  const struct bin_finding *found) {
    bin_subject(out, measure, bin);
    const char *drawn = GROUPED(found->total);
    const char *confidence = CONFIDENCE(found->confidence);
    double share = found->total > 0 ? ratio_of(found->count, found->total) : 0;
    if (found->total == 0)
        text_puts(out, " is not known");
    else if (found->sampled && found->count == 0 && !isnan(found->limits.high))
        text_printf(out, " is at most %s (none seen in %s, at %s confidence%s)",
                    FIXED(found->limits.high, decimals_for(found->limits.high)), drawn, confidence,
                    found->at_least ? ", but the unknown ones may belong here" : "");
    else if (found->sampled && found->count == found->total && !isnan(found->limits.low))
        text_printf(out, " is at least %s (all of %s, at %s confidence)",
                    FIXED(found->limits.low, 4), drawn, confidence);
    else
        text_printf(out, " is %s%s", found->at_least ? "at least " : "",
                    FIXED(share, decimals_for(share)));
}
