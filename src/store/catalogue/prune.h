/* Dropping results that no config uses. */
#ifndef STORE_CATALOGUE_PRUNE_H
#define STORE_CATALOGUE_PRUNE_H

#include <stdint.h>

#include "config/config.h"
#include "store/store.h"

struct pruned {
    uint64_t censuses, samples; /* finished or not */
};

/* Takes a config's experiments out of the views. The file need not exist any more. If it is `own`,
 * that loses its added replicates. */
bool store_forget_config(struct store *store, const char *path, struct config *own,
                         struct error *error);

/* The caller holds a write transaction. */
bool store_prune(struct store *store, struct pruned *pruned, struct error *error);

/* Gives free space back to the file system. Outside any transaction. */
bool store_compact(struct store *store, struct error *error);

#endif
