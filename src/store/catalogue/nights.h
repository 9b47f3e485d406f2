/* What a study that runs night after night remembers: the pace of each experiment, and what each
 * report showed. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_NIGHTS_H
#define STORE_CATALOGUE_NIGHTS_H

#include <stddef.h>

#include "model/run.h"
#include "store/store.h"

/* Whose it is. Another population, generator or seed starts afresh. */
struct night_key {
    int64_t config;
    const char *name;
    const char *stream; /* as in struct definition */
};

bool store_read_pace(struct store *store, const struct night_key *key, struct pace *pace,
                     struct error *error);

/* Adds a part of a run. Each new run halves the weight of those before it, so the pace follows a
 * change of machine or of --jobs. */
bool store_add_pace(struct store *store, const struct night_key *key, const struct pace *part,
                    struct error *error);

/* Dates and keeps it, unless its goal and draws are those of the last. */
bool store_add_milestone(struct store *store, const struct night_key *key,
                         const struct milestone *milestone, struct error *error);

/* Oldest first, with those of the same draws under a name that the config no longer has. Free
 * *milestones after a failure too. */
bool store_read_milestones(struct store *store, const struct night_key *key,
                           struct milestone **milestones, size_t *count, struct error *error);

#endif
