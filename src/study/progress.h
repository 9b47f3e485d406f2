/* Reading from the database how far each experiment has got, and choosing how far it goes next.
 *
 * A sample with `until` is drawn in rounds. A round ends at the soonest look that could meet the
 * goal, so next to nothing is drawn in vain. What is drawn past the stop is never shown, so rounds
 * cannot change a result. */
#ifndef STUDY_PROGRESS_H
#define STUDY_PROGRESS_H

#include "study/study.h"

/* Gives a study whose config was just read the progress of an empty database. */
void progress_begin(struct study *study);

/* Brings the progress, the study's id and its last run up to date. It takes no replicates away, and
 * shortens no round that is under way. The caller holds a transaction. */
bool progress_load(struct study *study, struct error *error);

/* The first begins a transaction and loads the progress, and the second ends that transaction. Both
 * work without a database too. */
bool study_begin(struct study *study, struct error *error);
bool study_end(const struct study *study, bool ok, struct error *error);

/* Asks for `count` more replicates of every size. */
bool progress_add_replicates(struct study *study, uint64_t count, struct error *error);

/* Lengthens each first round to about a minute of work, which is worth a wait in a queue. */
void progress_widen_for_cluster(struct study *study);

/* For a shard: asks for the whole round that its database was told of. If there is none, it
 * lengthens the first round as above. */
void progress_keep_to_round(struct study *study);

/* Sets the counts of pieces, the work left and the stamp of results, for what is wanted. */
bool progress_count(struct store *store, struct progress *progress, struct error *error);

/* The missing work, but with the batches of `until` cut short where need be, so that no experiment
 * gets far more time than another that is still drawing. */
bool plan_fair_turn(struct work_plan *plan, const struct study *study, struct error *error);

/* Adds to each experiment's pace what a run did of `plan`, in `seconds` by the clock. */
bool progress_note_pace(const struct study *study, int64_t run, const struct work_plan *plan,
                        double seconds, struct error *error);

/* Reads what earlier reports showed of one sample with `until`. */
bool progress_read_milestones(const struct study *study, struct progress *progress,
                              struct error *error);

/* The same for every such sample, after adding this report if the database is writable. */
bool progress_note_milestones(const struct study *study, struct error *error);

bool has_until(const struct config *config);

/* The looks that the samples with `until` have taken, in all. */
uint64_t looks_taken(const struct study *study);

/* Whether any of those samples has not stopped. */
bool is_still_drawing(const struct study *study);

#endif
