/* The replicates that --add-replicates added to a config's experiments. */
#ifndef STORE_CATALOGUE_ADDITIONS_H
#define STORE_CATALOGUE_ADDITIONS_H

#include "config/config.h"
#include "store/store.h"

/* Raises each experiment's `added` to what the database remembers. *growing, if asked for, says
 * that the last addition is still to be computed. */
bool store_read_growth(struct store *store, struct config *config, bool *growing,
                       struct error *error);

/* The config has been defined, and the caller holds a transaction. */
bool store_set_growing(struct store *store, const struct config *config, bool growing,
                       struct error *error);

#endif
