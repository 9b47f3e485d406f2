/* How far each sample with `until` has got, and which of its batches to draw next. The caller holds
 * a transaction. */
#ifndef STUDY_BATCHES_H
#define STUDY_BATCHES_H

#include "analysis/until.h"
#include "config/config.h"
#include "store/store.h"

/* Reads the batches up to the stop, or up to the first that is unfinished. `store` may be NULL.
 * Free *trail after a failure too. */
bool read_until_trail(struct store *store, const struct experiment *experiment,
                      struct until_trail **trail, struct error *error);

/* Fills in when its runs started, and how long they took. */
bool date_until_trail(struct store *store, struct until_trail *trail, struct error *error);

/* Sets each such experiment's progress, and its size_count: to the stop if there is one, and else
 * to the end of the round that is under way or comes next. `store` may be NULL. */
bool plan_batches(struct store *store, struct config *config, struct error *error);

/* Makes a first round worth a trip through a cluster's queue. It follows plan_batches. */
void plan_batches_for_cluster(struct config *config);

/* Likewise in a shard, unless its database was told of a round. */
void plan_batches_for_shard(struct config *config);

/* Keeps from the next store_prune every batch that may yet count, beyond the round too. */
bool spare_batches(struct store *store, const struct config *config, struct error *error);

bool has_until(const struct config *config);

/* The looks that they have taken, in all. */
uint64_t looks_taken(const struct config *config);

/* Whether any of those experiments has not stopped. */
bool is_still_drawing(const struct config *config);

#endif
