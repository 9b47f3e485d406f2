/* Telling a database what a config says. The caller holds a transaction. */
#ifndef STUDY_DEFINE_H
#define STUDY_DEFINE_H

#include "config/config.h"
#include "store/catalogue/configs.h"
#include "store/catalogue/definitions.h"

/* Makes the views show the config's experiments, and no longer those that it has dropped. Sets *id
 * to the config's. `defined_ms` is as for store_put_config. */
bool define_config(struct store *store, const struct config *config, int64_t defined_ms,
                   int64_t *id, struct error *error);

/* The same for a config that the database knows under `id`, with this very text. */
bool define_experiments(struct store *store, const struct config *config, int64_t id,
                        struct error *error);

/* Looks for an experiment of the config with this id, just as it stands now. */
bool find_definition(struct store *store, int64_t id, const struct config *config,
                     const struct experiment *experiment, struct definition_state *state,
                     struct error *error);

/* Raises each experiment's `added` to what the database remembers, and plans the batches of
 * those with `until`. *growing, if asked for, says
 * that the last addition is still to be computed. */
bool recall_additions(struct store *store, struct config *config, bool *growing,
                      struct error *error);

/* Takes back all that recall_additions would find for the config with this id. */
bool forget_additions(struct store *store, int64_t id, struct config *config, struct error *error);

#endif
