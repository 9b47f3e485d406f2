/* Dropping results that no config uses. */
#ifndef STORE_CATALOGUE_PRUNE_H
#define STORE_CATALOGUE_PRUNE_H

#include <stdint.h>

#include "store/store.h"

struct pruned {
    uint64_t censuses, samples; /* finished or not */
};

/* The caller holds a write transaction. */
bool store_prune(struct store *store, struct pruned *pruned, struct error *error);

/* Gives free space back to the file system. Outside any transaction. */
bool store_compact(struct store *store, struct error *error);

#endif
