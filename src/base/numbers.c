/* One scanner reads every number into decimal digits and a power of ten, so that whole numbers
 * stay exact and nothing passes through the locale. */
#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* More than a double or a uint64_t can tell apart, and few enough for a ps_count. */
enum { KEPT_DIGITS = 36, EXPONENT_LIMIT = 100000000 };

/* digits x 10^exponent */
struct decimal {
    ps_count digits;
    long exponent;
    int kept;       /* significant digits in `digits` */
    bool rounded;   /* digits other than 0 were dropped */
    bool negative;  /* it had a minus sign */
    bool grouped;   /* it had thousands commas */
    bool ambiguous; /* such as 1.000, which is a thousand in much of the world */
};

/* What a comma between digits means. */
enum comma { COMMA_GROUPS, COMMA_IS_POINT };

#define MINUS_SIGN "\u2212"

static size_t count_digits(const char *text) {
    return strspn(text, "0123456789");
}

static bool skip(const char **cursor, const char *word) {
    size_t length = strlen(word);
    if (strncmp(*cursor, word, length) != 0)
        return false;
    *cursor += length;
    return true;
}

static bool skip_any(const char **cursor, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (skip(cursor, words[i]))
            return true;
    return false;
}

const char *skip_blanks(const char *text) {
    static const char *const blanks[] = {" ", "\t", "\r", "\n", "\u00a0", "\u2009", "\u202f"};
    while (skip_any(&text, blanks, COUNT_OF(blanks)))
        continue;
    return text;
}

static bool at_end(const char *cursor) {
    return *skip_blanks(cursor) == '\0';
}

/* Appends a run of digits, in which single underscores may stand. Returns how many it read. */
static size_t scan_digits(const char **cursor, struct decimal *number, bool fraction) {
    size_t count = 0;
    for (; is_digit(**cursor); count++) {
        int digit = *(*cursor)++ - '0';
        if (number->kept < KEPT_DIGITS) {
            number->digits = number->digits * 10 + digit;
            number->kept += number->digits > 0;
            number->exponent -= fraction;
        } else {
            number->rounded |= digit != 0;
            number->exponent += !fraction;
        }
        if (**cursor == '_' && is_digit((*cursor)[1]))
            ++*cursor;
    }
    return count;
}

static bool scan_exponent(const char **cursor, struct decimal *number) {
    const char *at = *cursor;
    if (!skip(&at, "e") && !skip(&at, "E"))
        return false;
    bool negative = !skip(&at, "+") && skip(&at, "-");
    if (!is_digit(*at))
        return false;
    long exponent = 0;
    for (; is_digit(*at); at++)
        exponent = MIN(exponent * 10 + (*at - '0'), EXPONENT_LIMIT);
    number->exponent += negative ? -exponent : exponent;
    *cursor = at;
    return true;
}

static bool scan_decimal(const char **cursor, enum comma comma, struct decimal *number) {
    const char *at = skip_blanks(*cursor);
    *number = (struct decimal){0};
    number->negative = !skip(&at, "+") && (skip(&at, "-") || skip(&at, MINUS_SIGN));
    bool could_lead_groups = *at != '0' && count_digits(at) >= 1 && count_digits(at) <= 3;
    size_t whole = scan_digits(&at, number, false);
    while (comma == COMMA_GROUPS && could_lead_groups && *at == ',' && count_digits(at + 1) == 3) {
        at++;
        scan_digits(&at, number, false);
        number->grouped = true;
    }
    size_t fraction = 0;
    if ((*at == '.' || (comma == COMMA_IS_POINT && *at == ',')) && is_digit(at[1])) {
        at++;
        fraction = scan_digits(&at, number, true);
    }
    bool scaled = scan_exponent(&at, number);
    if (number->digits == 0)
        number->exponent = 0;
    number->ambiguous = could_lead_groups && fraction == 3 && !scaled;
    *cursor = at;
    return whole + fraction > 0;
}

/* With no decimal point in its text, strtod is the same in every locale. */
static double to_double(const struct decimal *number) {
    char text[2 * PS_COUNT_TEXT];
    string_format(text, sizeof text, "%se%ld", DIGITS(number->digits), number->exponent);
    double value = strtod(text, NULL);
    return number->negative && value > 0 ? -value : value;
}

static bool to_whole(struct decimal number, const char *text, uint64_t least, uint64_t most,
                     uint64_t *value, struct error *error) {
    if (number.ambiguous)
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.80s' is not a whole number; to group thousands, write 1_000", text);
    for (; number.exponent < 0 && number.digits % 10 == 0; number.exponent++)
        number.digits /= 10;
    for (; number.exponent > 0 && number.digits <= UINT64_MAX; number.exponent--)
        number.digits *= 10;
    if (number.exponent < 0 || (number.rounded && number.digits <= UINT64_MAX))
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' is not a whole number", text);
    if (number.negative && number.digits > 0)
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' is negative; the least allowed is %s", text,
                    GROUPED(least));
    if (number.digits < least || number.digits > most)
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' is too %s; the range is %s to %s", text,
                    number.digits < least ? "small" : "large", GROUPED(least), GROUPED(most));
    *value = (uint64_t)number.digits;
    return true;
}

bool parse_whole(const char *text, uint64_t least, uint64_t most, uint64_t *value,
                 struct error *error) {
    const char *cursor = text;
    struct decimal number;
    if (!scan_decimal(&cursor, COMMA_GROUPS, &number) || !at_end(cursor))
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.80s' is not a whole number, such as 1000, 1_000 or 1e3", text);
    return to_whole(number, text, least, most, value, error);
}

bool parse_range(const char *text, uint64_t least, uint64_t most, uint64_t *first, uint64_t *last,
                 struct error *error) {
    static const char *const dashes[] = {"-",      "..",     "to",     "\u2010",   "\u2011",
                                         "\u2012", "\u2013", "\u2014", MINUS_SIGN, "\u2026"};
    const char *cursor = text;
    struct decimal low;
    bool readable = scan_decimal(&cursor, COMMA_GROUPS, &low);
    struct decimal high = low;
    cursor = skip_blanks(cursor);
    bool two_ends = skip_any(&cursor, dashes, COUNT_OF(dashes));
    if (!readable || (two_ends && !scan_decimal(&cursor, COMMA_GROUPS, &high)) || !at_end(cursor))
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.80s' is neither a whole number nor a range such as 1-20", text);
    if (!two_ends && low.grouped)
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.80s' could be one number or a list; write one number without commas, or a "
                    "range such as 1-20",
                    text);
    if (!to_whole(low, text, least, most, first, error) ||
        !to_whole(high, text, least, most, last, error))
        return false;
    if (*first > *last)
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' runs backward; write %s-%s", text,
                    DIGITS(*last), DIGITS(*first));
    return true;
}

bool parse_share(const char *text, double least, double most, double *value, struct error *error) {
    const char *cursor = text;
    struct decimal number;
    bool readable = scan_decimal(&cursor, COMMA_IS_POINT, &number);
    cursor = skip_blanks(cursor);
    bool percent = skip(&cursor, "%");
    if (!readable || !at_end(cursor))
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' is not a share, such as 0.95 or 95%%", text);
    double as_written = to_double(&number);
    number.exponent -= 2;
    double as_percent = to_double(&number);
    double share = percent ? as_percent : as_written;
    if (share >= least && share <= most) {
        *value = share;
        return true;
    }
    if (!percent && as_written >= 1 && as_percent >= least && as_percent <= most)
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' is too large; write %.15g or %.15g%%", text,
                    as_percent, as_written);
    return FAIL(error, STATUS_BAD_INPUT, "'%.80s' is too %s; the range is %.15g to %.15g", text,
                share < least ? "small" : "large", least, most);
}

bool parse_written(const char *text, struct written_number *written) {
    struct decimal number;
    if (!scan_decimal(&text, COMMA_IS_POINT, &number))
        return false;
    text = skip_blanks(text);
    *written = (struct written_number){.value = to_double(&number),
                                       .places = (int)-number.exponent,
                                       .digits = number.kept,
                                       .percent = skip(&text, "%")};
    return at_end(text);
}

/* The seconds in the unit at the cursor, or 0 if there is none. */
static double scan_time_unit(const char **cursor) {
    static const struct {
        const char *spellings[5]; /* longest first */
        double seconds;
    } units[] = {
        {{"seconds", "second", "secs", "sec", "s"}, 1},
        {{"minutes", "minute", "mins", "min", "m"}, 60},
        {{"hours", "hour", "hrs", "hr", "h"}, 3600},
        {{"days", "day", "d"}, 86400},
    };
    *cursor = skip_blanks(*cursor);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        for (size_t j = 0; j < COUNT_OF(units[i].spellings) && units[i].spellings[j]; j++)
            if (skip(cursor, units[i].spellings[j]))
                return units[i].seconds;
    return 0;
}

/* 90, 30m or 1h30m. */
static bool scan_units(const char *text, double *total) {
    const char *cursor = text;
    double previous_unit = INFINITY;
    *total = 0;
    do {
        bool first = cursor == text;
        struct decimal number;
        bool readable = scan_decimal(&cursor, COMMA_IS_POINT, &number) && !number.negative;
        double unit = scan_time_unit(&cursor);
        if (unit == 0 && first && at_end(cursor))
            unit = 1;
        if (!readable || unit == 0 || unit >= previous_unit)
            return false;
        *total += to_double(&number) * unit;
        previous_unit = unit;
    } while (!at_end(cursor));
    return true;
}

/* M:S, H:M:S, D-H, D-H:M or D-H:M:S. */
static bool scan_clock(const char *text, double *total) {
    static const double units[] = {86400, 3600, 60, 1};
    const char *cursor = skip_blanks(text);
    bool has_days = cursor[count_digits(cursor)] == '-';
    size_t place = has_days ? 0 : strchr(cursor, ':') != strrchr(cursor, ':') ? 1 : 2;
    size_t first = place;
    *total = 0;
    do {
        struct decimal number = {0};
        if (place == COUNT_OF(units) || scan_digits(&cursor, &number, false) == 0)
            return false;
        *total += to_double(&number) * units[place++];
    } while (skip(&cursor, place == 1 ? "-" : ":"));
    return place > first + 1 && at_end(cursor);
}

bool parse_duration(const char *text, double *seconds, struct error *error) {
    const double century = 100 * 365.25 * 86400;
    double total;
    if (!scan_units(text, &total) && !scan_clock(text, &total))
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%.80s' is not a time, such as 90s, 30m, 1h30m, 2d or 01:30:00", text);
    if (total <= 0 || total > century)
        return FAIL(error, STATUS_BAD_INPUT, "'%.80s' must be more than 0 and under a century",
                    text);
    *seconds = total;
    return true;
}
