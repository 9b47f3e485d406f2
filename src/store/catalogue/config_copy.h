/* Carrying a config over to another database as it is stored, without understanding it. */
#ifndef STORE_CATALOGUE_CONFIG_COPY_H
#define STORE_CATALOGUE_CONFIG_COPY_H

#include <stdint.h>

#include "store/store.h"

/* Gives config `to_id` the experiments and added replicates of config `from_id`. `to` must have the
 * sources already. Nothing derived comes along. The caller holds a transaction on each. */
bool store_copy_definitions(struct store *to, int64_t to_id, struct store *from, int64_t from_id,
                            struct error *error);

/* Likewise with the draws that its samples with `until` have used, where they are more. */
bool store_copy_kept_draws(struct store *to, int64_t to_id, struct store *from, int64_t from_id,
                           struct error *error);

#endif
