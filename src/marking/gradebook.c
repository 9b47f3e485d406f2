#include "marking/gradebook.h"

#include <ctype.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/escape.h"
#include "base/format.h"
#include "base/numbers.h"
#include "marking/bin_words.h"
#include "marking/class.h"

/* Whether the text is one of `words`, which stand between bars, in any case and with any
 * punctuation. A remark in brackets does not count. */
static bool is_one_of(const char *text, const char *words) {
    char word[32] = "|";
    for (; *text && *text != '('; text++)
        if ((unsigned char)*text >= 0x80 || isalnum((unsigned char)*text))
            STRING_APPEND(word, "%c", tolower((unsigned char)*text));
    STRING_APPEND(word, "|");
    return word[strlen(word) - 1] == '|' && strstr(words, word);
}

/* Whether a word of the text ends so. */
static bool has_word(const char *text, const char *ending) {
    for (; (text = strcasestr(text, ending)); text++)
        if (!isalpha((unsigned char)text[strlen(ending)]))
            return true;
    return false;
}

static bool heads_names(const char *text) {
    return (has_word(text, "name") && !is_one_of(text, "|username|filename|")) ||
           is_one_of(text, "|student|pupil|");
}

static bool heads_sizes(const char *text) {
    return has_word(text, "sample size") ||
           is_one_of(text, "|size|samplesize|n|draws|samples|trials|");
}

static bool heads_serials(const char *text) {
    return is_one_of(text, "|id|studentid|no|nr|number|");
}

static const char *heading(const struct gradebook *book, size_t column) {
    return table_cell(&book->table, book->table.header, column);
}

char *column_letters(size_t column, char letters[4]) {
    char *start = letters + 3;
    for (size_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        *--start = (char)('A' + (rest - 1) % 26);
    return start;
}

/* Reads a spreadsheet's letters for a column. NOT_IN_TABLE if there are none, or too many. */
static size_t read_letters(const char **at) {
    size_t number = 0;
    for (; isalpha((unsigned char)**at) && number <= TABLE_COLUMN_LIMIT; ++*at)
        number = 26 * number + (size_t)(toupper((unsigned char)**at) - 'A' + 1);
    return number > TABLE_COLUMN_LIMIT ? NOT_IN_TABLE : number - 1;
}

struct headed_column {
    struct worded_bin bin; /* first, for compare_worded_bins() */
    size_t column;
};

static struct headed_column headed_column(const struct table *table, size_t row, size_t column) {
    const char *text = table_cell(table, row, column);
    /* Outcomes follow all lengths, and keep their order. */
    int64_t last = NO_END + 1LL + (int64_t)column;
    if (is_one_of(text, "|none|unsolvable|unknown|"))
        return (struct headed_column){{last, last, BIN_BY_NUMBER, text}, column};
    return (struct headed_column){bin_in_words(text), column};
}

/* Puts the bins' columns in rising order if all are headed as bins, some as ranges. A spreadsheet
 * turns 6-10 into a date, so other headings may stand among ranges, but only where those rise and
 * leave room for them. False if they do not. */
static bool sort_by_headings(struct gradebook *book) {
    struct headed_column headed[PS_MAX_BINS];
    bool ranges = false;
    bool all = true;
    bool in_order = true;
    int64_t least = 0; /* that the next bin may start at */
    for (size_t i = 0; i < book->bins; i++) {
        headed[i] = headed_column(&book->table, book->table.header, book->bin_column[i]);
        struct worded_bin bin = headed[i].bin;
        bool seen = bin.clarity != BIN_UNSEEN;
        ranges |= bin.low < bin.high;
        all &= seen;
        in_order &= (seen ? bin.low : NO_END) >= least;
        least = seen ? bin.high + 1 : MAX(least, 1) + 1;
    }
    qsort(headed, book->bins, sizeof *headed, compare_worded_bins);
    for (size_t i = 0; ranges && all && i < book->bins; i++)
        book->bin_column[i] = headed[i].column;
    return !ranges || all || in_order;
}

/* Takes the columns whose headings in this row are bins, if those follow on without a gap. A number
 * inside a range, as in "Quiz 2" beside "0-3", is no bin. A row without a range could be a sample,
 * so it must count up from 0 or 1. */
static bool pick_by_headings(struct gradebook *book, size_t row) {
    struct headed_column headed[TABLE_COLUMN_LIMIT];
    size_t count = 0;
    for (size_t column = 0; column < book->table.rows[row].count; column++) {
        headed[count] = headed_column(&book->table, row, column);
        count += headed[count].bin.clarity != BIN_UNSEEN;
    }
    qsort(headed, count, sizeof *headed, compare_worded_bins);
    size_t found = 0;
    bool ranges = false;
    bool counts_up = book->bins >= 3 && count > 0 && headed->bin.low <= 1;
    for (const struct headed_column *next = headed, *last = NULL; next < headed + count; next++) {
        bool range = next->bin.low < next->bin.high;
        if (last && last->bin.low < last->bin.high && !range && next->bin.low <= last->bin.high)
            continue;
        if (found == book->bins || (last && next->bin.low != last->bin.high + 1))
            return false;
        ranges |= range;
        counts_up &= (!last || last->column < next->column) &&
                     is_sample_number(table_cell(&book->table, row, next->column));
        book->bin_column[found++] = next->column;
        last = next;
    }
    return found == book->bins && (ranges || counts_up);
}

/* Takes the columns whose headings in this row are in the list. */
static bool pick_by_names(struct gradebook *book, size_t row, const char *list) {
    size_t found = 0;
    for (size_t length; *list && found < book->bins; list += length + (list[length] == ',')) {
        list = skip_blanks(list);
        length = strcspn(list, ",");
        size_t matches = 0;
        for (size_t column = 0; column < TABLE_COLUMN_LIMIT; column++) {
            const char *text = table_cell(&book->table, row, column);
            if (strlen(text) == length && strncmp(text, list, length) == 0 && matches++ == 0)
                book->bin_column[found++] = column;
        }
        if (matches != 1)
            return false;
    }
    return !*list && found == book->bins;
}

/* Takes C-G, or C,E,G-I. */
static bool pick_by_letters(struct gradebook *book, const char *list) {
    size_t found = 0;
    bool one_span = !strchr(list, ',');
    do {
        list = skip_blanks(list);
        size_t first = read_letters(&list);
        size_t last = *list && strchr("-:", *list) ? (list++, read_letters(&list)) : first;
        if (last == NOT_IN_TABLE || first > last || found + (last - first) >= book->bins)
            return false;
        while (first <= last)
            book->bin_column[found++] = first++;
    } while (*list == ',' && *++list);
    if (found == book->bins && one_span)
        sort_by_headings(book);
    return !*list && found == book->bins;
}

/* Whether at least half of the column's cells are numbers, so that a slip spoils only its row. */
static bool holds_numbers(const struct table *table, size_t column) {
    size_t numbers = 0;
    size_t others = 0;
    for (size_t row = table_first_row(table); row < MIN(table->count, CLASS_LIMIT); row++) {
        const char *cell = table_cell(table, row, column);
        bool number = is_sample_number(cell);
        bool ends_early = table->rows[row].count > 2 && table->rows[row].written <= column;
        numbers += number;
        others += !number && (strpbrk(cell, "0123456789") || column == 0 || ends_early);
    }
    return numbers > 0 && numbers >= others;
}

/* Takes the columns that are headed as nothing else, or those of them that hold numbers. */
static bool pick_the_rest(struct gradebook *book, bool only_numbers) {
    bool headed = book->table.header != NOT_IN_TABLE;
    size_t found = 0;
    for (size_t column = 0; column < TABLE_COLUMN_LIMIT; column++) {
        const char *text = heading(book, column);
        if (headed ? !*text || heads_names(text) || heads_sizes(text) || heads_serials(text) ||
                         is_one_of(text, "|total|")
                   : !only_numbers)
            continue;
        if ((!only_numbers || holds_numbers(&book->table, column)) && found++ < book->bins)
            book->bin_column[found - 1] = column;
    }
    return found == book->bins && sort_by_headings(book);
}

/* The header is the first row that names the bins or starts with a heading for names. If a sample
 * comes first, it is the widest row above that has a range or no number. */
static size_t find_header(struct gradebook *book, const char *columns) {
    const struct table *table = &book->table;
    size_t header = NOT_IN_TABLE;
    size_t widest = MAX(book->bins, 2) - 1;
    for (size_t row = 0; row < MIN(table->count, TABLE_TITLE_LIMIT + 1); row++) {
        size_t full = 0;
        size_t numbers = 0;
        bool ranges = false;
        for (size_t column = 0; column < table->rows[row].count; column++) {
            const char *cell = table_cell(table, row, column);
            full += *cell != '\0';
            numbers += is_sample_number(cell);
            ranges |= column > 0 && bin_in_words(cell).clarity >= BIN_BY_PHRASE;
        }
        const char *first = table_cell(table, row, 0);
        if ((full > book->bins && (heads_names(first) || heads_serials(first))) ||
            pick_by_headings(book, row) || (columns && pick_by_names(book, row, columns)))
            return row;
        if (numbers >= book->bins)
            break;
        if ((numbers == 0 || ranges) && full > widest) {
            header = row;
            widest = full;
        }
    }
    return header;
}

static bool is_bin_column(const struct gradebook *book, size_t column) {
    for (size_t bin = 0; bin < book->bins; bin++)
        if (book->bin_column[bin] == column)
            return true;
    return false;
}

/* Without a heading for names, it is the first column of text, or else the first spare one. */
static void find_names(struct gradebook *book) {
    const struct table *table = &book->table;
    size_t spare = NOT_IN_TABLE;
    bool spare_is_text = false;
    for (size_t column = 0; column < TABLE_COLUMN_LIMIT; column++) {
        const char *cell = table_cell(table, table_first_row(table), column);
        if (is_bin_column(book, column) || column == book->size_column ||
            is_one_of(heading(book, column), "|timestamp|date|time|total|"))
            continue;
        if (heads_names(heading(book, column)) && book->names < NAME_COLUMN_LIMIT)
            book->name_column[book->names++] = column;
        bool text = *cell && !is_sample_number(cell) && column < book->bin_column[0];
        if (*cell && (spare == NOT_IN_TABLE || (text && !spare_is_text))) {
            spare = column;
            spare_is_text = text;
        }
    }
    if (book->names == 0 && spare != NOT_IN_TABLE)
        book->name_column[book->names++] = spare;
}

static bool find_columns(struct gradebook *book, const char *columns, struct error *error) {
    struct table *table = &book->table;
    size_t header = table->header = find_header(book, columns);
    if (table_first_row(table) >= table->count)
        return FAIL(error, STATUS_BAD_INPUT, "%s has no samples%s", table->name,
                    table->count > 0 ? " below its headings" : "");
    book->size_column = NOT_IN_TABLE;
    for (size_t column = TABLE_COLUMN_LIMIT; column-- > 0;)
        if (heads_sizes(heading(book, column)))
            book->size_column = column;
    if (columns ? pick_by_names(book, header, columns) || pick_by_letters(book, columns)
                : (header != NOT_IN_TABLE && pick_by_headings(book, header)) ||
                      pick_the_rest(book, true) || pick_the_rest(book, false)) {
        find_names(book);
        size_t distinct = 0;
        for (size_t column = 0; column < TABLE_COLUMN_LIMIT; column++)
            distinct += is_bin_column(book, column) &&
                        (header == NOT_IN_TABLE || column < table->rows[header].written);
        if (distinct == book->bins)
            return true;
    }
    size_t row = header == NOT_IN_TABLE ? 0 : header;
    char list[sizeof error->text] = "";
    for (size_t column = 0; column < table->rows[row].count; column++)
        STRING_APPEND(list, "%s %s '%.30s'", column > 0 ? "," : "", COLUMN_LETTERS(column),
                      table_cell(table, row, column));
    return TABLE_REFUSE(
        table, row, error,
        "%s the %zu bin%s of --exact; choose them by letter or heading with --columns, from%s",
        columns ? "--columns does not name one column for each of"
                : "it is not clear which columns hold",
        book->bins, PLURAL(book->bins), list);
}

/* Why a row is no sample, or NULL if it is one. */
static const char *reason_to_skip(const struct gradebook *book, size_t row, const char *name) {
    if (row < table_first_row(&book->table))
        return "is above the headings";
    bool repeats = book->table.header != NOT_IN_TABLE;
    bool digits = false;
    for (size_t column = 0; column < book->table.rows[row].count; column++) {
        const char *cell = table_cell(&book->table, row, column);
        repeats &= strcmp(cell, heading(book, column)) == 0;
        digits |= strpbrk(cell, "0123456789") && is_bin_column(book, column);
    }
    if (repeats)
        return "repeats the headings";
    if (has_word(name, "total") || has_word(name, "average") ||
        is_one_of(name, "|totals|sum|mean|classmean|median|pointspossible|"))
        return "looks like a total or an average";
    return digits ? NULL : "has no numbers in the bins' columns";
}

static void read_row(const struct gradebook *book, size_t row, bool chosen, struct sample *sample) {
    const struct table *table = &book->table;
    struct sample_cells cells = {.bins = book->bins, .percent = true};
    for (size_t bin = 0; bin < book->bins; bin++) {
        cells.cell[bin] = table_cell(table, row, book->bin_column[bin]);
        cells.percent &= strchr(heading(book, book->bin_column[bin]), '%') != NULL;
    }
    /* A stray separator moves the later cells to the right, out of the header's reach. */
    size_t width = table->header != NOT_IN_TABLE ? table->rows[table->header].written
                   : chosen                      ? TABLE_COLUMN_LIMIT
                                                 : book->bin_column[book->bins - 1] + 1;
    bool note = table->header == NOT_IN_TABLE && !is_sample_number(table_cell(table, row, width));
    struct error error;
    const char *size = table_cell(table, row, book->size_column);
    if (!note && !table_check_width(table, row, width, &error))
        sample_refuse(sample, "%s", error.text);
    else if (!*size || sample_read_size(sample, size))
        sample_read(sample, &cells);
}

static void append_name(struct text *name, const struct gradebook *book, size_t row) {
    for (size_t i = 0; i < book->names; i++) {
        const char *part = table_cell(&book->table, row, book->name_column[i]);
        text_puts(name, name->length > 0 && *part ? " " : "");
        escape_terminal(name, part);
    }
}

bool gradebook_read(struct gradebook *book, const struct shares *census, uint64_t size,
                    const char *columns, struct error *error) {
    const struct table *table = &book->table;
    book->bins = census->bins;
    if (!find_columns(book, columns, error))
        return false;
    book->samples = allocate(MIN(table->count, CLASS_LIMIT + 1), sizeof *book->samples);
    for (size_t row = 0; row < table->count && book->count <= CLASS_LIMIT; row++) {
        struct text name = {0};
        append_name(&name, book, row);
        const char *reason = reason_to_skip(book, row, text_string(&name));
        int line = table->rows[row].line;
        if (!reason) {
            struct sample *sample = &book->samples[book->count++];
            if (name.length == 0)
                text_printf(&name, "sample %zu", book->count);
            *sample = (struct sample){.name = name.data,
                                      .line = line,
                                      .bins = census->bins,
                                      .census = census->count,
                                      .size = size};
            read_row(book, row, columns != NULL, sample);
            continue;
        }
        if (row != table->header)
            text_printf(&book->left_out, "%s:%d: left out %s, which %s\n", table->name, line,
                        name.length > 0 ? drop_broken_characters(FORMATTED("'%.200s'", name.data))
                                        : "this row",
                        reason);
        text_free(&name);
    }
    if (book->count > CLASS_LIMIT)
        return FAIL_AT(error, table->name, book->samples[CLASS_LIMIT].line,
                       "too many samples; the limit is %s", GROUPED(CLASS_LIMIT));
    return book->count > 0 ||
           FAIL(error, STATUS_BAD_INPUT, "%s has no row with results", table->name);
}

void gradebook_free(struct gradebook *book) {
    for (size_t i = 0; i < book->count; i++)
        sample_free(&book->samples[i]);
    free(book->samples);
    text_free(&book->left_out);
    table_free(&book->table);
}
