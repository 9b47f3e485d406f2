/* Setting a config's experiments side by side, for the views of differences and for the report. */
#ifndef STUDY_COMPARE_H
#define STUDY_COMPARE_H

#include "report/report.h"
#include "study/stored_results.h"
#include "study/study.h"

/* Set the first group; the rest starts as zero. */
struct comparing {
    const struct study *study;
    enum derived_rows rows;
    struct report *report; /* may be NULL */
    const atomic_bool *stop;

    struct estimate_rows estimates;
    struct kept_results {
        int64_t definition;
        /* As in experiment->measurement, with histograms of their own. */
        struct pooled_counts best[MEASURE_LIMIT], samples[MEASURE_LIMIT];
    } * kept;     /* for each experiment */
    size_t saved; /* comparisons, each of one scheme or of the means */
};

/* Keeps the results of one measure of an experiment. */
bool comparing_keep(struct comparing *own, int64_t definition, const struct analysis *analysis,
                    struct error *error);

/* Compares what was kept. The caller holds a transaction. */
bool comparing_finish(struct comparing *own, struct error *error);
void comparing_free(struct comparing *own);

#endif
