/* Keeping the derived views of a database filled and true, where no report is being written. The
 * caller holds a transaction, which for all but the check is one for writing. */
#ifndef STUDY_DERIVED_VIEWS_H
#define STUDY_DERIVED_VIEWS_H

#include "study/study.h"

/* Fills exact_bins, which is quick, for those of the study's experiments that have no analysis. */
bool fill_exact_bins(const struct study *study, struct error *error);

/* Does that, and analyses again any other config that lost an analysis because the two share
 * results. */
bool fill_empty_views(const struct study *study, const atomic_bool *stop, struct error *error);

/* Brings the analyses of all stored configs up to date. One that cannot be analysed, such as for a
 * gap in its bins, is left for its own run to complain of. */
bool analyse_stored_studies(struct store *store, const atomic_bool *stop, struct error *error);

/* Makes each stored config's last analysis again from scratch, and fails where its derived rows or
 * running sums differ. Counts the experiments for which that cannot be done, as the results or the
 * program have changed since. */
bool check_derived_rows(struct store *store, size_t *outdated, struct error *error);

#endif
