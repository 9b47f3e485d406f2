/* A study is a config together with its database. */
#ifndef STUDY_STUDY_H
#define STUDY_STUDY_H

#include "config/config.h"
#include "engine/work_plan.h"

/* Where a study lies. All but `config` may be NULL. */
struct study_files {
    const char *config;
    const char *database, *reports; /* in place of the config's own */
    const char *origin;             /* `config` is a snapshot of the config that stands here */
    bool plays_nothing_new;         /* so a list whose file is gone may come from the database */
    bool config_only;               /* neither the database nor the reports will be touched */
};

/* Starts as {0}. */
struct study {
    struct config config;
    struct store *store; /* NULL until opened, or if an optional database is absent */
};

/* Reads the config. Call study_close afterwards, whatever happens. */
bool study_load(struct study *study, const struct study_files *files, struct error *error);

/* Likewise, then opens the database and reads from it the replicates that were added. */
bool study_open(struct study *study, const struct study_files *files,
                const struct store_options *options, struct error *error);

void study_close(struct study *study);

/* The pieces of a config's shard that `store`, which may be NULL, lacks. */
bool plan_missing_work(struct work_plan *plan, struct store *store, const struct config *config,
                       struct shard shard, struct error *error);

#endif
