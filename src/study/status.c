#include "study/status.h"

#include <stdlib.h>
#include <string.h>

#include "store/catalogue/runs.h"
#include "study/define.h"

static bool count_pieces(struct store *store, const struct experiment *experiments, size_t count,
                         struct piece_counts *pieces, struct error *error) {
    const struct work_request request = {
        .experiments = experiments, .experiment_count = count, .shard = WHOLE};
    struct work_plan plan;
    bool ok = work_plan_make(&plan, store, &request, error);
    pieces->missing = work_plan_selected(&plan);
    pieces->done = work_plan_pieces(&plan) - pieces->missing;
    work_plan_free(&plan);
    return ok;
}

static bool read_experiment_status(const struct study *study, int64_t config,
                                   const struct experiment *experiment,
                                   struct experiment_status *status, struct error *error) {
    status->samples.large_enough = NO_VERDICT;
    if (!count_pieces(study->store, experiment, 1, &status->pieces, error))
        return false;
    if (!study->store || experiment->size_count == 0 || status->pieces.missing > 0)
        return true;
    struct definition_state definition;
    return find_definition(study->store, config, &study->config, experiment, &definition, error) &&
           (definition.stale || definition.replicates != experiment_replicates(experiment) ||
            store_read_sufficiency(study->store, definition.id, &status->samples, error));
}

bool study_read_status(const struct study *study, struct study_status *status,
                       struct error *error) {
    const struct config *config = &study->config;
    struct store *store = study->store;
    status->experiments = calloc(config->experiment_count, sizeof *status->experiments);
    if (!status->experiments)
        return FAIL_NO_MEMORY(error);
    if (store && !store_begin(store, error))
        return false;
    int64_t id = 0;
    bool ok =
        (!store || store_find_config(store, config->path, &id, error)) &&
        count_pieces(store, config->experiments, config->experiment_count, &status->whole, error);
    for (size_t i = 0; ok && i < config->experiment_count; i++)
        ok = read_experiment_status(study, id, &config->experiments[i], &status->experiments[i],
                                    error);
    if (!store)
        return ok;
    ok = ok && store_last_run(store, id, &status->last, error);
    status->running = store_is_in_use(store);
    status->interrupted = strcmp(status->last.status, "interrupted") == 0;
    return store_end(store, ok, error);
}
