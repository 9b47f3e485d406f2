/* 1,320 may be a count or a percentage, and so may 13. A row is read in the way that adds up. */
#include "marking/sample.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>

#include "base/encoding.h"
#include "base/format.h"
#include "base/numbers.h"

/* A program that works in single precision is this far out, relatively. */
#define FLOAT_ERROR 2e-7

/* One reading of a row's cells. */
struct row_numbers {
    size_t bins;
    struct written_number number[PS_MAX_BINS];
    bool readable; /* every cell is a number */
    bool whole;    /* and all are whole */
    bool percent;  /* some have a percent sign, or their headings do */
    bool blank;    /* some cell is empty, and counts as 0 */
    bool has_rest; /* as in struct sample_cells */
    double sum;
};

/* 1,320 or 1.320 or 1 320 or 1'320, for 1320. */
static bool parse_grouped(const char *text, struct written_number *number) {
    static const char digits[] = "0123456789";
    size_t length = strspn(text, digits);
    char mark = text[length];
    if (length == 0 || length > 3 || text[0] == '0' || !mark || !strchr(",. '", mark))
        return false;
    while (text[length] == mark && strspn(text + length + 1, digits) == 3)
        length += 4;
    char plain[NUMBER_TEXT];
    if (text[length] || length >= sizeof plain)
        return false;
    size_t kept = 0;
    for (size_t i = 0; i <= length; i++)
        if (text[i] != mark)
            plain[kept++] = text[i];
    return parse_written(plain, number);
}

static bool parse_cell(const char *text, bool grouped, struct written_number *number) {
    return (grouped && parse_grouped(text, number)) || parse_written(text, number);
}

bool is_sample_number(const char *text) {
    return parse_cell(text, true, &(struct written_number){0});
}

bool sample_refuse(struct sample *sample, const char *format, ...) {
    struct error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    error_set(&error, STATUS_BAD_INPUT, "%s", error.text);
    free(sample->cause);
    sample->cause = must_have(strdup(drop_broken_characters(error.text)));
    return false;
}

bool sample_read_size(struct sample *sample, const char *text) {
    struct written_number number;
    if (!parse_cell(text, true, &number) || number.percent || number.value != floor(number.value) ||
        number.value < 1 || number.value > (double)PS_MAX_SAMPLE)
        return sample_refuse(sample, "the size '%.80s' is not a whole number from 1 to %s", text,
                             GROUPED(PS_MAX_SAMPLE));
    sample->size = (uint64_t)number.value;
    return true;
}

static void read_cells(const struct sample_cells *cells, bool grouped,
                       struct row_numbers *numbers) {
    *numbers = (struct row_numbers){.bins = cells->bins,
                                    .readable = true,
                                    .whole = true,
                                    .percent = cells->percent,
                                    .has_rest = cells->has_rest};
    for (size_t bin = 0; bin < cells->bins - cells->has_rest; bin++) {
        struct written_number *number = &numbers->number[bin];
        numbers->blank |= !*cells->cell[bin];
        numbers->readable &= !*cells->cell[bin] || parse_cell(cells->cell[bin], grouped, number);
        numbers->whole &= numbers->readable && number->value == floor(number->value);
        numbers->percent |= number->percent;
        numbers->sum += number->value;
    }
}

/* The step between the values that a number could have been written with. Trailing zeros get
 * dropped, so unless `alone`, each is as fine as the finest in its row: in decimal places or in
 * significant digits, whichever says less. But a row may give more places only to its rare bins, as
 * in 0.3155, 0.00065 and 0.00000064, so no zeros are assumed beyond a share's fourth place. */
static void find_steps(const struct row_numbers *numbers, double whole, bool alone, double *step) {
    int assumed = whole == 1 ? 4 : 2;
    int places = 0;
    int digits = 0;
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        places = MAX(places, numbers->number[bin].places);
        digits = MAX(digits, numbers->number[bin].digits);
    }
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        const struct written_number *number = &numbers->number[bin];
        int padded = MIN(number->places + digits - number->digits, assumed);
        int own = alone ? number->places : MAX(number->places, padded);
        step[bin] = pow(10, -(number->value == 0 ? places : MIN(places, own)));
    }
}

/* Allows for each way in which people shorten shares, since a row does not say which it took.
 * Shares that add up to too little may have been cut off, not rounded. So may hundredths that add
 * up exactly, if the last is only what the others leave. A bare 0 or 1 is exact. */
static void find_shares(const struct row_numbers *numbers, double whole, bool alone,
                        struct rounded_share *shares) {
    double step[PS_MAX_BINS] = {0};
    size_t last = numbers->bins - 1;
    find_steps(numbers, whole, alone, step);
    bool too_little = numbers->sum < whole * (1 - 1e-9);
    bool remainder = !too_little && numbers->sum < whole * (1 + 1e-9) && step[last] > whole / 101;
    for (size_t bin = 0; bin <= last; bin++) {
        double value = numbers->number[bin].value / whole;
        double half = whole == 1 && step[bin] >= 1 ? 0 : step[bin] / whole / 2;
        double noise = value * FLOAT_ERROR;
        /* Floating point can even cut 0.57 off at 0.56. */
        bool whole_step = too_little || (remainder && alone);
        double above = whole_step ? 2 * half + noise : remainder ? 1.999 * half : half + noise;
        shares[bin] = (struct rounded_share){value, value - half - noise, value + above};
    }
    if (remainder || numbers->has_rest)
        shares[last] = (struct rounded_share){shares[last].value, 0, 1};
}

/* An empty cell may hide a small share, so with one the sum must be exact. */
static bool sums_to(const struct row_numbers *numbers, double whole) {
    struct rounded_share shares[PS_MAX_BINS];
    struct rounded_share sum = {0};
    find_shares(numbers, whole, true, shares);
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        sum.low += shares[bin].low;
        sum.high += shares[bin].high;
    }
    return numbers->readable && numbers->sum > 0 && sum.low <= 1 && sum.high >= 1 &&
           (!numbers->blank || fabs(numbers->sum / whole - 1) < FLOAT_ERROR);
}

/* 1 for shares, 100 for percentages, and 0 if the numbers add up to neither. */
static double whole_of(const struct row_numbers *numbers) {
    if (!numbers->percent && sums_to(numbers, 1))
        return 1;
    return sums_to(numbers, 100) ? 100 : 0;
}

void census_cells_read(const struct sample_cells *cells, double total,
                       struct rounded_share *shares) {
    struct row_numbers decimal;
    struct row_numbers grouped;
    read_cells(cells, false, &decimal);
    read_cells(cells, true, &grouped);
    /* Wrong percentages may add up to a little over 100, but hardly to 150. Yet 1.000 among zeros
     * is a share, and no thousand. */
    bool too_large = grouped.sum > 150 && whole_of(&decimal) == 0;
    if (grouped.whole && !grouped.percent && (grouped.sum == total || too_large)) {
        for (size_t bin = 0; bin < grouped.bins; bin++) {
            double share = grouped.number[bin].value / total;
            shares[bin] = (struct rounded_share){share, share, share};
        }
        return;
    }
    find_shares(&decimal, decimal.percent || decimal.sum > 10 ? 100 : 1, false, shares);
}

static void measure_error(struct sample *sample, const struct row_numbers *numbers, double whole,
                          const struct shares *census) {
    for (size_t bin = 0; bin < numbers->bins - numbers->has_rest; bin++) {
        double error = fabs(numbers->number[bin].value / whole - census->share[bin]);
        /* Doubles make 57.2% and 0.572 differ by less than this. */
        if (error >= 2 * DBL_EPSILON)
            sample->max_error = fmax(sample->max_error, error);
    }
}

static bool take_counts(struct sample *sample, const struct row_numbers *numbers,
                        const struct shares *census) {
    if (numbers->sum > (double)PS_MAX_SAMPLE)
        return sample_refuse(sample, "the counts add up to more than %s", GROUPED(PS_MAX_SAMPLE));
    sample->size = (uint64_t)numbers->sum;
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        int64_t count = (int64_t)numbers->number[bin].value;
        sample->counts[bin] = (struct window){count, count};
    }
    measure_error(sample, numbers, numbers->sum, census);
    return true;
}

/* Returns whether some sample has these shares. If none has, notes whether they are the census's.
 */
static bool find_counts(struct sample *sample, const struct row_numbers *numbers, double whole,
                        bool alone, const struct shares *census) {
    struct rounded_share shares[PS_MAX_BINS];
    double size = (double)sample->size;
    bool same = true;
    find_shares(numbers, whole, alone, shares);
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        struct rounded_share share = shares[bin];
        sample->counts[bin] = (struct window){(int64_t)fmax(ceil(share.low * size), 0),
                                              (int64_t)fmin(floor(share.high * size), size)};
        same = same && share_allows(share, census->share[bin], 0);
    }
    bool possible = windows_narrow(sample->counts, numbers->bins, sample->size);
    sample->copied = same && !possible;
    return possible;
}

static bool take_shares(struct sample *sample, const struct row_numbers *numbers, double whole,
                        const struct shares *census) {
    measure_error(sample, numbers, whole, census);
    return find_counts(sample, numbers, whole, false, census) ||
           find_counts(sample, numbers, whole, true, census) || sample->copied ||
           sample_refuse(sample, "no sample of size %s gives these shares; is the size right?",
                         GROUPED(sample->size));
}

/* "Bin 4" would be taken for the bin that is labelled 4. */
static const char *bin_place(size_t bin, char text[NUMBER_TEXT]) {
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    size_t place = bin + 1;
    bool regular = place % 10 > 3 || place % 100 / 10 == 1;
    return string_format(text, NUMBER_TEXT, "the %zu%s bin", place,
                         endings[regular ? 0 : place % 10]);
}

static bool check_cells(struct sample *sample, const struct sample_cells *cells) {
    for (size_t bin = 0; bin < cells->bins - cells->has_rest; bin++) {
        const char *text = cells->cell[bin];
        struct written_number number = {0};
        if (*text && !parse_cell(text, true, &number))
            return sample_refuse(sample,
                                 "%s has '%.80s', which is not a count, a share or a percentage",
                                 bin_place(bin, NUMBER_BUFFER), text);
        if (number.value < 0 || number.value > (double)PS_MAX_SAMPLE)
            return sample_refuse(sample, "%s has '%.80s', which is %s",
                                 bin_place(bin, NUMBER_BUFFER), text,
                                 number.value < 0 ? "negative" : "too large");
    }
    return true;
}

bool sample_read(struct sample *sample, const struct sample_cells *cells) {
    static const char size_advice[] = "give it with --size, or in a column headed 'size'";
    struct shares census;
    struct row_numbers decimal;
    struct row_numbers grouped;
    shares_init(&census, sample->census, sample->bins);
    sample->counts = allocate(sample->bins, sizeof *sample->counts);
    if (!check_cells(sample, cells))
        return false;
    read_cells(cells, false, &decimal);
    read_cells(cells, true, &grouped);
    double size = (double)sample->size;
    double whole = whole_of(&decimal);
    bool counts = grouped.whole && !grouped.percent;
    if (grouped.sum == 0)
        return sample_refuse(sample, "the numbers are all 0");
    if (decimal.whole && !decimal.percent && decimal.sum == size)
        return take_counts(sample, &decimal, &census);
    if (counts && grouped.sum == size)
        return take_counts(sample, &grouped, &census);
    /* Out of 100, counts that miss the size are a slip rather than rounded percentages. */
    if (size > 0 && whole > 0 && !(counts && decimal.whole && size == whole))
        return take_shares(sample, &decimal, whole, &census);
    for (size_t bin = 0; grouped.blank; bin++)
        if (!*cells->cell[bin])
            return sample_refuse(sample, "%s has no number; write 0 for an empty bin",
                                 bin_place(bin, NUMBER_BUFFER));
    if (size > 0 && counts)
        return sample_refuse(sample, "the counts add up to %s, but the size is %s",
                             GROUPED((uint64_t)grouped.sum), GROUPED(sample->size));
    if (size > 0)
        return sample_refuse(sample, "the %s add up to %.10g, not to %s",
                             decimal.percent ? "percentages" : "shares", decimal.sum,
                             decimal.percent ? "100" : "1 or 100");
    if (!counts)
        return sample_refuse(sample, "shares need the sample's size; %s", size_advice);
    if (decimal.sum != grouped.sum && (decimal.whole || whole > 0))
        return sample_refuse(sample,
                             "the points or commas in these numbers could mark decimals or "
                             "thousands, and the sample size would tell which; %s",
                             size_advice);
    sample->size_in_doubt = whole > 0;
    return take_counts(sample, &grouped, &census);
}

void sample_free(struct sample *sample) {
    free(sample->name);
    free(sample->counts);
    free(sample->cause);
}
