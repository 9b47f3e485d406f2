/* The batch scripts of a submission. They expect to be submitted with its folder as --chdir. */
#ifndef CLUSTER_SCRIPTS_H
#define CLUSTER_SCRIPTS_H

#include "base/text.h"
#include "cluster/submission.h"

/* A job array. Task i does shard offset + i, and exists if wanted[offset + i - 1]. */
void script_for_array(struct text *script, const struct submission *submission, const bool *wanted,
                      uint64_t offset, uint64_t count);

/* The job that merges and reports. */
void script_for_merge(struct text *script, const struct submission *submission,
                      uint64_t highest_index);

#endif
