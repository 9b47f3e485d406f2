/* The sources that the database holds. */
#ifndef STORE_RESULTS_SOURCES_H
#define STORE_RESULTS_SOURCES_H

#include "model/source.h"
#include "store/store.h"

/* Sets the id and the cut if the source is stored. */
bool store_find_source(struct store *store, struct source *source, struct error *error);

/* Likewise, and stores it if it is not. */
bool store_add_source(struct store *store, struct source *source, struct error *error);

/* Sets `source` to the stored one with the next higher id, or its id to 0 after the last. */
bool store_next_source(struct store *store, struct source *source, struct error *error);

#endif
