/* What a study that runs night after night remembers: the pace of each experiment, the draws that
 * it has used, and what each report showed. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_NIGHTS_H
#define STORE_CATALOGUE_NIGHTS_H

#include <stddef.h>

#include "model/run.h"
#include "model/until.h"
#include "store/store.h"

/* Names an experiment. With another population, generator or seed, it starts afresh. */
struct experiment_ref {
    int64_t config;
    const char *name;
    const char *stream; /* as in struct definition */
};

bool store_read_pace(struct store *store, const struct experiment_ref *key, struct pace *pace,
                     struct error *error);

/* Adds a part of a run. Each new run halves the weight of those before it, so the pace follows a
 * change of machine or of --jobs. */
bool store_add_pace(struct store *store, const struct experiment_ref *key, const struct pace *part,
                    struct error *error);

/* Finds the most draws that were kept under this name, or under any name for the same `goal`, which
 * spells out the goal and the bins. Leaves *kept alone if there are none. */
bool store_read_kept_draws(struct store *store, const struct experiment_ref *key, const char *goal,
                           struct kept_draws *kept, struct error *error);
bool store_put_kept_draws(struct store *store, const struct experiment_ref *key, const char *goal,
                          struct kept_draws kept, struct error *error);

/* Dates and keeps it, unless it says just what the last one did. A higher cap on the search can
 * change the precision without a draw more. */
bool store_add_milestone(struct store *store, const struct experiment_ref *key,
                         const struct milestone *milestone, struct error *error);

/* Oldest first, with those of the same draws under a name that the config no longer has. Free
 * *milestones after a failure too. */
bool store_read_milestones(struct store *store, const struct experiment_ref *key,
                           struct milestone **milestones, size_t *count, struct error *error);

#endif
