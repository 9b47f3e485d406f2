/* How far an experiment has got. Its config never changes once it is read; all that the database
 * adds to it is here. */
#ifndef ANALYSIS_PROGRESS_H
#define ANALYSIS_PROGRESS_H

#include "analysis/until.h"
#include "model/experiment.h"
#include "model/run.h"
#include "model/verdict.h"

struct piece_counts {
    ps_count done, missing;
};

struct progress {
    /* With the replicates that were added. With `until`, its batches reach to the look at which it
     * stopped, or else to the end of the round that is under way or comes next. */
    struct extent wanted;
    bool adding; /* the replicates that were last added may not all be stored yet */

    struct piece_counts pieces; /* of what is wanted */
    double work_left;           /* in the missing pieces, as struct pace counts work */
    uint64_t results_stamp;     /* changes whenever its stored results do */
    struct pace pace;
    struct verdict verdict; /* set by an analysis, or from the last one */

    /* These are for `until` alone. */
    struct stopping_history *stopping; /* owned */
    struct kept_draws kept_at_first;   /* the kept draws to use if the database has none */
    size_t defined_batches;            /* those that the database was last told to expect, or 0 */
    struct milestone *milestones;      /* owned; oldest first; read only for a report */
    size_t milestone_count;
};

/* Asks for the census and no samples. Its analysis only fills the bins. */
static inline struct progress census_alone(const struct experiment *experiment) {
    return (struct progress){.wanted = {.experiment = experiment, .census = experiment->exact}};
}

/* The replicates of each size that --add-replicates added. */
static inline uint64_t progress_added(const struct progress *progress) {
    return progress->wanted.replicates - progress->wanted.experiment->replicates;
}

static inline bool progress_is_drawing(const struct progress *progress) {
    return progress->stopping && progress->stopping->progress.state == UNTIL_DRAWING;
}

#endif
