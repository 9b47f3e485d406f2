/* Sampling until shares are known well enough, with intervals that hold however often one looks.
 *
 * Draws come in batches that grow by about a tenth, and intervals are worked out only at the end of
 * a batch, a *look*. The looks are fixed beforehand, and each bin at each look gets a
 * Clopper-Pearson interval with a part of the risk. The parts add up to at most the whole, so all
 * the intervals hold together with the stated confidence, whichever look the sampling stops at. */
#ifndef STATS_LOOKS_H
#define STATS_LOOKS_H

#include "puzzlestat/stats.h"

/* Enough batches for PS_MAX_SAMPLE draws. */
enum { LOOK_LIMIT = 217 };

/* One of the first two is 0. */
struct precision_goal {
    double tolerance; /* the largest distance from an estimate to its limits */
    double relative;  /* likewise, as a share of the estimate */
    uint64_t max_draws;
};

/* A function of the goal, the confidence and the number of bins. */
struct looks {
    struct precision_goal goal;
    size_t count;
    uint64_t batch[LOOK_LIMIT]; /* ascending, no repeats */
    uint64_t draws[LOOK_LIMIT]; /* up to the end of each batch; the last is max_draws */
    size_t sure;            /* the first look that meets a tolerance for any share, or `count` */
    double risk, sure_risk; /* of one bin's interval at any other look, and at that one */
};

/* What is known of one bin at one look. Unknown members may all belong in it. */
struct bin_count {
    uint64_t count, unknown;
};

void looks_plan(struct looks *looks, struct precision_goal goal, double confidence, size_t bins);

static inline double look_risk(const struct looks *looks, size_t look) {
    return look == looks->sure ? looks->sure_risk : looks->risk;
}

struct ps_interval interval_at_risk(double risk, uint64_t draws, struct bin_count bin);
struct ps_interval look_interval(const struct looks *looks, size_t look, struct bin_count bin);
bool look_meets_goal(const struct looks *looks, size_t look, struct bin_count bin);

/* Whether so many members are unknown that no number of draws would meet the goal. */
bool look_is_hopeless(const struct looks *looks, size_t look, struct bin_count bin);

/* The first look after `look` at which the bin would meet the goal, or `count` if there is none: if
 * its share stays as it is, or, with `soonest`, at the best for any share within its interval. */
size_t look_forecast(const struct looks *looks, size_t look, struct bin_count bin, bool soonest);

#endif
