/* What each config last said: the names, sizes and replicates under which the views show results.
 * The caller holds a transaction. */
#ifndef STORE_CATALOGUE_DEFINITIONS_H
#define STORE_CATALOGUE_DEFINITIONS_H

#include "config/config.h"
#include "store/store.h"

/* A config as the database remembers it. */
struct stored_config {
    int64_t id;
    int64_t defined_ms;
    bool stale; /* one of its experiments has nothing derived */
    struct config config;
};

/* Makes the views show the config's experiments, and no longer those that it has dropped. */
bool store_define(struct store *store, const struct config *config, struct error *error);

/* Likewise for a config from another database, unless this one has a later version of it. */
bool store_adopt(struct store *store, struct stored_config *stored, struct error *error);

/* Frees `stored`, which starts as {0}, and reads the config with the next higher id, with its added
 * replicates. The id is 0 after the last. After a failure, call config_free. */
bool store_next_config(struct store *store, struct stored_config *stored, struct error *error);

/* Whether nothing has been derived for the experiment since it or its results changed. */
bool store_is_stale(struct store *store, const struct config *config,
                    const struct experiment *experiment, bool *stale, struct error *error);

#endif
