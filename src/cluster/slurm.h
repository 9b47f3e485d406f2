/* Slurm, through its commands sbatch, squeue and scancel. */
#ifndef CLUSTER_SLURM_H
#define CLUSTER_SLURM_H

#include "base/text.h"
#include "cluster/submission.h"

/* The highest index of an array, unless the site has changed MaxArraySize. */
enum { SLURM_HIGHEST_INDEX = 1000 };

struct slurm_job {
    uint64_t id;
    char cluster[80]; /* as a flag, "--clusters=far"; empty for the local one */
};

/* Jobs that were submitted. Starts as {0}. */
struct slurm_jobs {
    struct slurm_job *job;
    size_t count;
    struct text warnings; /* what sbatch said of them, in lines */
};

/* Fails if there is no sbatch. */
bool slurm_check(struct error *error);

/* Finds one of the submission's jobs that is queued or running where sbatch would send them. Its id
 * is 0 if there is none. */
bool slurm_find_job(const struct submission *submission, struct slurm_job *job,
                    struct error *error);

/* Submits a script in the submission's folder, and adds it to `jobs`, which has room. It goes to
 * the cluster of the first. If `last`, it starts when all those before it have ended, however they
 * end. */
bool slurm_submit(const struct submission *submission, const char *script, bool last,
                  struct slurm_jobs *jobs, struct error *error);

/* Appends the command that slurm_submit would run, as a shell comment. */
void slurm_show(const char *script, bool after_arrays, struct text *text);

bool slurm_cancel(const struct slurm_job *job, struct error *error);

#endif
