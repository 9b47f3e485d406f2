/* The stage that estimates. Stored results go through analysis/, a scheme at a time, and each value
 * goes on to the derived rows and the report as soon as it is known. So memory stays flat. */
#ifndef STUDY_ANALYSE_H
#define STUDY_ANALYSE_H

#include "study/stored_results.h"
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

/* Estimates all that the study wants, compares its experiments, and sets each progress's verdict.
 * The caller holds a transaction. */
bool analyse_study(const struct analysis_pass *given, struct error *error);

/* Likewise for one experiment alone, whose rows belong to the definition with this id. */
bool analyse_experiment(const struct analysis_pass *pass, struct progress *progress,
                        int64_t definition, struct error *error);

#endif
