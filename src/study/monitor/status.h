/* How far a study has got. */
#ifndef STUDY_MONITOR_STATUS_H
#define STUDY_MONITOR_STATUS_H

#include "model/generator.h"
#include "store/catalogue/derived.h"
#include "study/study.h"

struct piece_counts {
    ps_count done, missing;
};

struct experiment_status {
    int64_t definition; /* under which its last analysis is stored; 0 if there is none */
    struct piece_counts pieces;
    struct sufficiency samples; /* no verdict while work is missing, or after an edit */
    char doubt[DOUBT_TEXT];     /* why its generator earns no verdict; else empty */
};

static inline bool is_flagged(const struct experiment_status *status) {
    return status->doubt[0] || status->samples.misfit.size > 0;
}

/* Starts as {0}. Free `experiments` after a failure too. */
struct study_status {
    struct piece_counts whole;
    struct experiment_status *experiments;
    struct run_record last;
    bool running, interrupted;
    bool stalled;       /* the last run was stopped with work to do, and stored none of it */
    bool report_behind; /* the results have changed since it was written */
};

/* The study needs no database. */
bool study_read_status(const struct study *study, struct study_status *status, struct error *error);

#endif
