/* An experiment's finished results, from whichever sources hold them. The caller holds a
 * transaction. */
#ifndef STUDY_STORED_RESULTS_H
#define STUDY_STORED_RESULTS_H

#include "analysis/analysis.h"
#include "store/results/finished.h"

/* Sets `exact` and `tally` of an analysis whose experiment and measurement are set: the census, or,
 * if there is none and `or_samples` is set, all samples together. */
bool read_tally(struct store *store, struct analysis *analysis, bool or_samples,
                const atomic_bool *stop, struct error *error);

/* Visits the samples of one size, by rising replicate. */
bool each_stored_sample(struct store *store, const struct analysis *analysis, uint64_t size,
                        sample_visitor *visit, void *context, struct error *error);

/* Those of the census if the analysis is exact, else the best of all samples. */
bool read_examples(struct store *store, const struct analysis *analysis, struct examples *examples,
                   struct error *error);

#endif
