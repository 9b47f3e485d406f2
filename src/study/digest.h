/* What a run changed, in a few lines: a mail worth reading. */
#ifndef STUDY_DIGEST_H
#define STUDY_DIGEST_H

#include "study/study.h"

/* What the database said of each experiment at one moment. */
struct digest;

/* NULL after a failure. */
struct digest *digest_begin(struct study *study, struct error *error);
void digest_free(struct digest *digest);

/* Appends what differs from `before` now, after the run; nothing if nothing does. */
bool digest_write(struct text *out, struct study *study, const struct digest *before,
                  struct error *error);

#endif
