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

/* Brings the progress, and the study's id, up to date. It takes no replicates away, and shortens no
 * round that is under way. The caller holds a transaction. */
bool progress_load(struct study *study, struct error *error);

/* Asks for `count` more replicates of every size. */
bool progress_add_replicates(struct study *study, uint64_t count, struct error *error);

/* Makes a first round worth a trip through a cluster's queue. */
void progress_widen_for_cluster(struct study *study);

/* Likewise in a shard, unless its database was told of a round. */
void progress_keep_to_round(struct study *study);

/* Fills in when the runs of a trail started, and how long they took. */
bool date_until_trail(struct store *store, struct until_trail *trail, struct error *error);

bool has_until(const struct config *config);

/* The looks that the samples with `until` have taken, in all. */
uint64_t looks_taken(const struct study *study);

/* Whether any of those samples has not stopped. */
bool is_still_drawing(const struct study *study);

#endif
