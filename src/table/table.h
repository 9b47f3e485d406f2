/* A CSV file, as any spreadsheet or editor saved it, as rows of text cells. What the cells mean,
 * and which row is a header, is the caller's business. */
#ifndef TABLE_TABLE_H
#define TABLE_TABLE_H

#include <stdint.h>

#include "base/error.h"
#include "base/text.h"

enum {
    TABLE_FILE_LIMIT = 16 << 20, /* bytes, as saved */
    TABLE_ROW_LIMIT = 1000000,   /* rows that are not empty */
    TABLE_COLUMN_LIMIT = 1000,   /* up to the last cell that is not empty */
    TABLE_TITLE_LIMIT = 20,      /* rows above a header */
};

/* For a row or a column that the table lacks. */
#define NOT_IN_TABLE SIZE_MAX

/* What a line that starts with "# " is. */
enum table_comments { TABLE_NO_COMMENTS, TABLE_SKIP_COMMENTS };

/* Its last cell is never empty. */
struct table_row {
    int line;       /* where it starts in the file, from 1 */
    size_t written; /* cells in the file, with the empty ones at the end */
    size_t count;   /* cells */
    size_t first;   /* in the table's `starts` */
};

struct table {
    char *name;             /* for messages: the path, or "standard input" */
    char separator;         /* tab, semicolon, comma or bar, whichever gives the most even rows */
    size_t count;           /* rows; the empty ones are left out */
    struct table_row *rows; /* in the file's order */
    size_t header;          /* a row; NOT_IN_TABLE until the caller finds one */
    size_t *starts;         /* of each cell in `cells` */
    struct text cells;      /* each ends in a NUL */
};

/* Reads the file at `path`, or standard input for "-". Free the table even after a failure. */
bool table_read(struct table *table, const char *path, enum table_comments comments,
                struct error *error);

/* The same for bytes at hand. */
bool table_parse(struct table *table, const char *name, const char *bytes, size_t length,
                 enum table_comments comments, struct error *error);

/* UTF-8 with no blanks around it, and without the apostrophe that escape_csv() puts before a
 * formula. It may have several lines. A cell that the table lacks is "". */
char *table_cell(const struct table *table, size_t row, size_t column);

/* The first column whose cell in this row is `heading`, in any case, or NOT_IN_TABLE. */
size_t table_find(const struct table *table, size_t row, const char *heading);

/* The row below the header, or the very first. */
static inline size_t table_first_row(const struct table *table) {
    return table->header == NOT_IN_TABLE ? 0 : table->header + 1;
}

/* Refuses a row with more than `width` cells. The caller adds the place to the error. */
bool table_check_width(const struct table *table, size_t row, size_t width, struct error *error);

/* `return TABLE_REFUSE(table, row, error, "...")` fails with "NAME:LINE: cause". */
#define TABLE_REFUSE(table, row, error, ...)                                                       \
    FAIL_AT(error, (table)->name, (table)->rows[row].line, __VA_ARGS__)

void table_free(struct table *table);

#endif
