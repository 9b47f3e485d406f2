/* Numbers as people type them, in a config or on the command line. Never depends on the locale.
 *
 * Each parser fails with STATUS_BAD_INPUT and a cause that quotes the text. The caller adds where
 * the text came from. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdint.h>

#include "base/error.h"

/* A whole number from `least` to `most`, exactly: 1000, 1_000, 1e6, 2.5e3, and 010 for ten. */
bool parse_whole(const char *text, uint64_t least, uint64_t most, uint64_t *value,
                 struct error *error);

/* One whole number or a range of them: 7, 1-256, 1 - 256, 1..256, or with an en dash. */
bool parse_range(const char *text, uint64_t least, uint64_t most, uint64_t *first, uint64_t *last,
                 struct error *error);

/* A share from `least` to `most`: 0.95, 0,95 or 95%. */
bool parse_share(const char *text, double least, double most, double *value, struct error *error);

/* A number with what its spelling says of its rounding. */
struct written_number {
    double value; /* 13.2 for 13.2% */
    int places;   /* after the point, were it written without an exponent */
    int digits;   /* significant ones */
    bool percent;
};

/* Any number, with a decimal point or comma and perhaps a percent sign. False for other text. */
bool parse_written(const char *text, struct written_number *written);

/* A positive time: 90, 90s, 0.5s, 30m, 1h30m, 2d, or as for sbatch, 01:30:00 or 1-12:00:00. */
bool parse_duration(const char *text, double *seconds, struct error *error);

/* The text past any leading white space, non-breaking spaces included. */
const char *skip_blanks(const char *text);

#endif
