/* libcsv splits the cells. This file adds what it lacks: the separator, line numbers, comments and
 * limits. */
#include "table/table.h"

#include <csv.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/escape.h"

/* The rows that the separator is judged by. */
enum { TRIAL_ROWS = 200 };

/* One pass over the text, with one separator. */
struct splitter {
    struct table *table;
    struct error *error;
    size_t row_room, start_room; /* allocated */
    struct table_row row;        /* being read; its line is 0 until it has begun */
    int cell_line;               /* where the cell being read began; 0 until it has */
    bool failed;
};

static void add_cell(struct splitter *splitter, const char *text, size_t length) {
    struct table *table = splitter->table;
    size_t at = splitter->row.first + splitter->row.count++;
    table->starts = array_grow(table->starts, &splitter->start_room, at, sizeof *table->starts);
    table->starts[at] = table->cells.length;
    text_append(&table->cells, text, length);
    text_append(&table->cells, "", 1);
}

/* Empty cells are stored only when a full one follows them. */
static bool take_cell(struct splitter *splitter, char *text, size_t length) {
    size_t column = splitter->row.written++;
    for (size_t i = 0; i < length; i++)
        if (text[i] == '\t')
            text[i] = ' ';
    for (; length > 0 && strchr(" \n", *text); length--)
        text++;
    while (length > 0 && strchr(" \n", text[length - 1]))
        length--;
    if (length == 0)
        return true;
    if (column >= TABLE_COLUMN_LIMIT)
        return FAIL_AT(splitter->error, splitter->table->name, splitter->row.line,
                       "too many columns; the limit is %s", GROUPED(TABLE_COLUMN_LIMIT));
    while (splitter->row.count < column)
        add_cell(splitter, "", 0);
    /* An apostrophe that only guards a formula goes, and so do any spaces after it. */
    size_t guard =
        *text == '\'' && looks_like_formula(text, length) ? 1 + strspn(text + 1, " \n") : 0;
    add_cell(splitter, text + guard, length - guard);
    return true;
}

static bool take_row(struct splitter *splitter) {
    struct table *table = splitter->table;
    struct table_row row = splitter->row;
    splitter->row = (struct table_row){.first = row.first + row.count};
    if (row.count == 0)
        return true;
    if (table->count == TABLE_ROW_LIMIT)
        return FAIL_AT(splitter->error, table->name, row.line, "too many rows; the limit is %s",
                       GROUPED(TABLE_ROW_LIMIT));
    table->rows = array_grow(table->rows, &splitter->row_room, table->count, sizeof row);
    table->rows[table->count++] = row;
    return true;
}

static void on_cell(void *text, size_t length, void *context) {
    struct splitter *splitter = context;
    splitter->failed = splitter->failed || !take_cell(splitter, text, length);
    splitter->cell_line = 0;
}

static void on_row(int ending, void *context) {
    (void)ending;
    struct splitter *splitter = context;
    splitter->failed = splitter->failed || !take_row(splitter);
}

static bool refuse_quote(const struct splitter *splitter, struct csv_parser *parser) {
    if (csv_error(parser) != CSV_EPARSE)
        out_of_memory();
    return FAIL_AT(splitter->error, splitter->table->name, splitter->cell_line,
                   "a cell opens with a quotation mark but does not end with one; "
                   "inside such a cell, write \" as \"\"");
}

/* A byte at a time, so that the line is known. A cell that opens with a quotation mark is held to
 * the standard, as it could swallow rows; in any other, the mark is plain text. */
static bool feed(struct splitter *splitter, struct csv_parser *parser, const char *at, int line,
                 enum table_comments comments, size_t most_rows) {
    for (; *at && !splitter->failed && splitter->table->count < most_rows; line += *at++ == '\n') {
        if (splitter->row.line == 0) {
            if (comments == TABLE_SKIP_COMMENTS && starts_with(at + strspn(at, " \t"), "# "))
                at = strchrnul(at, '\n');
            if (*at == '\0')
                break;
            splitter->row.line = line;
        }
        if (splitter->cell_line == 0 && !strchr(" \t\n", *at)) {
            splitter->cell_line = line;
            csv_set_opts(parser, CSV_REPALL_NL | (*at == '"' ? CSV_STRICT | CSV_STRICT_FINI : 0));
        }
        if (csv_parse(parser, at, 1, on_cell, on_row, splitter) != 1)
            return refuse_quote(splitter, parser);
    }
    if (!splitter->failed && csv_fini(parser, on_cell, on_row, splitter) != 0)
        return refuse_quote(splitter, parser);
    return !splitter->failed;
}

/* Replaces the table's rows. After a failure it holds those before the fault. */
static bool split(struct table *table, const char *text, int line, enum table_comments comments,
                  size_t most_rows, struct error *error) {
    struct splitter splitter = {.table = table, .error = error};
    struct csv_parser parser;
    table->count = 0;
    text_clear(&table->cells);
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table->separator);
    csv_set_blk_size(&parser, 1 << 16); /* the buffer grows by this much, not by doubling */
    bool whole = feed(&splitter, &parser, text, line, comments, most_rows);
    csv_free(&parser);
    return whole;
}

/* The most rows that have one and the same number of cells, two or more of them full. Titles and
 * decimal commas split some rows too, but not the header and the rest alike. */
static size_t even_rows(const struct table *table) {
    size_t rows_of_width[TABLE_COLUMN_LIMIT + 1] = {0};
    size_t most = 0;
    for (size_t row = 0; row < table->count; row++) {
        size_t width = MIN(table->rows[row].written, TABLE_COLUMN_LIMIT);
        size_t full = 0;
        for (size_t column = 0; column < table->rows[row].count; column++)
            full += *table_cell(table, row, column) != '\0';
        rows_of_width[width] += full >= 2;
        most = MAX(most, rows_of_width[width]);
    }
    return most;
}

/* Among equals, one that occurs at all wins, and then the one least likely to be part of a cell. */
static char find_separator(struct table *table, const char *text, enum table_comments comments) {
    char best = ',';
    size_t best_score = 0;
    for (const char *separator = "\t;|,"; *separator; separator++) {
        if (!strchr(text, *separator))
            continue;
        table->separator = *separator;
        bool whole = split(table, text, 1, comments, TRIAL_ROWS, &(struct error){0});
        size_t score = 2 * even_rows(table) + whole;
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static bool split_text(struct table *table, const char *text, enum table_comments comments,
                       struct error *error) {
    /* Excel's way to name the separator: a first line such as "sep=;". */
    if (strncasecmp(text, "sep=", 4) == 0 && text[4] && strchr("\t;|,", text[4]) &&
        text[5] == '\n') {
        table->separator = text[4];
        return split(table, text + 6, 2, comments, SIZE_MAX, error);
    }
    table->separator = find_separator(table, text, comments);
    return split(table, text, 1, comments, SIZE_MAX, error);
}

static bool is_workbook(const char *bytes, size_t length) {
    return length >= 4 &&
           (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "\xd0\xcf\x11\xe0", 4) == 0);
}

bool table_parse(struct table *table, const char *name, const char *bytes, size_t length,
                 enum table_comments comments, struct error *error) {
    *table = (struct table){.name = must_have(strdup(name)), .header = NOT_IN_TABLE};
    if (is_workbook(bytes, length))
        return FAIL(error, STATUS_BAD_INPUT, "%s is a workbook or an archive; save it as CSV",
                    name);
    if (length > TABLE_FILE_LIMIT)
        return FAIL(error, STATUS_BAD_INPUT, "%s is too large; the limit is %d MiB", name,
                    TABLE_FILE_LIMIT >> 20);
    struct text text = {0};
    bool parsed = decode_text(name, "CSV", bytes, length, &text, error) &&
                  split_text(table, text.data, comments, error);
    text_free(&text);
    return parsed;
}

bool table_read(struct table *table, const char *path, enum table_comments comments,
                struct error *error) {
    *table = (struct table){0};
    struct text bytes = {0};
    bool parsed =
        read_input(path, TABLE_FILE_LIMIT, &bytes, error) &&
        table_parse(table, input_name(path), text_string(&bytes), bytes.length, comments, error);
    text_free(&bytes);
    return parsed;
}

char *table_cell(const struct table *table, size_t row, size_t column) {
    if (row >= table->count || column >= table->rows[row].count)
        return "";
    return table->cells.data + table->starts[table->rows[row].first + column];
}

size_t table_find(const struct table *table, size_t row, const char *heading) {
    for (size_t column = 0; column < table->rows[row].count; column++)
        if (strcasecmp(table_cell(table, row, column), heading) == 0)
            return column;
    return NOT_IN_TABLE;
}

bool table_check_width(const struct table *table, size_t row, size_t width, struct error *error) {
    return table->rows[row].count <= width ||
           FAIL(error, STATUS_BAD_INPUT,
                "the row has %zu cells, not %zu; put quotation marks around a cell that holds a "
                "'%c'",
                table->rows[row].count, width, table->separator);
}

void table_free(struct table *table) {
    free(table->name);
    free(table->rows);
    free(table->starts);
    text_free(&table->cells);
    *table = (struct table){0};
}
