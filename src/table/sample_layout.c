/* A header is optional, and may be in any language, so most of this goes by where numbers stand. */
#include "table/sample_layout.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "table/sample_numbers.h"

static const char *const name_headings[] = {"name",  "student", "studentname", "fullname",
                                            "pupil", "sample",  "group",       NULL};
static const char *const size_headings[] = {"size",    "samplesize", "n",     "draws",
                                            "samples", "trials",     "total", NULL};
static const char *const serial_headings[] = {"", "id", "studentid", "no", "nr", "number", NULL};

/* Compares letters, digits and all that is beyond ASCII. */
static bool is_word(const char *text, const char *word) {
    for (; *text; text++) {
        int c = (unsigned char)*text;
        if ((c >= 0x80 || isalnum(c)) && tolower(c) != *word++)
            return false;
    }
    return *word == '\0';
}

bool is_one_of(const char *text, const char *const *words) {
    while (*words && !is_word(text, *words))
        words++;
    return *words != NULL;
}

static size_t find_heading(const struct table *table, size_t row, const char *const *headings) {
    for (; row != NOT_IN_TABLE && *headings; headings++)
        for (size_t column = 0; column < table->rows[row].count; column++)
            if (is_word(table_cell(table, row, column), *headings))
                return column;
    return NOT_IN_TABLE;
}

/* Such as 0-3, 7+ or >6: it has a digit, and a sign that no slip in a number would give. */
static bool is_range(const char *text) {
    return strpbrk(text, "0123456789") && (strpbrk(text, "-+<>") || strstr(text, "\u2013") ||
                                           strstr(text, "\u2264") || strstr(text, "\u2265"));
}

enum row_kind {
    ROW_TITLE,
    ROW_LABELS,   /* wide enough for a header */
    ROW_HEADER,   /* it has a heading that we know */
    ROW_COUNTING, /* 0,1,2,3: a header, unless there has been one */
    ROW_SAMPLE,
};

/* Bins may be labelled with numbers, as in "0-3,4,5,6+" or "0,1,2,3". A row with a slip among its
 * numbers must still count as a sample, or it would vanish. */
static enum row_kind kind_of(const struct table *table, size_t row, size_t bins) {
    size_t full = 0;
    size_t numbers = 0;
    size_t rising = 0; /* numbers that are one more than the last */
    bool ranges = false;
    struct written_number last = {.value = NAN};
    for (size_t column = 0; column < table->rows[row].count; column++) {
        const char *text = table_cell(table, row, column);
        double next = last.value + 1;
        full += *text != '\0';
        if (is_sample_number(text)) {
            numbers++;
            rising += parse_written(text, &last) && last.value == next;
        } else {
            ranges = ranges || is_range(text);
        }
    }
    if (full >= MAX(bins, 2) && (find_heading(table, row, name_headings) != NOT_IN_TABLE ||
                                 find_heading(table, row, size_headings) != NOT_IN_TABLE))
        return ROW_HEADER;
    if (numbers >= MAX(bins, 3) && rising + 1 == numbers)
        return ROW_COUNTING;
    bool labels = numbers < bins && ranges;
    if (numbers >= MIN(bins, 2) && !labels)
        return ROW_SAMPLE;
    return full >= bins ? ROW_LABELS : ROW_TITLE;
}

static bool find_header(const struct table *table, size_t bins, struct sample_layout *layout,
                        struct error *error) {
    size_t row = 0;
    for (enum row_kind kind = ROW_TITLE; row < table->count && kind != ROW_HEADER; row++) {
        kind = kind_of(table, row, bins);
        if (kind == ROW_SAMPLE || (kind == ROW_COUNTING && layout->header != NOT_IN_TABLE))
            break;
        layout->header_in_doubt |= kind == ROW_COUNTING;
        if (kind != ROW_TITLE)
            layout->header = row;
    }
    if (row == table->count)
        return FAIL(error, STATUS_BAD_INPUT,
                    "%s has no samples; each row needs a name and %zu numbers, with commas, "
                    "semicolons or tabs between",
                    table->name, bins);
    layout->first_row = layout->header == NOT_IN_TABLE ? row : layout->header + 1;
    return true;
}

/* Each column's numbers less its cells of text. Rows without a number, such as notes, have no say.
 */
static void weigh_columns(const struct table *table, const struct sample_layout *layout,
                          int *weight) {
    for (size_t row = layout->first_row; row < table->count; row++) {
        size_t count = MIN(table->rows[row].count, layout->width);
        bool numeric = false;
        for (size_t column = 0; column < count && !numeric; column++)
            numeric = is_sample_number(table_cell(table, row, column));
        for (size_t column = 0; numeric && column < count; column++) {
            const char *text = table_cell(table, row, column);
            if (*text)
                weight[column] += is_sample_number(text) ? 1 : -1;
        }
    }
}

/* Whether the other columns of the first sample are shares, or counts that add up to this one. */
static bool holds_sizes(const struct table *table, size_t row, const size_t *columns,
                        size_t count) {
    uint64_t size;
    double sum = 0;
    if (!sample_size_read(table_cell(table, row, columns[0]), &size, &(struct error){0}))
        return false;
    for (size_t i = 1; i < count; i++) {
        const char *text = table_cell(table, row, columns[i]);
        struct written_number number = {0};
        uint64_t whole;
        if (sample_size_read(text, &whole, &(struct error){0}))
            sum += (double)whole;
        else if (parse_written(text, &number) && number.value > 0)
            return true;
    }
    return sum == (double)size;
}

/* With too few columns of numbers, those beside them are bins too, so that a slip in one is named.
 */
static size_t find_numbers(const struct table *table, size_t bins, struct sample_layout *layout,
                           size_t *columns) {
    int weight[TABLE_COLUMN_LIMIT] = {0};
    weigh_columns(table, layout, weight);
    size_t numeric = 0;
    for (size_t column = 0; column < layout->width; column++) {
        if (layout->name == NOT_IN_TABLE && column != layout->size && weight[column] < 0 &&
            numeric == 0)
            layout->name = column;
        numeric += column != layout->name && column != layout->size && weight[column] > 0;
    }
    size_t count = 0;
    for (size_t column = 0; column < layout->width; column++) {
        bool headed = layout->header != NOT_IN_TABLE && *table_cell(table, layout->header, column);
        if (column == layout->name || column == layout->size)
            continue;
        if (weight[column] > 0) {
            columns[count++] = column;
        } else if (numeric < bins && (headed || *table_cell(table, layout->first_row, column))) {
            columns[count++] = column;
            numeric++;
        }
    }
    return count;
}

static bool find_columns(const struct table *table, size_t bins, struct sample_layout *layout,
                         struct error *error) {
    size_t found[TABLE_COLUMN_LIMIT];
    size_t count = find_numbers(table, bins, layout, found);
    const size_t *columns = found;
    bool headed = layout->header != NOT_IN_TABLE;
    if (count > bins && headed &&
        is_one_of(table_cell(table, layout->header, columns[0]), serial_headings)) {
        if (layout->name == NOT_IN_TABLE)
            layout->name = columns[0];
        columns++;
        count--;
    }
    if (count == bins + 1 && layout->size == NOT_IN_TABLE &&
        holds_sizes(table, layout->first_row, columns, count)) {
        layout->size = *columns++;
        count--;
    }
    if (count != bins)
        return TABLE_REFUSE(table, headed ? layout->header : layout->first_row, error,
                            "the file has %zu column%s of numbers, but --exact has %zu bin%s%s",
                            count, PLURAL(count), bins, PLURAL(bins),
                            count > bins ? "; head the others 'name' and 'size', or remove them"
                                         : "");
    layout->percent = headed;
    for (size_t bin = 0; bin < bins; bin++) {
        layout->bin[bin] = columns[bin];
        layout->percent =
            layout->percent && strchr(table_cell(table, layout->header, columns[bin]), '%');
    }
    return true;
}

bool sample_layout_find(const struct table *table, size_t bins, struct sample_layout *layout,
                        struct error *error) {
    *layout = (struct sample_layout){.header = NOT_IN_TABLE};
    if (!find_header(table, bins, layout, error))
        return false;
    layout->name = find_heading(table, layout->header, name_headings);
    layout->size = find_heading(table, layout->header, size_headings);
    layout->width = table->rows[MIN(layout->header, layout->first_row)].count;
    return find_columns(table, bins, layout, error);
}
