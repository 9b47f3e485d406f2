/* The chance that a sample has some bin outside its window, for each size in a block of sizes. */
#ifndef STATS_SPECTRUM_H
#define STATS_SPECTRUM_H

#include <complex.h>

#include "stats/distributions.h"
#include "stats/shares.h"

/* What to prepare for. */
struct block {
    uint64_t first, last;             /* sizes, at most a few times their root apart */
    double accuracy;                  /* the most that what is left out may change a chance */
    size_t watched;                   /* how many bins have their windows checked */
    size_t bin[PS_MAX_BINS];          /* those bins, the smallest first */
    struct window inner[PS_MAX_BINS]; /* for each, the counts that are inside at every size */
};

/* One watched bin, as a Poisson count. */
struct factor {
    size_t bin;
    double mean;
    int64_t origin;          /* the count whose phase is 0 */
    struct window window;    /* where `outside` stands now */
    double complex *whole;   /* the transform of its law */
    double complex *outside; /* that of the part outside the window */
};

/* Starts as {0}. */
struct spectrum {
    const struct shares *shares;
    uint64_t first, last; /* the sizes that it serves */
    double mean;          /* of the sum of all the Poisson counts */
    double allowance;     /* the accuracy, as a Poisson mass */
    size_t period;        /* of the transforms */
    size_t terms;         /* how many of their frequencies are kept */
    bool as_pair;         /* pair_miss is quicker, and `terms` counts its steps instead */
    size_t watched;
    struct factor *factor;                  /* the watched bins, then all the others as one */
    double complex *memory;                 /* two rows of work space, then the factors' rows */
    struct binomial_walk too_few, too_many; /* the largest watched bin's own tails */
};

/* The most that the period can be at a size. Opening costs one for each watched bin. */
size_t spectrum_period(uint64_t size);

/* Replaces what the spectrum held. False when memory ran out. */
bool spectrum_open(struct spectrum *spectrum, const struct shares *shares,
                   const struct block *block);

/* The chance that a watched bin is outside its window. `windows` has an entry for every bin. Costs
 * about watched * terms, if the windows have moved little since the last call. */
double spectrum_miss(struct spectrum *spectrum, uint64_t size, const struct window *windows);

void spectrum_free(struct spectrum *spectrum);

/* The chance that either of two bins is outside its window, summed over the count of all the other
 * bins. This is the quick way when the two hold nearly everything, which is when a spectrum needs
 * the most frequencies. `windows` has an entry for every bin. */
double pair_miss(const struct shares *shares, const size_t pair[2], uint64_t size,
                 const struct window *windows);

#endif
