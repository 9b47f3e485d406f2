/* What `status`, `check` and a digest say of an experiment's samples. */
#ifndef STUDY_MONITOR_ADVICE_H
#define STUDY_MONITOR_ADVICE_H

#include "study/monitor/status.h"

/* Why its generator cannot be relied on, as one clause; nothing if it can. */
void advice_on_flag(struct text *out, const struct experiment *experiment,
                    const struct experiment_status *status);

/* What would make samples large enough that are not, as one clause. They are not flagged. */
void advice_on_size(struct text *out, const struct extent *wanted,
                    const struct sufficiency *samples);

/* Whether they fall short in a way that no number of replicates can mend. */
bool replicates_cannot_help(const struct extent *wanted, const struct sufficiency *samples);

/* Appends the doubt that generator_is_trusted gave, and what follows from it. */
void advice_on_doubt(struct text *out, const char *doubt);

#endif
