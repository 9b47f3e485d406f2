/* Cuts a row of counts into runs whose sums are as equal as can be. */
#ifndef MODEL_BINS_PARTITION_H
#define MODEL_BINS_PARTITION_H

#include <stddef.h>

#include "model/bins/bins.h"

/* Sets starts[parts] to the index at which each run starts, so that the squares of the runs' sums
 * add up to the least possible. Needs 1 <= parts <= count <= VALUE_BIN_LIMIT, and a total that fits
 * a ps_count. Of equally good cuts it takes the earliest, from the last run backward. */
void partition_evenly(const ps_count *counts, size_t count, size_t parts, size_t *starts);

#endif
