/* The configs that a database remembers, read again from their stored text. */
#ifndef STUDY_STORED_CONFIGS_H
#define STUDY_STORED_CONFIGS_H

#include "config/config.h"
#include "store/catalogue/configs.h"

/* `config` has its added replicates. Returning false stops the walk, with the error set. */
typedef bool config_visitor(void *context, const struct config_record *record,
                            struct config *config, struct error *error);

/* Passes over any that this build cannot read, such as for a game that it lacks. The caller holds a
 * transaction. */
bool each_stored_config(struct store *store, config_visitor *visit, void *context,
                        struct error *error);

/* Visits those too, with a NULL `config`. */
bool each_config_record(struct store *store, config_visitor *visit, void *context,
                        struct error *error);

#endif
