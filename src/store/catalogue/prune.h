/* Dropping results that no config uses. */
#ifndef STORE_CATALOGUE_PRUNE_H
#define STORE_CATALOGUE_PRUNE_H

#include <stdint.h>

#include "model/result_set.h"
#include "store/store.h"

struct pruned {
    uint64_t censuses, samples; /* finished or not */
};

/* The next store_prune keeps these replicates, though no definition uses them. */
bool store_spare(struct store *store, const struct result_set *set, struct error *error);

/* The caller holds a write transaction, the same for both. */
bool store_prune(struct store *store, struct pruned *pruned, struct error *error);

/* Gives free space back to the file system. Outside any transaction. */
bool store_compact(struct store *store, struct error *error);

#endif
