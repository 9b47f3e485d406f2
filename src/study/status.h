/* How a study stands, and what a monitor should hear of it. */
#ifndef STUDY_STATUS_H
#define STUDY_STATUS_H

#include "study/freshness.h"
#include "study/study.h"

struct study_status {
    struct piece_counts pieces; /* with those that experiments share counted once */
    bool running, interrupted;
    bool stalled; /* the last run was stopped with work to do, and stored none of it */
    enum report_state report;
};

/* Loads the progress too, with the verdicts of the last analysis. The study needs no database. */
bool study_read_status(struct study *study, struct study_status *status, struct error *error);

/* Appends a line for each. A run is overdue after `max_age` seconds. */
void list_health_problems(struct text *lines, const struct study *study,
                          const struct study_status *status, double max_age);

#endif
