/* The summary for a terminal. */
#ifndef REPORT_WORDS_SUMMARY_H
#define REPORT_WORDS_SUMMARY_H

#include "report/words/prose.h"

/* A heading, the assignment's sentences, and the empty bins. */
void summary_scheme(struct text *out, const struct scheme_findings *found);

/* A paragraph under the experiment's name. */
void summary_note(struct text *out, const struct experiment *experiment, const char *note);

#endif
