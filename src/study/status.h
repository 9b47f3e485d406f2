/* How far a study has got. */
#ifndef STUDY_STATUS_H
#define STUDY_STATUS_H

#include "store/catalogue/derived.h"
#include "study/study.h"

struct piece_counts {
    ps_count done, missing;
};

struct experiment_status {
    struct piece_counts pieces;
    struct sufficiency samples; /* no verdict while work is missing, or after an edit */
};

/* Starts as {0}. Free `experiments` after a failure too. */
struct study_status {
    struct piece_counts whole;
    struct experiment_status *experiments;
    struct run_record last;
    bool running, interrupted;
};

/* The study needs no database. */
bool study_read_status(const struct study *study, struct study_status *status, struct error *error);

#endif
