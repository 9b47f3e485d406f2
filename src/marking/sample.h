/* The numbers that somebody reported for one sample: counts, shares or percentages. */
#ifndef MARKING_SAMPLE_H
#define MARKING_SAMPLE_H

#include "base/error.h"
#include "stats/judge.h"

/* The numbers as they were written. */
struct sample_cells {
    size_t bins;
    const char *cell[PS_MAX_BINS];
    bool percent;  /* a heading says that they are percentages */
    bool has_rest; /* the last bin has no cell, and holds whatever the others leave */
};

/* A share as it was written, and the least and most that may lie behind it. */
struct rounded_share {
    double value, low, high;
};

static inline bool share_allows(struct rounded_share share, double exact, double slack) {
    return share.low - slack <= exact && exact <= share.high + slack;
}

/* Owns its name, counts and cause. */
struct sample {
    char *name;
    int line;
    size_t bins;
    const ps_count *census; /* the population's count in each bin */
    uint64_t size;          /* 0 until the counts give it, if it is not stated */

    /* Set by sample_read(). */
    struct window *counts; /* for each bin, all the counts that would be reported so */
    double max_error;      /* of the shares as reported */
    bool copied;           /* they are the census's own, which no sample of this size can give */
    bool size_in_doubt;    /* the counts that gave it could also be percentages */
    char *cause;           /* why the sample is unreadable, or NULL */

    /* Set by class_judge(). */
    struct judgement judgement;
    enum fit_verdict verdict;
    const struct sample *same_as;
};

/* Reads the cells into a sample that has its census, and any stated size. If they make no sample,
 * it sets the cause and returns false. */
bool sample_read(struct sample *sample, const struct sample_cells *cells);

/* Reads cells that claim to describe a whole population of `total` members, whatever they add up
 * to. */
void census_cells_read(const struct sample_cells *cells, double total,
                       struct rounded_share *shares);

/* Makes the sample unreadable. Returns false. */
bool sample_refuse(struct sample *sample, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reads a stated size, in which a point or a comma before three digits marks thousands. */
bool sample_read_size(struct sample *sample, const char *text);

/* Whether the text is a number in any of the ways above. */
bool is_sample_number(const char *text);

void sample_free(struct sample *sample);

#endif
