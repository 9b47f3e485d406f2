#include "study/monitor/status.h"

#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "store/catalogue/runs.h"
#include "study/define.h"
#include "study/report_stamps.h"

/* Frees the plan. */
static struct piece_counts count_pieces(struct work_plan *plan) {
    ps_count missing = work_plan_selected(plan);
    const struct piece_counts pieces = {work_plan_pieces(plan) - missing, missing};
    work_plan_free(plan);
    return pieces;
}

static bool read_experiment_status(const struct study *study, const struct progress *progress,
                                   struct experiment_status *status, struct error *error) {
    status->samples.large_enough = NO_VERDICT;
    struct work_plan plan;
    bool planned = plan_extent(&plan, study->store, &progress->wanted, error);
    status->pieces = count_pieces(&plan);
    if (!planned)
        return false;
    bool in_doubt =
        generator_is_in_doubt(&progress->wanted, study->config.statistics.tolerance, status->doubt);
    struct definition_state definition = {0};
    if (study->store && !find_definition(study, progress, &definition, error))
        return false;
    status->definition = definition.stale ? 0 : definition.id;
    if (in_doubt || progress->wanted.size_count == 0 || status->definition == 0)
        return true;
    if (!store_read_sufficiency(study->store, definition.id, &status->samples, error))
        return false;
    if (status->pieces.missing > 0 || definition.replicates != progress->wanted.replicates)
        status->samples.large_enough = NO_VERDICT;
    return true;
}

/* A report that is not on record, as one of an earlier release, is judged by its date. */
static bool read_lag(const struct study *study, struct study_status *status, struct error *error) {
    const struct run_record *last = &status->last;
    enum report_state report;
    bool stored = true;
    if (!report_state_read(study, &report, NULL, error) ||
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
    struct work_plan plan;
    bool ok = plan_missing_work(&plan, study, WHOLE, error);
    status->whole = count_pieces(&plan);
    for (size_t i = 0; ok && i < config->experiment_count; i++)
        ok = read_experiment_status(study, &study->progress[i], &status->experiments[i], error);
    if (!store)
        return ok;
    ok = ok && store_last_run(store, study->id, &status->last, error) &&
         read_lag(study, status, error);
    status->running = store_is_in_use(store);
    status->interrupted = strcmp(status->last.status, "interrupted") == 0;
    return store_end(store, ok, error);
}
