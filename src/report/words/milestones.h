/* What is said of a sample with `until` from one report to the next, as plain text. */
#ifndef REPORT_WORDS_MILESTONES_H
#define REPORT_WORDS_MILESTONES_H

#include "analysis/progress.h"

/* What the intervals promise, after another sentence. Nothing once the goal has been edited. */
void prose_until_promise(struct text *out, const struct progress *progress, double confidence);

size_t count_goal_edits(const struct progress *progress);

/* Each edit of the goal that a report has seen, and what it does to that promise; or nothing. */
void prose_until_edits(struct text *out, const struct progress *progress, double confidence);

/* What any edit of a goal does to the guarantee. */
void prose_cost_of_edit(struct text *out, double confidence);

/* Fills in the words and the draws of a milestone for the sample as it stands. */
void describe_milestone(struct milestone *milestone, const struct stopping_history *stopping,
                        double confidence);

#endif
