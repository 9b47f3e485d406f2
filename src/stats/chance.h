/* The chance that a sample of one size has some bin outside its window. */
#ifndef STATS_CHANCE_H
#define STATS_CHANCE_H

#include "stats/shares.h"

/* Exact but for rounding, or NAN if that would take more than a fraction of a second. */
enum ps_stats_status miss_windows(const struct shares *shares, uint64_t size,
                                  const struct window *windows, double *miss);

/* For the windows of a tolerance. Approximate where miss_windows gives NAN. */
enum ps_stats_status miss_tolerance(const struct shares *shares, uint64_t size, double tolerance,
                                    struct ps_chance *miss);

/* ps_chance_within, but quicker, and right to 11 decimal places. */
enum ps_stats_status chance_to_chart(const ps_count *census, size_t bins, uint64_t size,
                                     double tolerance, struct ps_chance *chance);

static inline bool tolerance_in_domain(double tolerance) {
    return tolerance >= PS_MIN_TOLERANCE && tolerance <= PS_MAX_TOLERANCE;
}

/* For showing a chance from ps_chance_within: moves it off 0 or 1 if only rounding put it there. */
double chance_hedged(const struct shares *shares, uint64_t size, double tolerance, double chance);

#endif
