/* Setting a config's experiments side by side, for the view `differences` and for the report. */
#ifndef STUDY_DERIVE_COMPARE_H
#define STUDY_DERIVE_COMPARE_H

#include "report/report.h"
#include "store/store.h"

/* Set the first group; the rest starts as zero. */
struct comparing {
    struct store *store;
    const struct config *config;
    int64_t config_id;     /* to save the comparisons under; else 0 */
    struct report *report; /* may be NULL */
    const atomic_bool *stop;
    const struct progress *progress; /* of each experiment */
    size_t current;                  /* the index of the experiment that is being analysed */

    struct kept_results {
        int64_t definition;
        /* As in experiment->measurement, with histograms of their own. */
        struct pooled_counts best[MEASURE_LIMIT], samples[MEASURE_LIMIT];
    } * kept;      /* for each experiment */
    size_t tables; /* saved so far */
};

/* Keeps the results of one measure of the current experiment. */
bool comparing_keep(struct comparing *own, int64_t definition, const struct analysis *analysis,
                    struct error *error);

/* Compares what was kept. The caller holds a transaction. */
bool comparing_finish(struct comparing *own, struct error *error);
void comparing_free(struct comparing *own);

#endif
