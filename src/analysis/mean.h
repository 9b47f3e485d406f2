/* The mean of a measure, over the members that have a value. */
#ifndef ANALYSIS_MEAN_H
#define ANALYSIS_MEAN_H

#include "model/histogram.h"
#include "puzzlestat/stats.h"

struct mean {
    double value;                /* NAN if no member has one */
    struct ps_interval interval; /* no width when exact; NAN where none can be backed */
    bool exact;
};

/* Of a census, or else of independent draws, with Student's interval, which is an approximation and
 * misses with chance `risk`. Unknowns could have any value, so with them there is no interval. Nor
 * is there for draws that are all alike. */
struct mean mean_estimate(const struct histogram *histogram, bool census, double risk);

#endif
