/* How far an experiment has got. Its config never changes once it is read; all that the database
 * adds to it is here. */
#ifndef ANALYSIS_PROGRESS_H
#define ANALYSIS_PROGRESS_H

#include "analysis/until.h"
#include "model/experiment.h"

struct progress {
    /* With the replicates that were added. With `until`, its batches reach to the look at which it
     * stopped, or else to the end of the round that is under way or comes next. */
    struct extent wanted;
    bool adding;               /* the replicates that were last added may not all be stored yet */
    struct until_trail *trail; /* owned; NULL without `until` */
    size_t defined_batches;    /* those that the database was last told to expect, or 0 */
};

/* The replicates of each size that --add-replicates added. */
static inline uint64_t progress_added(const struct progress *progress) {
    return progress->wanted.replicates - progress->wanted.experiment->replicates;
}

static inline bool progress_is_drawing(const struct progress *progress) {
    return progress->trail && progress->trail->progress.state == UNTIL_DRAWING;
}

#endif
