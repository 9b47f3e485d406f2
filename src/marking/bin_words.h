/* Finds a bin in somebody else's words, such as a column's heading or a line of their output. */
#ifndef MARKING_BIN_WORDS_H
#define MARKING_BIN_WORDS_H

#include <stdbool.h>
#include <stdint.h>

/* The high end of a bin such as 7+. */
#define NO_END INT32_MAX

struct worded_bin {
    int64_t low, high; /* ends included */
    enum {
        BIN_UNSEEN,
        BIN_BY_NUMBER, /* "4" */
        BIN_BY_PHRASE, /* "0-3", "exactly 4", "[4]", "more than 20", "[0, 4)", "3 < n <= 5" */
        BIN_BY_UNIT,   /* either of those, followed by a word such as "turns" */
    } clarity;
    const char *end; /* of its words, in the text */
};

/* The clearest bin in the text. Of plain numbers that is the first, and of phrases the last, since
 * a prompt may come before it. */
struct worded_bin bin_in_words(const char *text);

/* The start of the first number at `from` or later in `text` that is no part of a word, or NULL.
 * Its *length takes in any decimals, exponent and percent sign. */
const char *next_number(const char *text, const char *from, int *length);

/* For qsort: by the low end, and then the wider first. */
int compare_worded_bins(const void *first, const void *second);

#endif
