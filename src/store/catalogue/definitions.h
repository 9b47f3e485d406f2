/* What each config last said: the names, sizes and replicates under which the views show results.
 * The caller holds a transaction. */
#ifndef STORE_CATALOGUE_DEFINITIONS_H
#define STORE_CATALOGUE_DEFINITIONS_H

#include <stdint.h>

#include "model/experiment.h"
#include "model/member.h"
#include "model/result_set.h"
#include "store/store.h"

/* One experiment of one config. */
struct definition {
    int64_t config;
    const char *name, *game, *population;
    const char *stream;      /* what it draws from: population, generator and seed */
    const char *fingerprint; /* all that its derived rows depend on, but for the samples */
    uint64_t replicates;     /* with those added; 0 without samples */
    struct result_set *sets;
    size_t set_count;
    const struct setting *settings;
    size_t setting_count;
};

/* A config is defined anew by putting each of its experiments between these two calls. One that is
 * unchanged but for more replicates keeps what was derived for it, and those that are not put leave
 * the views. */
bool store_begin_definitions(struct store *store, int64_t config, struct error *error);
bool store_put_definition(struct store *store, const struct definition *definition,
                          struct error *error);
/* Adds the name that a user gave to a listed member, once the definition has been put. */
bool store_put_label(struct store *store, const struct definition *definition,
                     const struct labelled_member *member, struct error *error);
bool store_end_definitions(struct store *store, int64_t config, struct error *error);

/* Fails if a definition was edited since store_end_definitions. One that no run has put since the
 * upgrade to format 3 has only its name checked. */
bool store_audit_definitions(struct store *store, struct error *error);

/* The definition that the views show under `name`, or 0 if no config but `other_than` has one. */
bool store_find_shown_as(struct store *store, const char *name, int64_t other_than, int64_t *id,
                         struct error *error);

/* Appends a definition's name in the views. It has none if a later one says just the same. */
bool store_read_shown_as(struct store *store, int64_t id, struct text *name, struct error *error);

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

/* The replicates that --add-replicates added. An experiment has the most that was added under its
 * name in its config, or to the very same samples under any name. */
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
