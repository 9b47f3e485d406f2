/* Slurm, through its commands sbatch, squeue and scancel. */
#ifndef CLUSTER_SLURM_H
#define CLUSTER_SLURM_H

#include "base/text.h"
#include "cluster/submission.h"

/* The highest index of an array, unless the site has changed MaxArraySize. */
enum { SLURM_HIGHEST_INDEX = 1000 };

/* Jobs that were submitted. Starts as {0}. */
struct job_ids {
    uint64_t *id;
    size_t count;
};

/* Fails if there is no sbatch. */
bool slurm_check(struct error *error);

/* Sets *id to one of the submission's jobs that is queued or running, or to 0. */
bool slurm_find_job(const struct submission *submission, uint64_t *id, struct error *error);

/* Submits a script in the submission's folder, and adds its id to `jobs`, which has room. If
 * `last`, it starts when all those before it have ended, however they end. */
bool slurm_submit(const struct submission *submission, const char *script, bool last,
                  struct job_ids *jobs, struct error *error);

/* Appends the command that slurm_submit would run, as a shell comment. */
void slurm_show(const char *script, bool after_arrays, struct text *text);

bool slurm_cancel(uint64_t id, struct error *error);

#endif
