/* 1,320 may be a count or a percentage, and so may 13. A row is read in the way that adds up. */
#include "table/sample_numbers.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/format.h"
#include "base/numbers.h"
#include "stats/judge.h"

/* A program that works in single precision is this far out, relatively. */
#define FLOAT_ERROR 2e-7

/* One reading of a row's cells. */
struct row_numbers {
    size_t bins;
    struct written_number number[PS_MAX_BINS];
    bool readable; /* every cell is a number */
    bool whole;    /* and all are whole */
    bool percent;  /* some have a percent sign */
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

bool sample_size_read(const char *text, uint64_t *size, struct error *error) {
    struct written_number number;
    if (!parse_cell(text, true, &number) || number.percent || number.value != floor(number.value) ||
        number.value < 1 || number.value > (double)PS_MAX_SAMPLE)
        return FAIL(error, STATUS_BAD_INPUT, "the size '%.80s' is not a whole number from 1 to %s",
                    text, GROUPED(PS_MAX_SAMPLE));
    *size = (uint64_t)number.value;
    return true;
}

/* An empty cell is 0, which the caller allows only if the row then adds up. */
static void read_cells(const struct sample_cells *cells, size_t bins, bool grouped,
                       struct row_numbers *numbers) {
    *numbers = (struct row_numbers){.bins = bins, .readable = true, .whole = true};
    for (size_t bin = 0; bin < bins; bin++) {
        struct written_number *number = &numbers->number[bin];
        if (*cells->cell[bin] && !parse_cell(cells->cell[bin], grouped, number))
            numbers->readable = false;
        numbers->whole &= numbers->readable && number->value == floor(number->value);
        numbers->percent |= number->percent;
        numbers->sum += number->value;
    }
}

static bool check_cells(const struct sample_cells *cells, size_t bins, struct error *error) {
    for (size_t bin = 0; bin < bins; bin++) {
        const char *text = cells->cell[bin];
        struct written_number number = {0};
        if (!*text && cells->size == 0)
            return FAIL(error, STATUS_BAD_INPUT, "bin %zu has no number; write 0 for an empty bin",
                        bin + 1);
        if (*text && !parse_cell(text, true, &number))
            return FAIL(error, STATUS_BAD_INPUT,
                        "bin %zu: '%.80s' is not a count, a share or a percentage", bin + 1, text);
        if (number.value < 0 || number.value > (double)PS_MAX_SAMPLE)
            return FAIL(error, STATUS_BAD_INPUT, "bin %zu: '%.80s' is %s", bin + 1, text,
                        number.value < 0 ? "negative" : "too large");
    }
    return true;
}

/* How far each number may be from the truth. Trailing zeros get dropped, so unless `alone`, each is
 * as fine as the finest in its row: in decimal places or in significant digits, whichever says
 * less. */
static void find_rounding(const struct row_numbers *numbers, bool alone, double *rounding) {
    int places = 0;
    int digits = 0;
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        places = MAX(places, numbers->number[bin].places);
        digits = MAX(digits, numbers->number[bin].digits);
    }
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        const struct written_number *number = &numbers->number[bin];
        int own = number->places + (alone ? 0 : digits - number->digits);
        int kept = number->value == 0 ? places : MIN(places, own);
        rounding[bin] = pow(10, -kept) / 2 + number->value * FLOAT_ERROR;
    }
}

static bool sums_to(const struct row_numbers *numbers, double whole) {
    double rounding[PS_MAX_BINS];
    double slack = 0;
    find_rounding(numbers, true, rounding);
    for (size_t bin = 0; bin < numbers->bins; bin++)
        slack += rounding[bin];
    return numbers->readable &&
           fabs(numbers->sum - whole) <= (whole == 1 && numbers->whole ? 0 : slack);
}

/* 1 for shares, 100 for percentages, and 0 if the numbers add up to neither. */
static double whole_of(const struct row_numbers *numbers) {
    if (!numbers->percent && sums_to(numbers, 1))
        return 1;
    return sums_to(numbers, 100) ? 100 : 0;
}

static void measure_error(const struct row_numbers *numbers, double whole,
                          const struct shares *census, struct reported_sample *sample) {
    sample->max_error = 0;
    for (size_t bin = 0; bin < numbers->bins; bin++)
        sample->max_error =
            fmax(sample->max_error, fabs(numbers->number[bin].value / whole - census->share[bin]));
    /* Doubles make 57.2% and 0.572 differ this much. */
    if (sample->max_error < 2 * DBL_EPSILON)
        sample->max_error = 0;
}

static bool take_counts(const struct row_numbers *numbers, const struct shares *census,
                        struct reported_sample *sample, struct error *error) {
    if (numbers->sum == 0)
        return FAIL(error, STATUS_BAD_INPUT, "the counts are all 0");
    if (numbers->sum > (double)PS_MAX_SAMPLE)
        return FAIL(error, STATUS_BAD_INPUT, "the counts add up to more than %s",
                    GROUPED(PS_MAX_SAMPLE));
    sample->size = (uint64_t)numbers->sum;
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        int64_t count = (int64_t)numbers->number[bin].value;
        sample->counts[bin] = (struct window){count, count};
    }
    measure_error(numbers, numbers->sum, census, sample);
    return true;
}

/* Returns whether some sample has these shares. If none has, notes whether they are the census's.
 */
static bool find_counts(const struct row_numbers *numbers, double whole, bool alone,
                        const struct shares *census, struct reported_sample *sample) {
    double rounding[PS_MAX_BINS];
    double size = (double)sample->size;
    bool same = true;
    find_rounding(numbers, alone, rounding);
    for (size_t bin = 0; bin < numbers->bins; bin++) {
        double share = numbers->number[bin].value / whole;
        double doubt = rounding[bin] / whole;
        sample->counts[bin] = (struct window){(int64_t)fmax(ceil((share - doubt) * size), 0),
                                              (int64_t)fmin(floor((share + doubt) * size), size)};
        same = same && fabs(share - census->share[bin]) <= doubt;
    }
    bool possible = windows_narrow(sample->counts, numbers->bins, sample->size);
    sample->copied = same && !possible;
    return possible;
}

static bool take_shares(const struct sample_cells *cells, const struct row_numbers *numbers,
                        double whole, const struct shares *census, struct reported_sample *sample,
                        struct error *error) {
    sample->size = cells->size;
    measure_error(numbers, whole, census, sample);
    if (find_counts(numbers, whole, false, census, sample) ||
        find_counts(numbers, whole, true, census, sample) || sample->copied)
        return true;
    for (size_t bin = 0; bin < numbers->bins; bin++)
        if (sample->counts[bin].low > sample->counts[bin].high)
            return FAIL(error, STATUS_BAD_INPUT,
                        "bin %zu: no count out of %s rounds to '%.80s'; is the size right?",
                        bin + 1, GROUPED(cells->size), cells->cell[bin]);
    return FAIL(error, STATUS_BAD_INPUT,
                "no counts that add up to %s round to these shares; is the size right?",
                GROUPED(cells->size));
}

static bool read_without_size(const struct sample_cells *cells, const struct row_numbers *decimal,
                              const struct row_numbers *grouped, const struct shares *census,
                              struct reported_sample *sample, struct error *error) {
    if (!grouped->whole || grouped->percent || cells->percent)
        return FAIL(error, STATUS_BAD_INPUT,
                    "shares need the sample's size; give a column called size, or --size");
    if (decimal->sum != grouped->sum && (decimal->whole || whole_of(decimal) > 0))
        return FAIL(error, STATUS_BAD_INPUT,
                    "the marks in these numbers could be decimal points or could group thousands; "
                    "give a column called size, or --size");
    return take_counts(grouped, census, sample, error);
}

bool sample_numbers_read(const struct sample_cells *cells, const struct shares *census,
                         struct reported_sample *sample, struct error *error) {
    struct row_numbers decimal;
    struct row_numbers grouped;
    if (!check_cells(cells, census->bins, error))
        return false;
    read_cells(cells, census->bins, false, &decimal);
    read_cells(cells, census->bins, true, &grouped);
    if (cells->size == 0)
        return read_without_size(cells, &decimal, &grouped, census, sample, error);
    bool percent = cells->percent || decimal.percent;
    if (!percent && decimal.whole && decimal.sum == (double)cells->size)
        return take_counts(&decimal, census, sample, error);
    double whole = whole_of(&decimal);
    if (whole > 0) {
        if (take_shares(cells, &decimal, whole, census, sample, error))
            return true;
        if (!decimal.whole || percent)
            return false;
    }
    if (!percent && grouped.whole && grouped.sum == (double)cells->size)
        return take_counts(&grouped, census, sample, error);
    if (!percent && grouped.whole)
        return FAIL(error, STATUS_BAD_INPUT, "the counts add up to %s, but the size is %s",
                    GROUPED((uint64_t)grouped.sum), GROUPED(cells->size));
    return FAIL(error, STATUS_BAD_INPUT, "the %s add up to %.10g, not to %s",
                percent ? "percentages" : "shares", decimal.sum, percent ? "100" : "1 or 100");
}
