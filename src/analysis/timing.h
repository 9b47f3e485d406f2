/* How long an analysis would take, found by timing a little of it on made-up samples. */
#ifndef ANALYSIS_TIMING_H
#define ANALYSIS_TIMING_H

#include "analysis/analysis.h"

/* Of one scheme. */
struct scheme_timing {
    size_t bins;
    double once;           /* seconds, however many replicates there are */
    double theory;         /* likewise, but only for the first experiment with this census */
    double each_replicate; /* seconds for one sample of every size */
};

/* The prepared analysis holds a rough tally in place of its results. Once `deadline`, by
 * clock_cpu_seconds, has passed, the smaller sizes are judged by the larger. */
bool time_scheme(const struct analysis *analysis, const struct scheme *scheme, double deadline,
                 struct scheme_timing *timing, struct error *error);

#endif
