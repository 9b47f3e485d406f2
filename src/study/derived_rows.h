/* An analysis as rows for the derived views. */
#ifndef STUDY_DERIVED_ROWS_H
#define STUDY_DERIVED_ROWS_H

#include "analysis/replicates.h"
#include "store/catalogue/derived.h"
#include "store/catalogue/estimates.h"

bool save_sample(const struct derived_scheme *rows, const struct scheme_analysis *scheme,
                 const struct sample_analysis *sample, struct error *error);

/* The convergence of each size, and the answer. */
bool save_conclusions(const struct derived_scheme *rows, const struct analysis *analysis,
                      const struct scheme_analysis *scheme, struct error *error);

/* Each bin's share in all samples together. */
bool save_shares(struct estimate_rows *rows, const struct analysis *analysis,
                 const struct scheme *fixed, struct error *error);

/* The mean and the percentiles. */
bool save_values(struct estimate_rows *rows, const struct analysis *analysis, struct error *error);

#endif
