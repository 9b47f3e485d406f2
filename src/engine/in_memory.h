/* Playing with no database, on the same workers and with the same results as a run. */
#ifndef ENGINE_IN_MEMORY_H
#define ENGINE_IN_MEMORY_H

#include "engine/workers.h"

/* Adds one measure's census, or one sample of `size`, to `tally`. The experiment lists nothing.
 * With a classroom generator, replicate 0 is exactly what follows srand(seed). */
bool play_in_memory(const struct experiment *experiment, const struct measure *measure,
                    uint64_t size, uint64_t replicate, const struct worker_options *options,
                    struct tally *tally, struct error *error);

#endif
