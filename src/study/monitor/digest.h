/* What a run changed, in a few lines: a mail worth reading. */
#ifndef STUDY_MONITOR_DIGEST_H
#define STUDY_MONITOR_DIGEST_H

#include "study/study.h"

/* What the database said of each experiment at one moment. */
struct snapshot;

/* NULL after a failure. */
struct snapshot *snapshot_take(const struct study *study, struct error *error);
void snapshot_free(struct snapshot *snapshot);

/* Appends what differs from the snapshot now, after the run; nothing if nothing does. */
bool digest_write(struct text *out, const struct study *study, const struct snapshot *before,
                  struct error *error);

#endif
