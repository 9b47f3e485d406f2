/* Whether the views show a config in full. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_LAG_H
#define STORE_CATALOGUE_LAG_H

#include <stddef.h>
#include <stdint.h>

#include "store/store.h"

/* Sets *lags unless the config has so many experiments, each under its own name and fully derived.
 */
bool store_views_lag(struct store *store, int64_t config, size_t experiments, bool *lags,
                     struct error *error);

#endif
