/* Playing a plan: into the database, or into memory. Both give the same results. */
#ifndef ENGINE_COMPUTE_H
#define ENGINE_COMPUTE_H

#include "engine/workers.h"

/* Commits as it goes, so the caller holds no transaction. The plan's result sets must be stored.
 * Each job notes what it has played, after a stop too. */
bool compute(struct store *store, struct work_plan *plan, int64_t run, struct crew *crew,
             const struct worker_options *options, struct error *error);

/* Adds one measure's census, or one sample of `size`, to `tally`. The experiment lists nothing.
 * With a classroom generator, replicate 0 is exactly what follows srand(seed). */
bool play_in_memory(const struct experiment *experiment, const struct measure *measure,
                    uint64_t size, uint64_t replicate, const struct worker_options *options,
                    struct tally *tally, struct error *error);

#endif
