#include "study/run.h"

#include "base/clock.h"
#include "engine/compute.h"
#include "store/catalogue/additions.h"
#include "store/catalogue/runs.h"
#include "store/results/stretches.h"
#include "study/define.h"
#include "study/derive/analyse.h"
#include "study/progress.h"
#include "study/report.h"

struct run {
    struct study *study;
    const struct run_options *options;
    struct run_outcome *outcome;
    int64_t id; /* in the log of runs, once it is there */
};

static bool lacks_added_samples(const struct study *study, struct shard shard, bool *missing,
                                struct error *error) {
    bool adding = false;
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        adding |= each->adding;
    struct work_plan plan = {0};
    bool ok = !adding || plan_missing_work(&plan, study, shard, error);
    for (const struct job *job = plan.jobs; ok && job < plan.jobs + plan.job_count; job++)
        *missing |=
            job->source.size != CENSUS && job->selected > 0 &&
            progress_added(&study->progress[job->experiment - study->config.experiments]) > 0;
    work_plan_free(&plan);
    return ok;
}

/* An addition whose samples are not all stored is finished first, or a slow job's backlog would
 * grow for ever. */
static bool add_replicates(struct study *study, const struct run_options *options,
                           struct run_outcome *outcome, struct error *error) {
    if (options->shard.count > 1)
        progress_keep_to_round(study);
    return options->add_replicates == 0 ||
           (lacks_added_samples(study, options->shard, &outcome->catching_up, error) &&
            (outcome->catching_up ||
             progress_add_replicates(study, options->add_replicates, error)));
}

bool study_dry_run(struct study *study, const struct run_options *options,
                   struct run_outcome *outcome, struct error *error) {
    bool ok = add_replicates(study, options, outcome, error) &&
              plan_missing_work(&outcome->plan, study, options->shard, error);
    outcome->pieces = work_plan_selected(&outcome->plan);
    return ok;
}

static bool define_and_plan(struct run *run, struct error *error) {
    struct store *store = run->study->store;

    const struct run_options *options = run->options;
    if (!store_begin(store, error))
        return false;
    int64_t id = 0;
    bool ok =
        progress_load(run->study, error) &&
        add_replicates(run->study, options, run->outcome, error) &&
        define_study(run->study, DEFINED_NOW, error) &&
        (options->add_replicates == 0 || store_set_growing(store, run->study->id, true, error)) &&
        store_start_run(store, run->study->id, options->shard, &id, error) &&
        plan_missing_work(&run->outcome->plan, run->study, options->shard, error);
    if (!store_end(store, ok, error))
        return false;
    run->id = id;
    return true;
}

static bool compute_missing(struct run *run, struct error *error) {
    double start = clock_seconds();
    bool ok =
        compute(run->study->store, &run->outcome->plan, run->id, &run->options->workers, error);
    run->outcome->seconds += clock_seconds() - start;
    run->outcome->pieces += work_plan_selected(&run->outcome->plan);
    return ok;
}

static bool plan_next_round(struct run *run, struct error *error) {
    struct store *store = run->study->store;

    work_plan_free(&run->outcome->plan);
    if (!store_begin(store, error))
        return false;
    bool ok = progress_load(run->study, error) && define_study(run->study, DEFINED_NOW, error) &&
              plan_missing_work(&run->outcome->plan, run->study, WHOLE, error);
    return store_end(store, ok, error);
}

/* A shard has only a part of each batch, so it cannot tell what comes after its round. A sample
 * that had stopped is looked at again, as another experiment may have settled its unknowns. */
static bool compute_rounds(struct run *run, struct error *error) {
    bool ok = compute_missing(run, error);
    while (ok && run->options->shard.count == 1 && has_until(&run->study->config) &&
           work_plan_selected(&run->outcome->plan) > 0)
        ok = plan_next_round(run, error) && compute_missing(run, error);
    return ok;
}

static bool note_all_stored(struct run *run, struct error *error) {
    struct store *store = run->study->store;
    const struct work_plan *plan = &run->outcome->plan;
    if (!store_begin(store, error))
        return false;
    bool ok = store_set_growing(store, run->study->id, false, error);
    for (size_t i = 0; ok && i < plan->job_count; i++)
        ok = store_extend_stretch(store, &plan->jobs[i].source, error);
    return store_end(store, ok, error);
}

/* Settling unknowns can change results that other configs show too, so their views come along. */
static bool refresh_views(struct run *run, struct error *error) {
    struct store *store = run->study->store;
    if (!store_begin(store, error))
        return false;
    bool ok = refresh_exact_bins(run->study, error) &&
              refresh_stored_configs(store, false, run->options->workers.stop, error);
    return store_end(store, ok, error);
}

/* The report lists this run too, which is done if ever the report is seen. */
static bool report(struct run *run, struct error *error) {
    struct store *store = run->study->store;
    if (!store_begin(store, error))
        return false;
    bool ok = store_finish_run(store, run->id, NULL, error) &&
              update_report(run->study, run->options->workers.threads, run->options->workers.stop,
                            &run->outcome->summary, error);
    return store_end(store, ok, error);
}

static bool log_end(struct run *run, const struct error *failure, struct error *error) {
    struct store *store = run->study->store;
    if (!store_begin(store, error))
        return false;
    return store_end(store, store_finish_run(store, run->id, failure, error), error);
}

/* A study that draws until it knows enough may end every night at its time limit. */
static bool report_progress(struct run *run, struct error *error) {
    struct store *store = run->study->store;
    atomic_bool *stop = run->options->workers.stop;
    *stop = false;
    return plan_next_round(run, error) && store_begin(store, error) &&
           store_end(store,
                     update_report(run->study, run->options->workers.threads, stop,
                                   &run->outcome->summary, error),
                     error);
}

bool study_run(struct study *study, const struct run_options *options, struct run_outcome *outcome,
               struct error *error) {
    struct run run = {.study = study, .options = options, .outcome = outcome};
    const atomic_bool *stop = options->workers.stop;
    if (!define_and_plan(&run, error))
        return false;
    if (compute_rounds(&run, error) && note_all_stored(&run, error) && refresh_views(&run, error) &&
        (!options->report || report(&run, error)))
        return log_end(&run, NULL, error);
    bool timed_out = options->deadline > 0 && clock_seconds() >= options->deadline;
    if (error->status == STATUS_TRY_AGAIN && *stop)
        error_set(error, STATUS_TRY_AGAIN, "stopped %s; the work so far is kept, so run it again",
                  timed_out ? "at the time limit" : "by a signal");
    log_end(&run, error, &(struct error){0}); /* the first failure is the one to tell */
    struct error later;
    if (timed_out && error->status == STATUS_TRY_AGAIN && options->report &&
        is_still_drawing(study) && !report_progress(&run, &later))
        *error = later;
    return false;
}

void run_outcome_free(struct run_outcome *outcome) {
    work_plan_free(&outcome->plan);
    text_free(&outcome->summary);
}
