/* An analysis as rows for the derived views. Each takes the id of a stored scheme. */
#ifndef STUDY_DERIVED_ROWS_H
#define STUDY_DERIVED_ROWS_H

#include "analysis/replicates.h"
#include "store/catalogue/derived.h"

bool save_sample(struct store *store, int64_t id, const struct scheme_analysis *scheme,
                 const struct sample_analysis *sample, struct error *error);

/* The convergence of each size, and the answer. */
bool save_conclusions(struct store *store, int64_t id, const struct analysis *analysis,
                      const struct scheme_analysis *scheme, struct error *error);

#endif
