/* The result sets that an experiment takes its results from, and how they are cut into parts. */
#ifndef ENGINE_RESULT_SETS_H
#define ENGINE_RESULT_SETS_H

#include "model/experiment.h"
#include "model/result_set.h"

/* An extent's sizes: CENSUS if it has one, and then those of its samples. */
size_t extent_size_count(const struct extent *extent);
uint64_t extent_size(const struct extent *extent, size_t index);

/* How many replicates of a size may have rows. */
uint64_t experiment_listed(const struct experiment *experiment, uint64_t size);

/* The same, given that only the first batches of `until` get rows. */
uint64_t extent_listed(const struct extent *extent, uint64_t size);

/* Replicates with rows come from one result set, and later ones from another. So a new list_limit
 * plays only those again that gain or lose their rows. Returns how many it set: 1 for the CENSUS.
 */
enum { RESULT_SETS_OF_A_SIZE = 2 };
size_t extent_result_sets(const struct extent *extent, const struct measure *measure, uint64_t size,
                          struct result_set sets[RESULT_SETS_OF_A_SIZE]);

/* The most result sets that the extent can have, over all its measures and sizes. */
size_t extent_result_set_limit(const struct extent *extent);

#endif
