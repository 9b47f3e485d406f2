/* A table with a row for each sample, as a teacher collects them from a class. */
#ifndef TABLE_SAMPLE_FILE_H
#define TABLE_SAMPLE_FILE_H

#include "table/sample_numbers.h"
#include "table/table.h"

enum { SAMPLE_FILE_LIMIT = 10000 }; /* samples */

struct sample_file {
    size_t count;
    struct reported_sample *samples; /* a name is borrowed from the table, and may be empty */
    struct window *counts;           /* of all the samples */
    struct text skipped;             /* a line for each row that might be missed */
};

/* `size` is for the rows that state none, or 0. Free the file even after a failure. */
bool sample_file_read(struct sample_file *file, const struct table *table,
                      const struct shares *census, uint64_t size, struct error *error);

void sample_file_free(struct sample_file *file);

#endif
