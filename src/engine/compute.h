/* Playing the missing pieces and storing them. */
#ifndef ENGINE_COMPUTE_H
#define ENGINE_COMPUTE_H

#include "engine/workers.h"

/* Commits as it goes, so the caller holds no transaction. The plan's sources must be stored. */
bool compute(struct store *store, const struct work_plan *plan, int64_t run,
             const struct worker_options *options, struct error *error);

#endif
