/* A study is a config, its database, and how far each of its experiments has got there. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include <limits.h>

#include "analysis/progress.h"
#include "config/config.h"
#include "engine/work_plan.h"

/* Starts as {0}. */
struct study {
    struct config config;       /* constant once it is read */
    char folder[PATH_MAX];      /* the config's, in full; empty if it came from a database */
    uint64_t checks;            /* how often its samples are tested against a census */
    struct progress *progress;  /* one for each experiment */
    struct store *store;        /* NULL until opened, or if an optional database is absent */
    int64_t id;                 /* of the config in that database; 0 if it is not there */
    struct run_record last_run; /* of that config; its id is 0 if there was none */
};

/* Just past the last experiment's progress. */
static inline struct progress *progress_end(const struct study *study) {
    return study->progress + study->config.experiment_count;
}

/* What each experiment wants now, for the caller to free. */
struct extent *study_extents(const struct study *study);

/* The pieces of a shard that the database lacks. The caller holds a transaction. */
bool plan_missing_work(struct work_plan *plan, const struct study *study, struct shard shard,
                       struct error *error);

/* Likewise of one extent, whole. `store` may be NULL. */
bool plan_extent(struct work_plan *plan, struct store *store, const struct extent *extent,
                 struct error *error);

void study_close(struct study *study);

#endif
