/* The sources that an experiment takes its results from, and how they are cut into parts. */
#ifndef ENGINE_SOURCES_H
#define ENGINE_SOURCES_H

#include "model/experiment.h"
#include "model/source.h"

/* An experiment's sizes: CENSUS if it is exact, and then those of its samples. */
size_t experiment_size_count(const struct experiment *experiment);
uint64_t experiment_size(const struct experiment *experiment, size_t index);

/* How many replicates of a size may have rows. */
uint64_t experiment_listed(const struct experiment *experiment, uint64_t size);

/* Replicates with rows come from one source, and later ones from another. So a new list_limit plays
 * only those again that gain or lose their rows. Returns how many it set: 1 for the CENSUS. */
enum { SOURCES_OF_A_SIZE = 2 };
size_t experiment_sources(const struct experiment *experiment, const struct measure *measure,
                          uint64_t size, struct source sources[SOURCES_OF_A_SIZE]);

/* The most sources that the experiment can have, over all its measures and sizes. */
size_t experiment_source_limit(const struct experiment *experiment);

#endif
