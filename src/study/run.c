#include "study/run.h"

#include "base/clock.h"
#include "engine/compute.h"
#include "store/catalogue/additions.h"
#include "store/catalogue/runs.h"
#include "study/analyse.h"
#include "study/define.h"

struct run {
    struct study *study;
    const struct run_options *options;
    struct run_outcome *outcome;
    int64_t config; /* its id */
    int64_t id;     /* in the log of runs, once it is there */
};

/* An addition that was cut short is finished first, or a slow job's backlog would grow for ever. */
static bool add_replicates(struct study *study, uint64_t count, struct error *error) {
    struct config *config = &study->config;
    bool growing = false;
    if (study->store && !recall_additions(study->store, config, &growing, error))
        return false;
    if (growing || count == 0)
        return true;
    for (size_t i = 0; i < config->experiment_count; i++) {
        struct experiment *experiment = &config->experiments[i];
        if (experiment->size_count == 0)
            continue;
        growing = true;
        experiment->added += count;
        if (experiment_replicates(experiment) > REPLICATE_LIMIT)
            return FAIL(error, STATUS_BAD_INPUT,
                        "--add-replicates would take '%s' past the limit of %s replicates",
                        experiment->name, GROUPED(REPLICATE_LIMIT));
    }
    return growing || FAIL(error, STATUS_BAD_INPUT,
                           "--add-replicates: %s has no experiment with a sample", config->path);
}

bool study_dry_run(struct study *study, const struct run_options *options,
                   struct run_outcome *outcome, struct error *error) {
    return add_replicates(study, options->add_replicates, error) &&
           plan_missing_work(&outcome->plan, study->store, &study->config, options->shard, error);
}

static bool define_and_plan(struct run *run, struct error *error) {
    struct store *store = run->study->store;
    const struct config *config = &run->study->config;
    const struct run_options *options = run->options;
    if (!store_begin(store, error))
        return false;
    int64_t id = 0;
    bool ok =
        add_replicates(run->study, options->add_replicates, error) &&
        define_config(store, config, DEFINED_NOW, &run->config, error) &&
        (options->add_replicates == 0 || store_set_growing(store, run->config, true, error)) &&
        store_start_run(store, run->config, options->shard, &id, error) &&
        plan_missing_work(&run->outcome->plan, store, config, options->shard, error);
    if (!store_end(store, ok, error))
        return false;
    run->id = id;
    return true;
}

static bool compute_missing(struct run *run, struct error *error) {
    double start = clock_seconds();
    bool ok =
        compute(run->study->store, &run->outcome->plan, run->id, &run->options->workers, error);
    run->outcome->seconds = clock_seconds() - start;
    return ok;
}

/* Settling unknowns can change results that other configs show too, so their views come along. */
static bool refresh_views(struct run *run, struct error *error) {
    struct store *store = run->study->store;
    if (!store_begin(store, error))
        return false;
    bool ok = refresh_exact_bins(store, &run->study->config, run->config, error) &&
              refresh_stored_configs(store, false, run->options->workers.stop, error);
    return store_end(store, ok, error);
}

static bool log_end(struct run *run, const struct error *failure, struct error *error) {
    struct store *store = run->study->store;
    if (!store_begin(store, error))
        return false;
    bool ok = store_finish_run(store, run->id, failure, error) &&
              (failure || store_set_growing(store, run->config, false, error));
    return store_end(store, ok, error);
}

bool study_run(struct study *study, const struct run_options *options, struct run_outcome *outcome,
               struct error *error) {
    struct run run = {.study = study, .options = options, .outcome = outcome};
    const atomic_bool *stop = options->workers.stop;
    if (!define_and_plan(&run, error))
        return false;
    if (compute_missing(&run, error) && refresh_views(&run, error) &&
        (!options->report || study_report(study, stop, &outcome->summary, error)))
        return log_end(&run, NULL, error);
    bool timed_out = options->deadline > 0 && clock_seconds() >= options->deadline;
    if (error->status == STATUS_TRY_AGAIN && *stop)
        error_set(error, STATUS_TRY_AGAIN, "stopped %s; the work so far is kept, so run it again",
                  timed_out ? "at the time limit" : "by a signal");
    log_end(&run, error, &(struct error){0}); /* the first failure is the one to tell */
    return false;
}

void run_outcome_free(struct run_outcome *outcome) {
    work_plan_free(&outcome->plan);
    text_free(&outcome->summary);
}
