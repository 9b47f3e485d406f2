#include "study/run.h"

#include "base/clock.h"
#include "base/memory.h"
#include "engine/compute.h"
#include "store/catalogue/definitions.h"
#include "store/catalogue/runs.h"
#include "store/results/results.h"
#include "study/define.h"
#include "study/derived_views.h"
#include "study/program_files.h"
#include "study/progress.h"
#include "study/recipe.h"
#include "study/report.h"

struct run {
    struct study *study;
    const struct run_options *options;
    struct run_outcome *outcome;
    struct program_files files; /* those of outside programs, as they were at the start */
    int64_t id;                 /* in the log of runs */
    double seconds;             /* spent on the latest plan; 0 once the pace includes them */
    bool out_of_time;           /* the time limit left work undone */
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
            job->set.size != CENSUS && job->selected > 0 &&
            progress_added(&study->progress[job->experiment - study->config.experiments]) > 0;
    work_plan_free(&plan);
    return ok;
}

/* Fits what is wanted to --shard and --add-replicates. No replicates are added while some of the
 * last ones are missing, or else a slow nightly run would fall ever further behind. */
static bool adjust_wanted(struct study *study, const struct run_options *options,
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
    if (!study_begin(study, error))
        return false;
    bool ok = program_files_check(study, options->same_program, error) &&
              adjust_wanted(study, options, outcome, error) &&
              plan_missing_work(&outcome->plan, study, options->shard, error);
    outcome->pieces = work_plan_selected(&outcome->plan);
    return study_end(study, ok, error);
}

/* A shard has only a part of each batch, so it cannot tell what comes after its round. */
static bool takes_turns(const struct run *run) {
    return run->options->shard.count == 1 && !run->options->only && has_until(&run->study->config);
}

/* Replaces the outcome's plan. In a run that takes no turns, it holds all the work. */
static bool plan_turn(struct run *run, struct error *error) {
    struct work_plan *plan = &run->outcome->plan;
    work_plan_free(plan);
    if (run->options->only)
        return recipe_plan_only(plan, run->study, run->options->only, error);
    return takes_turns(run) ? plan_fair_turn(plan, run->study, error)
                            : plan_missing_work(plan, run->study, run->options->shard, error);
}

/* Tells the database what the config asks for, logs the run, and finds what is missing. With
 * --only it plans twice, as the first plan sets the batches that the definitions must have. */
static bool plan(struct run *run, struct error *error) {
    struct study *study = run->study;
    const struct run_options *options = run->options;
    if (!study_begin(study, error))
        return false;
    bool ok =
        program_files_accept(&run->files, study, options->same_program, error) &&
        adjust_wanted(study, options, run->outcome, error) &&
        (!options->only || plan_turn(run, error)) &&
        define_study_aloud(study, &run->outcome->renamed, error) &&
        (options->add_replicates == 0 || store_set_growing(study->store, study->id, true, error)) &&
        store_start_run(study->store, study->id, options->shard, &run->id, error) &&
        plan_turn(run, error);
    return study_end(study, ok, error);
}

/* Notes the pace of the latest plan, and reads the progress again. That may start a new round of
 * `until`, whose batches must be defined before they are played. The caller holds a transaction. */
static bool update_progress(struct run *run, struct error *error) {
    struct study *study = run->study;
    const struct work_plan *plan = &run->outcome->plan;
    bool ok = run->seconds == 0 || progress_note_pace(study, run->id, plan, run->seconds, error);
    run->seconds = 0;
    for (size_t i = 0; ok && i < plan->job_count; i++)
        ok = store_extend_finished_range(study->store, &plan->jobs[i].set, error);
    if (run->options->shard.count > 1)
        return ok;
    return ok && progress_load(study, error) &&
           (!has_until(&study->config) || define_experiments(study, error));
}

/* Workers store each piece as they finish it. A sample with `until` that had stopped is looked at
 * again after each turn, as another experiment may have settled its unknowns. */
static bool play_turns(struct run *run, struct crew *crew, struct error *error) {
    struct store *store = run->study->store;
    struct run_outcome *outcome = run->outcome;
    while (work_plan_selected(&outcome->plan) > 0) {
        double start = clock_seconds();
        bool ok = compute(store, &outcome->plan, run->id, crew, &run->options->workers, error);
        run->seconds = clock_seconds() - start;
        outcome->seconds += run->seconds;
        outcome->pieces += work_plan_selected(&outcome->plan);
        if (!ok || !takes_turns(run))
            return ok;
        if (!store_begin(store, error) ||
            !store_end(store, update_progress(run, error) && plan_turn(run, error), error))
            return false;
    }
    return true;
}

/* Plays, and then looks for files that an outside program wrote meanwhile, even after a failure. */
static bool play(struct run *run, struct error *error) {
    struct study *study = run->study;
    const struct worker_options *workers = &run->options->workers;
    struct crew *crew = crew_new(workers->threads);
    bool ok = crew_dismiss(crew, play_turns(run, crew, error), workers->stop, error);
    if (run->files.count == 0)
        return ok;
    struct error later;
    struct error *fault = ok ? error : &later;
    return store_begin(study->store, fault) &&
           store_end(study->store, program_files_spot_outputs(&run->files, study, fault), fault) &&
           ok;
}

static bool is_past_time_limit(const struct run *run) {
    return run->options->deadline > 0 && clock_seconds() >= run->options->deadline;
}

static void word_stop(struct error *error, bool at_time_limit) {
    error_set(error, STATUS_TRY_AGAIN,
              "stopped %s; the work so far is kept, so run it again to carry on",
              at_time_limit ? "at the time limit" : "by a signal");
}

/* Stores what follows from the new pieces, even without a report. The time limit is lifted once the
 * transaction has begun, as a report that is stopped half-way cannot be resumed. */
static bool store(struct run *run, struct error *error) {
    struct study *study = run->study;
    if (!store_begin(study->store, error))
        return false;
    run->options->lift_time_limit();
    bool ok = update_progress(run, error) &&
              (run->out_of_time || store_set_growing(study->store, study->id, false, error)) &&
              fill_empty_views(study, run->options->workers.stop, error);
    return store_end(study->store, ok, error);
}

/* `failure` is NULL if the run went well. The caller holds a transaction. */
static bool log_end(struct run *run, const struct error *failure, struct error *error) {
    struct study *study = run->study;
    struct error stopped;
    word_stop(&stopped, true);
    if (!failure && run->out_of_time)
        failure = &stopped;
    return store_finish_run(study->store, run->id, failure, error) &&
           store_read_run(study->store, run->id, &study->last_run, error);
}

/* The report shows how this run ended, so the end is logged before it is written. It is logged
 * again afterwards, for the true time. */
static bool estimate_and_report(struct run *run, struct error *error) {
    const struct worker_options *workers = &run->options->workers;
    struct store *store = run->study->store;
    if (!store_begin(store, error))
        return false;
    bool ok = log_end(run, NULL, error) &&
              (!run->options->report || update_report(run->study, workers->threads, workers->stop,
                                                      &run->outcome->summary, error)) &&
              log_end(run, NULL, error);
    return store_end(store, ok, error);
}

bool study_run(struct study *study, const struct run_options *options, struct run_outcome *outcome,
               struct error *error) {
    struct run run = {.study = study, .options = options, .outcome = outcome};
    bool planned = plan(&run, error);
    bool played = planned && play(&run, error);
    program_files_free(&run.files);
    if (!planned)
        return false;
    run.out_of_time = !played && error->status == STATUS_TRY_AGAIN && is_past_time_limit(&run);
    bool ok = (played || run.out_of_time) && store(&run, error) && estimate_and_report(&run, error);

    if (ok && played)
        return true;
    outcome->reported_early = ok;
    if (ok || (error->status == STATUS_TRY_AGAIN && *options->workers.stop))
        word_stop(error, is_past_time_limit(&run));
    struct error later; /* the first failure is the one to tell */
    if (!ok && store_begin(study->store, &later))
        store_end(study->store, log_end(&run, error, &later), &later);
    return false;
}

void run_outcome_free(struct run_outcome *outcome) {
    work_plan_free(&outcome->plan);
    text_free(&outcome->summary);
    text_free(&outcome->renamed);
}
