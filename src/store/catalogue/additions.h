/* The replicates that --add-replicates added. An experiment has the most that was added under its
 * name in its config, or to the very same samples under any name. */
#ifndef STORE_CATALOGUE_ADDITIONS_H
#define STORE_CATALOGUE_ADDITIONS_H

#include <stdint.h>

#include "store/store.h"

struct addition {
    int64_t config; /* 0 for one that the database does not know */
    const char *name;
    const char *stream;  /* as in struct definition */
    const char *samples; /* the replicates and sizes that the config asks for */
    uint64_t added;
    bool growing; /* the last addition may not be computed yet */
};

/* Sets `added` and `growing`. */
bool store_read_addition(struct store *store, struct addition *addition, struct error *error);

/* These need a write transaction. The first leaves `growing` as it is. */
bool store_put_addition(struct store *store, const struct addition *addition, struct error *error);
bool store_drop_addition(struct store *store, const struct addition *addition, struct error *error);
bool store_set_growing(struct store *store, int64_t config, bool growing, struct error *error);

#endif
