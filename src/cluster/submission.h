/* A submission is one config on its way through a cluster. Its snapshot, scripts, logs and shards'
 * databases lie in one folder beside the main database: results.db-shards/NAME/. */
#ifndef CLUSTER_SUBMISSION_H
#define CLUSTER_SUBMISSION_H

#include "study/study.h"

#define LOG_FOLDER "logs"

/* What each job asks for, as sbatch spells it. NULL leaves it to Slurm. None needs quoting. */
struct resources {
    const char *partition, *account, *time, *memory;
    unsigned cpus;
};

struct submission {
    const struct study *study;
    uint64_t shards;
    struct resources resources;

    /* Set by submission_locate. The paths are absolute, since jobs start elsewhere. */
    char *program, *origin, *database, *reports, *folder;
    char snapshot[32]; /* named by its content, so that no later submission changes it */
    char job_name[48]; /* the same for every submission into this folder */
};

/* Writes nothing. Call submission_free after a failure too. */
bool submission_locate(struct submission *submission, struct error *error);
void submission_free(struct submission *submission);

/* Makes the folder, and puts the snapshot of the config there. */
bool submission_set_up(const struct submission *submission, struct error *error);

/* Writes a file in the folder, unless that would replace one that was edited. */
bool submission_write(const struct submission *submission, const char *name, const char *content,
                      struct error *error);

#endif
