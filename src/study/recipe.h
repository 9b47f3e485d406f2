/* The flags with which `run` gives a report's figures again from an empty database, even if the
 * study was not finished, or the goal of a sample was edited on the way. */
#ifndef STUDY_RECIPE_H
#define STUDY_RECIPE_H

#include "engine/selection.h"
#include "study/study.h"

/* Appends them, each after a space. Leaves *possible false if too much is scattered for --only.
 * The caller holds a transaction. */
bool recipe_write(struct text *flags, const struct study *study, bool *possible,
                  struct error *error);

/* Reads a value of --earlier-goal: six fields of up to 31 characters, with colons between them. The
 * first is the experiment's number in its config, from 1. */
bool earlier_goal_parse(const char *text, uint64_t *number, struct kept_draws *kept);

/* Takes one value of --earlier-goal, before the progress is loaded. */
bool recipe_take_earlier_goal(struct study *study, const char *text, struct error *error);

/* Plans what is missing of the listed censuses and samples, and makes each sample with `until` want
 * the batches among them. The caller holds a transaction. */
bool recipe_plan_only(struct work_plan *plan, struct study *study,
                      const struct selection_list *only, struct error *error);

#endif
