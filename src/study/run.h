/* A run: plan, play, store, estimate and report. */
#ifndef STUDY_RUN_H
#define STUDY_RUN_H

#include "engine/selection.h"
#include "engine/workers.h"
#include "study/study.h"

struct run_options {
    struct shard shard;
    uint64_t add_replicates;
    bool report;
    const struct selection_list *only; /* the censuses and samples to play; NULL for all */
    bool same_program;                 /* an outside program's files changed, but not its answers */
    struct worker_options workers;
    double deadline; /* by clock_seconds, to tell the time limit from a signal; 0 for none */
    void (*lift_time_limit)(void); /* clears workers.stop, unless a signal set it */
};

/* Starts as {0}. Call run_outcome_free after a failure too. */
struct run_outcome {
    ps_count pieces;       /* that were missing, in all turns */
    struct work_plan plan; /* what was missing, in the last turn */
    bool catching_up;      /* it added no replicates, as the last ones were not all stored */
    double seconds;        /* spent playing, in all turns */
    struct text renamed;   /* a line for each name in the views that it took from another config */
    struct text summary;   /* of the report, for a terminal */
    bool reported_early;   /* the time limit left work undone, and the rest is reported */
};

/* Logs the run in the database, however it ends. */
bool study_run(struct study *study, const struct run_options *options, struct run_outcome *outcome,
               struct error *error);

/* Only plans. The study needs no database. */
bool study_dry_run(struct study *study, const struct run_options *options,
                   struct run_outcome *outcome, struct error *error);

void run_outcome_free(struct run_outcome *outcome);

#endif
