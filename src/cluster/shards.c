#include "cluster/shards.h"

#include <stdlib.h>

#include "base/text.h"
#include "engine/merge.h"
#include "store/results/programs.h"
#include "study/define.h"
#include "study/study.h"

static bool open_shard(struct store **store, const struct submission *submission,
                       struct shard shard, const struct store_options *options,
                       struct error *error) {
    if (*options->stop)
        return FAIL(error, STATUS_TRY_AGAIN, "stopped by a signal");
    char *path = string_printf("%s/" SHARD_FILE, submission->folder, DIGITS(shard.index),
                               DIGITS(shard.count));
    bool ok = store_open(store, path, options, error);
    free(path);
    return ok;
}

/* Plans what `store` lacks of the shard, in a transaction of its own. `store` may be NULL. */
static bool read_plan(struct work_plan *plan, struct store *store, const struct study *study,
                      struct shard shard, struct error *error) {
    struct study there = *study;
    there.store = store;
    if (!store)
        return plan_missing_work(plan, &there, shard, error);
    return store_begin(store, error) &&
           store_end(store, plan_missing_work(plan, &there, shard, error), error);
}

static bool check_shard(const struct submission *submission, struct shard shard,
                        const atomic_bool *stop, bool *unfinished, struct error *error) {
    const struct store_options opening = {.mode = STORE_READ, .optional = true, .stop = stop};
    struct store *store = NULL;
    struct work_plan plan = {0};
    bool ok = open_shard(&store, submission, shard, &opening, error) &&
              read_plan(&plan, store, submission->study, shard, error);
    *unfinished = work_plan_selected(&plan) > 0;
    work_plan_free(&plan);
    store_close(store);
    return ok;
}

bool shards_find_unfinished(const struct submission *submission, struct store *results,
                            struct shards_left *left, const atomic_bool *stop,
                            struct error *error) {
    left->unfinished = allocate(submission->shards, sizeof *left->unfinished);
    struct work_plan plan = {0};
    bool ok = read_plan(&plan, results, submission->study, WHOLE, error);
    if (ok) {
        left->complete = work_plan_selected(&plan) == 0;
        work_plan_owners(&plan, submission->shards, left->unfinished);
    }
    work_plan_free(&plan);
    for (uint64_t i = 0; ok && i < submission->shards; i++)
        if (left->unfinished[i])
            ok = check_shard(submission, (struct shard){i + 1, submission->shards}, stop,
                             &left->unfinished[i], error);
    return ok;
}

static bool hand_over(struct store *store, struct store *results, const struct study *study,
                      struct shard shard, const atomic_bool *stop, struct error *error) {
    if (!store_begin(store, error))
        return false;
    struct work_plan plan = {0};
    struct study there = *study;
    there.store = store;
    bool ok = define_study(&there, DEFINED_NOW, error) &&
              plan_missing_work(&plan, &there, shard, error) && store_begin(results, error) &&
              store_end(results,
                        store_merge_files(store, results, true, error) &&
                            merge_planned(store, results, &plan, stop, error),
                        error);
    work_plan_free(&plan);
    return store_end(store, ok, error);
}

bool shards_prepare(const struct submission *submission, struct store *results,
                    const struct shards_left *left, const atomic_bool *stop, struct error *error) {
    const struct store_options opening = {.mode = STORE_CREATE, .stop = stop};
    bool ok = true;
    for (uint64_t i = 0; ok && results && i < submission->shards; i++) {
        const struct shard shard = {i + 1, submission->shards};
        struct store *store = NULL;
        if (left->unfinished[i])
            ok = open_shard(&store, submission, shard, &opening, error) &&
                 hand_over(store, results, submission->study, shard, stop, error);
        store_close(store);
    }
    return ok;
}
