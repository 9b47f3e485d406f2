/* The log of runs. */
#ifndef STORE_CATALOGUE_RUNS_H
#define STORE_CATALOGUE_RUNS_H

#include "model/run.h"
#include "store/store.h"

/* Logs a new run, and marks those that died as interrupted. The caller holds a transaction. */
bool store_start_run(struct store *store, int64_t config, struct shard shard, int64_t *run,
                     struct error *error);

/* Logs the end of a run. `failure` is NULL if it did all its work. */
bool store_finish_run(struct store *store, int64_t run, const struct error *failure,
                      struct error *error);

bool store_read_run(struct store *store, int64_t id, struct run_record *run, struct error *error);

/* The config's latest run; its id is 0 if there was none. */
bool store_last_run(struct store *store, int64_t config, struct run_record *run,
                    struct error *error);

/* Whether the run was the last to add a piece to any replicate. It may read them all. */
bool store_run_stored_any(struct store *store, int64_t run, bool *stored, struct error *error);

/* The shard count of the config's latest sharded run, or 0. */
bool store_last_shard_count(struct store *store, int64_t config, uint64_t *count,
                            struct error *error);

/* Copies all runs that `to` lacks, and updates those that it has. */
bool store_copy_runs(struct store *to, struct store *from, struct error *error);

/* Turns the id of a run in `from` into the id of its copy in `to`. */
bool store_map_run(struct store *to, struct store *from, int64_t *run, struct error *error);

/* Takes out the copies of lists that format 2 kept in the log. */
bool store_drop_logged_lists(struct store *store, struct error *error);

#endif
