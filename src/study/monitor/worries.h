/* What a monitor should hear of an unattended study. */
#ifndef STUDY_MONITOR_WORRIES_H
#define STUDY_MONITOR_WORRIES_H

#include "study/monitor/status.h"

/* Appends a line for each worry. A run is overdue after `max_age` seconds. */
void list_worries(struct text *lines, const struct study *study, const struct study_status *status,
                  double max_age);

#endif
