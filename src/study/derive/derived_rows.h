/* An analysis as rows for the derived views. */
#ifndef STUDY_DERIVE_DERIVED_ROWS_H
#define STUDY_DERIVE_DERIVED_ROWS_H

#include "analysis/replicates.h"
#include "store/catalogue/derived.h"

bool save_sample(const struct derived_scheme *rows, const struct scheme_analysis *scheme,
                 const struct sample_analysis *sample, struct error *error);

/* The convergence of each size, the pooled estimates and the answer. */
bool save_conclusions(const struct derived_scheme *rows, const struct analysis *analysis,
                      const struct scheme_analysis *scheme, struct error *error);

#endif
