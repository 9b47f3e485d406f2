/* What each config last said: the names, sizes and replicates under which the views show results.
 * The caller holds a transaction. */
#ifndef STORE_CATALOGUE_DEFINITIONS_H
#define STORE_CATALOGUE_DEFINITIONS_H

#include "model/experiment.h"
#include "model/source.h"
#include "store/store.h"

/* One experiment of one config. */
struct definition {
    int64_t config;
    const char *name, *game, *population;
    const char *stream;      /* what it draws from: population, generator and seed */
    const char *fingerprint; /* all that its derived rows depend on, but for the samples */
    uint64_t replicates;     /* with those added; 0 without samples */
    struct source *sources;
    size_t source_count;
    const struct setting *settings;
    size_t setting_count;
};

/* A config is defined anew by putting each of its experiments between these two calls. One that is
 * unchanged but for more replicates keeps what was derived for it, and those that are not put leave
 * the views. */
bool store_begin_definitions(struct store *store, int64_t config, struct error *error);
bool store_put_definition(struct store *store, const struct definition *definition,
                          struct error *error);
bool store_end_definitions(struct store *store, int64_t config, struct error *error);

/* Fails if a definition was edited since store_end_definitions. One that no run has put since the
 * upgrade to format 3 has only its name checked. */
bool store_audit_definitions(struct store *store, struct error *error);

/* How many sample sizes an experiment was last defined with, or 0 if that was not by this text of
 * its config. */
bool store_count_sizes(struct store *store, int64_t config, const char *text, const char *name,
                       size_t *count, struct error *error);

struct definition_state {
    int64_t id; /* 0 if the experiment is not defined, or was edited since */
    uint64_t replicates;
};

/* By config, name and fingerprint. */
bool store_find_definition(struct store *store, const struct definition *definition,
                           struct definition_state *state, struct error *error);

#endif
