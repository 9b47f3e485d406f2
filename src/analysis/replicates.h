/* The replicates of one size under one scheme. They stream through, so memory stays flat. */
#ifndef ANALYSIS_REPLICATES_H
#define ANALYSIS_REPLICATES_H

#include "analysis/analysis.h"

/* One replicate under one scheme. */
struct sample_analysis {
    uint64_t size, replicate;
    const struct sample_bin *bins; /* these two last until the next sample */
    const struct fit *fit;         /* NULL without a census */
};

struct size_sums;

/* Sizes are taken one after another, ascending. NULL after a failure. */
struct size_sums *size_sums_new(const struct analysis *analysis, struct scheme_analysis *scheme,
                                uint64_t size, struct error *error);

/* Analyses the next replicate, which `run` finished. */
bool size_sums_add(struct size_sums *sums, uint64_t replicate, int64_t run,
                   const struct tally *tally, struct sample_analysis *sample, struct error *error);

/* Saves the sums so far, or restores new ones. They hold good while the experiment, its census and
 * their stamp are the same; without a census, more samples can move the bins or the focus. */
void size_sums_serialize(struct size_sums *sums, struct serializer *serializer);
uint64_t size_sums_stamp(const struct analysis *analysis, const struct scheme_analysis *scheme);

/* Adds the size to scheme->sizes, unless it had no replicate. */
bool size_sums_conclude(struct size_sums *sums, struct error *error);

/* Takes NULL. */
void size_sums_free(struct size_sums *sums);

#endif
