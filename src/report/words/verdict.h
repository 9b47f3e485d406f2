/* The one wording of each verdict, as plain text. Each function appends whole sentences. */
#ifndef REPORT_WORDS_VERDICT_H
#define REPORT_WORDS_VERDICT_H

#include "analysis/verdict.h"

/* Of the experiment or of one of its schemes, with what to do about it. */
void word_verdict(struct text *out, const struct progress *progress,
                  const struct statistics *statistics, struct verdict verdict);

/* For a table: "yes", "flagged". `final` says that more replicates would not change a no. */
const char *verdict_label(struct verdict verdict, bool final);

/* For a table: "answered", "no verdict", or the time that is left. */
void word_state(struct text *out, const struct progress *progress);

/* "The rest takes about 3.2 hours of running." Nothing if no work is missing. */
void word_time_left(struct text *out, const struct progress *progress);

/* Whether the state of the whole study is the first thing to say of it. */
bool study_state_leads(const struct study_verdict *study);

/* "The study goes on: one of its three experiments is answered." */
void word_study(struct text *out, const struct study_verdict *study);

/* The hours and nights that are left of a study that goes on. */
void word_study_time_left(struct text *out, const struct study_verdict *study);

/* The same, and what the last run added. Nothing if the study has ended. */
void word_outlook(struct text *out, const struct study_verdict *study);

#endif
