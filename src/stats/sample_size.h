/* The parts of ps_plan, which finds how large a sample must be. */
#ifndef STATS_SAMPLE_SIZE_H
#define STATS_SAMPLE_SIZE_H

#include "stats/shares.h"

/* Bounds on the chance that some bin is outside the tolerance. Each holds for a whole range of
 * sizes, which spares the search from working through them. */

/* For one bin, at `size` and at every larger size. Never grows with the size. */
double bin_miss_at_most(const struct shares *shares, size_t bin, double tolerance, uint64_t size);

/* Likewise for any bin. */
double miss_at_most(const struct shares *shares, double tolerance, uint64_t size);

/* At every size from `first` to `last`. Never grows with `last`. */
double miss_at_least(const struct shares *shares, double tolerance, uint64_t first, uint64_t last);

#endif
