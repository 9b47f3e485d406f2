/* The configs that a database knows. A config is known by its absolute path, and by its path from
 * the database, so that either may move. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_CONFIGS_H
#define STORE_CATALOGUE_CONFIGS_H

#include <stdint.h>

#include "store/store.h"

/* Starts as {0}, and owns its texts. */
struct config_record {
    int64_t id; /* 0 for none */
    char *path, *text;
    int64_t defined_ms;
    bool lacks_analysis; /* nothing is derived for one of its experiments */
};

/* Sets *id, to 0 if the database does not know the config that stands at `path`. */
bool store_find_config(struct store *store, const char *path, int64_t *id, struct error *error);

/* Replaces `record` by the one with the least id from `id` on, or by {0} if there is none. */
bool store_read_config(struct store *store, int64_t id, struct config_record *record,
                       struct error *error);
void config_record_free(struct config_record *record);

/* Later than every stored definition, even if the clock was set back. */
enum { DEFINED_NOW = -1 };

/* Adds or updates the config, and sets *id. */
bool store_put_config(struct store *store, const char *path, const char *text, int64_t defined_ms,
                      int64_t *id, struct error *error);

/* Takes its experiments out of the views. */
bool store_forget_config(struct store *store, int64_t id, struct error *error);

/* Gives config `to_id` the experiments and added replicates of config `from_id`, just as they are
 * stored, for a config that this build cannot read. `to` must have the result sets already. Nothing
 * derived comes along. The caller holds a transaction on each. */
bool store_copy_definitions(struct store *to, int64_t to_id, struct store *from, int64_t from_id,
                            struct error *error);

/* Likewise with the draws that its samples with `until` have used, where they are more. */
bool store_copy_kept_draws(struct store *to, int64_t to_id, struct store *from, int64_t from_id,
                           struct error *error);

#endif
