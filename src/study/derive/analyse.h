/* Stored results go through the analysis, and on to the derived views and the report. */
#ifndef STUDY_DERIVE_ANALYSE_H
#define STUDY_DERIVE_ANALYSE_H

#include "study/derive/derivation.h"
#include "study/study.h"

/* One pass over a config's results, and where its values go. */
struct analysis_pass {
    const struct study *study;
    const atomic_bool *stop;
    enum derived_rows rows;
    struct report *report;       /* may be NULL */
    unsigned threads;            /* for a report */
    struct theory_memo *memo;    /* set by analyse_study */
    struct comparing *comparing; /* set by analyse_study, unless nothing is compared */
};

/* Estimates all that the study wants, and sets each progress's verdict. The caller holds a
 * transaction, which for the next three is one for writing. */
bool analyse_study(const struct analysis_pass *given, struct error *error);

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
