/* Stored results go through the analysis, and on to the derived views and the report. */
#ifndef STUDY_DERIVE_ANALYSE_H
#define STUDY_DERIVE_ANALYSE_H

#include "study/derive/derivation.h"
#include "study/study.h"

/* One pass over a config's results, and where its values go. */
struct analysis_pass {
    const struct study *study;
    const atomic_bool *stop;
    enum derive mode;
    struct report *report;       /* may be NULL */
    unsigned threads;            /* for a report */
    uint64_t checks;             /* set by analyse_config */
    struct theory_memo *memo;    /* set by analyse_config */
    struct comparing *comparing; /* set by analyse_config, unless nothing is compared */
};

/* The caller holds a transaction. */
bool analyse_config(const struct analysis_pass *given, struct error *error);

/* Fills exact_bins, which is quick, for those of the config's experiments that have nothing
 * derived.  The caller holds a write transaction. */
bool refresh_exact_bins(const struct study *study, struct error *error);

/* Derives everything for the stored configs that lack something, or for `all` of them. One that
 * cannot be analysed, such as for a gap in its bins, is left for its own run to complain of. The
 * caller holds a write transaction. */
bool refresh_stored_configs(struct store *store, bool all, const atomic_bool *stop,
                            struct error *error);

/* Makes each stored config's last analysis again from scratch, and fails where its derived rows or
 * running sums differ. The caller holds a transaction. */
bool check_derived_rows(struct store *store, struct error *error);

#endif
