/* What a run would cost: playing, storing, analysing and the report. It writes nothing. */
#ifndef STUDY_COST_H
#define STUDY_COST_H

#include "config/config.h"
#include "engine/estimate.h"

/* Starts as {0}. Call study_cost_free after a failure too. */
struct study_cost {
    struct work_plan plan;    /* its selected pieces are those that count */
    struct cost *experiments; /* what several share counts for one of them */
    struct cost whole;
    double report_seconds; /* analysing included; on one core */
    double report_bytes;   /* in its folder */
};

/* Of a first run if `added` is 0, and otherwise of a night that adds so many replicates to a
 * finished study. The config's experiments have them already. */
bool study_cost_estimate(struct study_cost *cost, const struct config *config, uint64_t added,
                         struct error *error);
void study_cost_free(struct study_cost *cost);

/* The time from start to end. */
double study_cost_seconds(const struct study_cost *cost, unsigned cores);

#endif
