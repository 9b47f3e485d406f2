/* Finds the shares of bins in what a student's program printed, among its prompts and its other
 * output. */
#ifndef MARKING_PRINTOUT_H
#define MARKING_PRINTOUT_H

#include <stddef.h>

#include "base/error.h"
#include "marking/bin_words.h"

enum {
    PRINTOUT_FILE_LIMIT = 16 << 20, /* bytes */
    PRINTOUT_LINE_LIMIT = 1000,     /* bytes at the end of a line that are looked at */
    PRINTOUT_TABLE_LIMIT = 32,
    PRINTOUT_BIN_LIMIT = 128, /* in a table */
};

struct printed_share {
    struct worded_bin bin; /* first, for compare_worded_bins() */
    char value[40];        /* as printed */
    bool may_stand_alone;  /* the bin is plainly one, and the line does not speak of a total */
};

/* The lines that give one set of bins their shares. */
struct printed_table {
    int line;             /* its first */
    bool announced;       /* the output says that it is a sample */
    int heading;          /* the step that is named above it, if only one is; or 0 */
    uint64_t stated_size; /* the last number in a line above it that speaks of a size; or 0 */
    size_t bins;
    struct printed_share *shares; /* in rising order */
};

struct printout {
    bool mentions_sample;
    bool has_footer; /* a line below the last table speaks of a sample or its size */
    size_t count;
    struct printed_table tables[PRINTOUT_TABLE_LIMIT];
};

/* Fails unless it finds a table. `name` is for messages. No result is above `largest`. Free the
 * printout even after a failure. */
bool printout_parse(struct printout *printout, const char *name, const char *bytes, size_t length,
                    int64_t largest, struct error *error);

bool same_bins(const struct printed_table *a, const struct printed_table *b);

void printout_free(struct printout *printout);

#endif
