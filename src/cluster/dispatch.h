/* Sending a submission's unfinished shards to Slurm, with the merge job behind them. */
#ifndef CLUSTER_DISPATCH_H
#define CLUSTER_DISPATCH_H

#include <stdatomic.h>

#include "base/text.h"
#include "cluster/submission.h"

struct dispatch {
    const struct submission *submission;
    const bool *wanted;     /* for each shard */
    uint64_t highest_index; /* of an array; further shards go into further arrays */
    bool dry_run;
    const atomic_bool *stop;
};

/* Appends a line with the id of each job, or in a dry run its command and script. If Slurm refuses
 * one job, those before it are cancelled. The caller frees `warnings`, which are sbatch's. */
bool dispatch_jobs(const struct dispatch *dispatch, struct text *out, struct text *warnings,
                   struct error *error);

#endif
