#include "study/monitor/status.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "store/catalogue/runs.h"
#include "study/define.h"
#include "study/report_stamps.h"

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
    bool in_doubt =
        generator_is_in_doubt(experiment, study->config.statistics.tolerance, status->doubt);
    struct definition_state definition = {0};
    if (study->store &&
        !find_definition(study->store, config, &study->config, experiment, &definition, error))
        return false;
    status->definition = definition.stale ? 0 : definition.id;
    if (in_doubt || experiment->size_count == 0 || status->definition == 0)
        return true;
    if (!store_read_sufficiency(study->store, definition.id, &status->samples, error))
        return false;
    if (status->pieces.missing > 0 || definition.replicates != experiment_replicates(experiment))
        status->samples.large_enough = NO_VERDICT;
    return true;
}

/* A report that is not on record, as one of an earlier release, is judged by its date. */
static bool read_lag(const struct study *study, int64_t config, struct study_status *status,
                     struct error *error) {
    const struct run_record *last = &status->last;
    enum report_state report;
    bool stored = true;
    if (!report_state_read(study, config, &report, NULL, error) ||
        (strcmp(last->status, "stopped") == 0 &&
         !store_run_stored_any(study->store, last->id, &stored, error)))
        return false;
    status->report_behind = report == REPORT_BEHIND ||
                            (report == REPORT_UNKNOWN && last->id != 0 && status->whole.done > 0 &&
                             report_date(&study->config) < clock_parse_date(last->started_at));
    status->stalled = !stored && (status->whole.missing > 0 || status->report_behind);
    return true;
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
    ok =
        ok && store_last_run(store, id, &status->last, error) && read_lag(study, id, status, error);
    status->running = store_is_in_use(store);
    status->interrupted = strcmp(status->last.status, "interrupted") == 0;
    return store_end(store, ok, error);
}
