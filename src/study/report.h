/* The last stage of a run: analysing into a new report, and publishing it. */
#ifndef STUDY_REPORT_H
#define STUDY_REPORT_H

#include "base/text.h"
#include "study/study.h"

/* Writes the report from scratch, and appends its summary for a terminal. If the store is writable,
 * the derived views are filled anew too. */
bool study_report(struct study *study, unsigned threads, const atomic_bool *stop,
                  struct text *summary, struct error *error);

/* What a run calls, once it has defined the config. It gives the same report, but analyses only the
 * new samples, and leaves a fresh report as it is. The caller holds a write transaction. */
bool update_report(const struct study *study, unsigned threads, const atomic_bool *stop,
                   struct text *summary, struct error *error);

#endif
