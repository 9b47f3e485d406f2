/* Numbers as a reader wants them. */
#include "base/format.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NOTHING "–"
#define MINUS "−"

enum { TINY_DECIMALS = 41 }; /* enough for one member in 2^128 */

static char *copy(const char *string, char *text) {
    return string_format(text, NUMBER_TEXT, "%s", string);
}

char *format_power(const char *factor, int exponent, char text[NUMBER_TEXT]) {
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    int size = abs(exponent);
    bool bare = strcmp(factor, "1") == 0;
    return string_format(text, NUMBER_TEXT, "%s%s10%s%s%s%s", bare ? "" : factor, bare ? "" : "×",
                         exponent < 0 ? "⁻" : "", size >= 100 ? raised[size / 100 % 10] : "",
                         size >= 10 ? raised[size / 10 % 10] : "", raised[size % 10]);
}

/* A double cannot hold a half such as 0.50735, and may lie just below it. */
static double with_halves_up(double size) {
    return size * (1 + 4 * DBL_EPSILON);
}

/* Shows `size` to `decimals` places. If that would round it to 0 or to `whole`, it uses enough
 * places to show two digits of the difference. */
static char *format_places(double size, double whole, int decimals, char *text) {
    double gap = fmin(size, fabs(whole - size));
    if (gap > 0 && gap <= 0.500001 * pow(10, -decimals))
        decimals = MIN(size < whole / 2 ? TINY_DECIMALS : DBL_DIG + 1, 1 - (int)floor(log10(gap)));
    bool room = size * pow(10, decimals) < 1e13; /* for the nudge not to show */
    return string_format(text, NUMBER_TEXT, "%.*f", decimals, room ? with_halves_up(size) : size);
}

int decimals_to_show(double step, int least) {
    return step > 0 ? MAX(least, -(int)floor(log10(step))) : least;
}

char *format_fixed(double value, int decimals, char text[NUMBER_TEXT]) {
    if (!isfinite(value))
        return copy(NOTHING, text);
    if (value != 0 && fabs(value) < pow(10, 1 - TINY_DECIMALS))
        return string_format(text, NUMBER_TEXT, "%s%.1e", value < 0 ? MINUS : "", fabs(value));
    return string_format(text, NUMBER_TEXT, "%s%s", value < 0 ? MINUS : "",
                         format_places(fabs(value), 1, decimals, NUMBER_BUFFER));
}

char *format_rounded(double value, int digits, char text[NUMBER_TEXT]) {
    if (!isfinite(value))
        return copy(NOTHING, text);
    if (value == 0)
        return copy("0", text);
    char factor[NUMBER_TEXT];
    string_format(factor, sizeof factor, "%s%.*e", value < 0 ? MINUS : "", digits - 1,
                  with_halves_up(fabs(value)));
    char *mark = strchr(factor, 'e');
    int exponent = (int)strtol(mark + 1, NULL, 10);
    *mark = '\0';
    if (exponent < -6 || exponent > 8)
        return format_power(factor, exponent, text);
    return format_fixed(value, MAX(0, digits - 1 - exponent), text);
}

/* The fewest decimals, from `least`, that show `gap` to two digits if `least` would hide it. */
static int decimals_for(double gap, int least) {
    if (gap <= 0 || gap >= pow(10, -least))
        return least;
    return MIN(DBL_DIG, 1 - (int)floor(log10(gap)));
}

char *format_share(double value, double step, char text[NUMBER_TEXT]) {
    if (!isfinite(value))
        return copy(NOTHING, text);
    int decimals = step > 0 ? -(int)floor(log10(step)) : 0;
    if (value > 0 && value < 1e-3)
        return format_rounded(value, MAX(2, decimals + 1 + (int)floor(log10(value))), text);
    return format_fixed(value, MAX(decimals_for(1 - value, 4), value > 0 ? decimals : 0), text);
}

char *format_percent(double value, char text[NUMBER_TEXT]) {
    if (!isfinite(value))
        return copy(NOTHING, text);
    if (value <= 0 || value >= 1)
        return copy(value <= 0 ? "0%" : "100%", text);
    if (value < 1e-5 || value > 1 - 1e-5)
        return copy(value < 0.5 ? "<0.001%" : ">99.999%", text);
    int decimals = decimals_for(100 * fmin(value, 1 - value), 1);
    return string_format(text, NUMBER_TEXT, "%s%%",
                         format_places(100 * value, 100, decimals, NUMBER_BUFFER));
}

char *format_percent_and_error(double value, double error, char text[NUMBER_TEXT]) {
    if (!(error > 0))
        return format_percent(value, text);
    int decimals = MAX(1, -(int)floor(log10(100 * error)));
    return string_format(text, NUMBER_TEXT, "%s ±\u00a0%.*f%%",
                         format_places(100 * value, 100, decimals, NUMBER_BUFFER), decimals,
                         100 * error);
}

char *format_digits(double value, int digits, char text[NUMBER_TEXT]) {
    string_format(text, NUMBER_TEXT, "%.*g", digits, value);
    while (value != 1 && strcmp(text, "1") == 0)
        string_format(text, NUMBER_TEXT, "%.*g", ++digits, value);
    return text;
}

char *format_value_and_error(double value, double error, char text[NUMBER_TEXT]) {
    if (!(error > 0))
        return format_rounded(value, 2, text);
    int decimals = MAX(0, MIN(9, 1 - (int)floor(log10(error))));
    /* A value that rounds to zero at this many decimals is shown to one significant digit. */
    const char *centre =
        value != 0 && fabs(value) < pow(10, -decimals) ? ROUNDED(value, 1) : FIXED(value, decimals);
    return string_format(text, NUMBER_TEXT, "%s ±\u00a0%s", centre, FIXED(error, decimals));
}

char *format_setting(double value, char text[NUMBER_TEXT]) {
    size_t length = strlen(string_format(text, NUMBER_TEXT, "%.12f", value));
    while (text[length - 1] == '0')
        length--;
    text[text[length - 1] == '.' ? length - 1 : length] = '\0';
    return text;
}

char *format_p_value(double value, char text[NUMBER_TEXT]) {
    return value < 1e-12 ? copy("below 10⁻¹²", text) : format_rounded(value, 2, text);
}

char *format_amount(ps_count count, char text[NUMBER_TEXT]) {
    return count < AMOUNT_LIMIT ? copy(GROUPED(count), text)
                                : format_rounded((double)count, 4, text);
}

char *format_in_words(uint64_t count, char text[NUMBER_TEXT]) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    return copy(count < COUNT_OF(words) ? words[count] : GROUPED(count), text);
}

char *capitalise(char *string) {
    if (*string >= 'a' && *string <= 'z')
        *string = (char)(*string - 'a' + 'A');
    return string;
}

struct unit {
    double size;
    const char *name;
};

/* In the largest of the ascending `units` of which it is at least two. */
static char *format_in_units(double amount, const struct unit *units, size_t count, char *text) {
    const struct unit *unit = &units[count - 1];
    while (unit > units && amount < 2 * unit->size)
        unit--;
    amount /= unit->size;
    if (amount < 0.1)
        return string_format(text, NUMBER_TEXT, "under 0.1 %s", unit->name);
    return string_format(text, NUMBER_TEXT, "%.*f %s", amount < 9.95, amount, unit->name);
}

char *format_seconds(double seconds, char text[NUMBER_TEXT]) {
    static const struct unit units[] = {
        {1, "s"}, {60, "min"}, {3600, "h"}, {86400, "days"}, {31557600, "years"}};
    return format_in_units(seconds, units, COUNT_OF(units), text);
}

char *format_bytes(double bytes, char text[NUMBER_TEXT]) {
    static const struct unit units[] = {{1e3, "kB"}, {1e6, "MB"}, {1e9, "GB"}, {1e12, "TB"}};
    return format_in_units(bytes, units, COUNT_OF(units), text);
}
