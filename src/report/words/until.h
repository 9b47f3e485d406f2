/* What is said of a sample that grows until its bins are known well enough, as plain text. */
#ifndef REPORT_WORDS_UNTIL_H
#define REPORT_WORDS_UNTIL_H

#include "analysis/progress.h"

/* "every bin to within 0.01". Not a sentence. */
void prose_until_goal(struct text *out, const struct until *until);

/* How far it has got, in whole sentences: reached, still drawing, or stopped with no verdict. */
void prose_until_state(struct text *out, const struct progress *progress);

/* The share that is least well known, and what the intervals promise. */
void prose_until_estimate(struct text *out, const struct until_trail *trail, double confidence);

/* The time still needed at the pace so far, if it is still drawing. */
void prose_until_time(struct text *out, const struct progress *progress);

#endif
