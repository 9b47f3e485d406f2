/* What a run would cost: playing, storing, analysing and the report. It writes nothing. */
#ifndef STUDY_COST_H
#define STUDY_COST_H

#include "engine/probe.h"
#include "study/study.h"

/* Starts as {0}. Call study_cost_free after a failure too. */
struct study_cost {
    struct work_plan plan;    /* its selected pieces are those that count */
    struct cost *experiments; /* what several share counts for one of them */
    struct cost whole;
    size_t unprobed;   /* experiments that are left out, as they would start a program */
    bool to_max_draws; /* some `until` is counted to its limit, as no earlier stop is in sight */
    double report_seconds; /* analysing included, but not theory */
    double theory_seconds; /* on one core */
    double report_bytes;   /* in its folder */
};

/* Of a first run if `added` is 0, and otherwise of a night that adds so many replicates to a
 * finished study. The study's progress has them already. One with `until` is given the batches
 * that it is likely to need. */
bool study_cost_estimate(struct study_cost *cost, struct study *study, uint64_t added,
                         struct error *error);
void study_cost_free(struct study_cost *cost);

static inline bool runs_to_max_draws(const struct extent *wanted) {
    const struct until *until = wanted->experiment->until;
    return until && wanted->size_count == until->looks.count;
}

double study_cost_report_seconds(const struct study_cost *cost, const struct config *config,
                                 unsigned cores);

/* The time from start to end. */
double study_cost_seconds(const struct study_cost *cost, const struct config *config,
                          unsigned cores);

#endif
