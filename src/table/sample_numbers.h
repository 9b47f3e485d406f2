/* The numbers that somebody reported for one sample: counts, shares or percentages. */
#ifndef TABLE_SAMPLE_NUMBERS_H
#define TABLE_SAMPLE_NUMBERS_H

#include "base/error.h"
#include "stats/shares.h"

/* As written. */
struct sample_cells {
    const char *cell[PS_MAX_BINS]; /* one for each bin of the census */
    uint64_t size;                 /* 0 if it is not stated */
    bool percent;                  /* a heading says that they are percentages */
};

struct reported_sample {
    const char *name;
    uint64_t size;
    double max_error;      /* of the shares as reported */
    bool copied;           /* they are the census's own, which no sample of this size can give */
    struct window *counts; /* for each bin, all the counts that would be reported so */
};

/* Fills the sample's size, error and counts, for which it must have room. The error gives the cause
 * and leaves the place to the caller. */
bool sample_numbers_read(const struct sample_cells *cells, const struct shares *census,
                         struct reported_sample *sample, struct error *error);

/* A sample's size, in which a point or a comma before three digits marks thousands. */
bool sample_size_read(const char *text, uint64_t *size, struct error *error);

/* Whether the text is a number in any of the ways above. */
bool is_sample_number(const char *text);

#endif
