/* A table with a row for each sample, as a teacher collects them from a class. docs/marking.md
 * states the rules by which it is read. */
#ifndef MARKING_GRADEBOOK_H
#define MARKING_GRADEBOOK_H

#include "marking/sample.h"
#include "table/table.h"

enum { NAME_COLUMN_LIMIT = 4 };

struct gradebook {
    struct table table;
    size_t bins, names;
    size_t bin_column[PS_MAX_BINS];
    size_t name_column[NAME_COLUMN_LIMIT];
    size_t size_column; /* or NOT_IN_TABLE */
    size_t count;
    struct sample *samples; /* some may be unreadable */
    struct text left_out;   /* a line for each other row but the header */
};

/* Finds the samples in book->table. `size` is for rows that state none, or 0. `columns` is the
 * value of --columns, or NULL. Free the book even after a failure. */
bool gradebook_read(struct gradebook *book, const struct shares *census, uint64_t size,
                    const char *columns, struct error *error);

/* The column's letters, as a spreadsheet shows them. */
#define COLUMN_LETTERS(column) column_letters((column), (char[4]){0})
char *column_letters(size_t column, char letters[4]);

void gradebook_free(struct gradebook *book);

#endif
