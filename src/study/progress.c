#include "study/progress.h"

#include <math.h>

#include "analysis/analysis.h"
#include "base/hash.h"
#include "base/memory.h"
#include "engine/result_sets.h"
#include "report/words/milestones.h"
#include "store/catalogue/nights.h"
#include "store/catalogue/runs.h"
#include "store/results/results.h"
#include "study/define.h"

static const double FIRST_SHARDED_ROUND_SECONDS = 60;

/* A turn is measured by the sample that will have taken the least time after its next batch. Every
 * sample may draw until its time in all is this multiple of that, or one second if that is more. */
static const double TURN_GROWTH = 1.25;

void progress_begin(struct study *study) {
    study->checks = analysis_checks(study->config.experiments, study->config.experiment_count);
    study->progress = allocate(study->config.experiment_count, sizeof *study->progress);
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct experiment *experiment = &study->config.experiments[i];
        struct progress *progress = &study->progress[i];
        progress->wanted = extent_as_written(experiment);
        if (experiment->until) {
            progress->wanted.size_count = 1;
            progress->kept_at_first = experiment->until->kept;
            progress->stopping = stopping_history_new(experiment->until, experiment->until->kept);
            stopping_history_forecast(progress->stopping);
        }
    }
}

struct batch_reading {
    struct stopping_history *stopping;
    size_t measurement;
};

static bool add_to_stopping_history(void *context, uint64_t replicate, int64_t run,
                                    const struct tally *tally, struct error *error) {
    (void)replicate, (void)run;
    const struct batch_reading *reading = context;
    return stopping_history_add(reading->stopping, reading->measurement, tally, error);
}

/* A batch with unknowns that a higher cap may now settle is not finished. */
static bool read_next_batch(struct store *store, struct progress *progress, bool *finished,
                            struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    struct stopping_history *stopping = progress->stopping;
    struct extent batch = progress->wanted;
    batch.census = false;
    batch.sizes += stopping->progress.looks;
    batch.size_count = 1;
    struct work_plan plan;
    bool ok = plan_extent(&plan, store, &batch, error);
    *finished = ok && work_plan_selected(&plan) == 0;
    for (size_t m = 0; *finished && m < experiment->measurement_count; m++)
        for (const struct job *job = plan.jobs; ok && job < plan.jobs + plan.job_count; job++)
            if (job->measure == experiment->measurement[m].measure)
                ok = store_each_sample(store, &job->set, add_to_stopping_history,
                                       &(struct batch_reading){stopping, m}, error);
    work_plan_free(&plan);
    return ok;
}

/* A census may show that a goal can never be met. */
static bool read_censuses(struct store *store, struct progress *progress, struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    struct tally tally = {0};
    struct histogram census = {0};
    bool ok = true;
    for (size_t m = 0; ok && experiment->exact && m < experiment->measurement_count; m++) {
        struct result_set sets[RESULT_SETS_OF_A_SIZE];
        extent_result_sets(&progress->wanted, experiment->measurement[m].measure, CENSUS, sets);
        ok = store_find_result_set(store, sets, error) &&
             store_read_census(store, sets, experiment->population.members, &tally, error) &&
             tally_flatten(&tally, &census, error);
        if (ok)
            stopping_history_check_census(progress->stopping, m, &census);
    }
    histogram_free(&census);
    tally_free(&tally);
    return ok;
}

/* Reads the batches up to the stop, or up to the first that is unfinished. It starts afresh, as
 * another experiment may have settled the unknowns of earlier ones. */
static bool read_stopping_history(struct store *store, struct progress *progress,
                                  struct kept_draws kept, struct error *error) {
    stopping_history_free(progress->stopping);
    progress->stopping = stopping_history_new(progress->wanted.experiment->until, kept);
    progress->wanted.looks = &progress->stopping->until.looks;
    progress->wanted.sizes = progress->wanted.looks->batch;
    bool ok = read_censuses(store, progress, error);
    for (bool finished = true; ok && finished && progress_is_drawing(progress);) {
        ok = read_next_batch(store, progress, &finished, error);
        if (ok && finished)
            stopping_history_look(progress->stopping);
    }
    return ok;
}

/* A sample that has stopped wants just the batches that it looked at. Any other keeps to the round
 * that is under way, or starts the next if that is finished. */
static void choose_round(struct progress *progress) {
    const struct until_progress *reached = &progress->stopping->progress;
    size_t batches = MAX(progress->defined_batches, progress->wanted.size_count);
    if (!progress_is_drawing(progress))
        batches = reached->looks;
    else if (batches <= reached->looks)
        batches = reached->soonest;
    progress->wanted.size_count = MIN(batches, progress->stopping->until.looks.count);
}

/* The progress of a sample with `until`. An edit of its goal may call for a second reading. */
static bool load_batches(const struct study *study, struct progress *progress,
                         struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    struct kept_draws kept = progress->kept_at_first;
    if (!read_kept_draws(study, experiment, &kept, error) ||
        !read_stopping_history(study->store, progress, kept, error) ||
        (stopping_history_needs_new_aim(progress->stopping, &kept) &&
         !read_stopping_history(study->store, progress, kept, error)) ||
        !store_count_sizes(study->store, study->id, study->config.text,
                           progress->wanted.experiment->name, &progress->defined_batches, error))
        return false;
    stopping_history_forecast(progress->stopping);
    choose_round(progress);
    return true;
}

static bool load_replicates(const struct study *study, struct progress *progress,
                            struct error *error) {
    struct extent *wanted = &progress->wanted;
    uint64_t added = 0;
    if (wanted->size_count > 0 &&
        !read_addition(study, wanted->experiment, &added, &progress->adding, error))
        return false;
    wanted->replicates =
        MAX(wanted->replicates, MIN(wanted->experiment->replicates + added, REPLICATE_LIMIT));
    return true;
}

static double work_of(const struct job *job, uint64_t pieces) {
    return (double)pieces * job_piece_steps(job) * job->workload.seconds;
}

/* The stamp need not read the results, as a piece always comes out the same under one cap. It
 * hashes each result set's revision, its id, and the number of its pieces that are stored. */
bool progress_count(struct store *store, struct progress *progress, struct error *error) {
    struct work_plan plan;
    bool ok = plan_extent(&plan, store, &progress->wanted, error);
    progress->pieces.missing = work_plan_selected(&plan);
    progress->pieces.done = work_plan_pieces(&plan) - progress->pieces.missing;
    progress->work_left = 0;
    progress->results_stamp = HASH_START;
    for (const struct job *job = plan.jobs; ok && job < plan.jobs + plan.job_count; job++) {
        int64_t stored = (int64_t)(job->pieces - job->selected + job->retries);
        progress->work_left += work_of(job, job->selected);
        if (stored == 0)
            continue;
        int64_t revision = 0;
        ok = store_read_revision(store, &job->set, &revision, error);
        uint64_t stamp = hash_number(progress->results_stamp, revision);
        progress->results_stamp = hash_number(hash_number(stamp, job->set.id), stored);
    }
    work_plan_free(&plan);
    return ok;
}

static bool load_pace(const struct study *study, struct progress *progress, struct error *error) {
    char *stream = stream_name(progress->wanted.experiment);
    const struct experiment_ref key = {study->id, progress->wanted.experiment->name, stream};
    bool ok = store_read_pace(study->store, &key, &progress->pace, error);
    free(stream);
    return ok;
}

bool progress_load(struct study *study, struct error *error) {
    struct store *store = study->store;
    bool ok = !store || (store_find_config(store, study->config.path, &study->id, error) &&
                         store_last_run(store, study->id, &study->last_run, error));
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++)
        ok = (!store || ((each->stopping ? load_batches : load_replicates)(study, each, error) &&
                         load_pace(study, each, error))) &&
             progress_count(store, each, error);
    return ok;
}

bool study_begin(struct study *study, struct error *error) {
    if (study->store && !store_begin(study->store, error))
        return false;
    return progress_load(study, error) || study_end(study, false, error);
}

bool study_end(const struct study *study, bool ok, struct error *error) {
    return study->store ? store_end(study->store, ok, error) : ok;
}

bool progress_add_replicates(struct study *study, uint64_t count, struct error *error) {
    bool any = false;
    for (struct progress *each = study->progress; each < progress_end(study); each++) {
        if (each->wanted.experiment->size_count == 0)
            continue;
        any = true;
        each->wanted.replicates += count;
        if (each->wanted.replicates > REPLICATE_LIMIT)
            return FAIL(error, STATUS_BAD_INPUT,
                        "--add-replicates would take '%s' past the limit of %s replicates",
                        each->wanted.experiment->name, GROUPED(REPLICATE_LIMIT));
    }
    return any ||
           FAIL(error, STATUS_BAD_INPUT,
                "--add-replicates: %s has no experiment with sample sizes%s", study->config.path,
                has_until(&study->config)
                    ? "; a sample with 'until' grows by itself, so leave the flag out"
                    : "");
}

static void widen_first_round(struct progress *progress) {
    struct extent *wanted = &progress->wanted;
    if (!progress_is_drawing(progress) || wanted->size_count > 1)
        return;
    const struct looks *looks = &progress->stopping->until.looks;
    size_t most = MIN(looks->count, progress->stopping->progress.expected);
    double seconds = experiment_draw_seconds(wanted->experiment);
    while (wanted->size_count < most &&
           (double)looks->draws[wanted->size_count] * seconds <= FIRST_SHARDED_ROUND_SECONDS)
        wanted->size_count++;
}

void progress_widen_for_cluster(struct study *study) {
    for (struct progress *each = study->progress; each < progress_end(study); each++)
        widen_first_round(each);
}

/* Which shard gets a piece depends on all the jobs before it. Shards that disagreed about a round
 * would leave pieces of other experiments unplayed. Each therefore plays the whole round, even
 * if it can see that the sample stops sooner. */
void progress_keep_to_round(struct study *study) {
    for (struct progress *each = study->progress; each < progress_end(study); each++) {
        if (each->defined_batches == 0)
            widen_first_round(each);
        else
            each->wanted.size_count =
                MAX(each->wanted.size_count,
                    MIN(each->defined_batches, each->stopping->until.looks.count));
    }
}

/* The time that the first so many batches take. */
static double batches_seconds(const struct progress *progress, size_t batches) {
    double draws = (double)progress->stopping->until.looks.draws[batches - 1];
    return pace_seconds(&progress->pace,
                        draws * experiment_draw_seconds(progress->wanted.experiment));
}

bool plan_fair_turn(struct work_plan *plan, const struct study *study, struct error *error) {
    double least = INFINITY;
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        if (progress_is_drawing(each))
            least = fmin(least, batches_seconds(each, each->stopping->progress.looks + 1));
    double allowed = fmax(TURN_GROWTH * least, 1);
    struct extent *turn = study_extents(study);
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct progress *own = &study->progress[i];
        while (progress_is_drawing(own) && turn[i].size_count > own->stopping->progress.looks &&
               batches_seconds(own, turn[i].size_count) > allowed)
            turn[i].size_count--;
    }
    const struct work_request request = {turn, study->config.experiment_count, WHOLE,
                                         SELECT_MISSING};
    bool ok = work_plan_make(plan, study->store, &request, error);
    free(turn);
    return ok;
}

/* The clock's time is shared out by how long the workers were busy with each job. */
bool progress_note_pace(const struct study *study, int64_t run, const struct work_plan *plan,
                        double seconds, struct error *error) {
    struct pace *parts = allocate(study->config.experiment_count, sizeof *parts);
    double busy = 0;
    for (size_t i = 0; i < plan->job_count; i++) {
        const struct job *job = &plan->jobs[i];
        struct pace *part = &parts[job->experiment - study->config.experiments];
        busy += job->played_seconds;
        part->seconds += job->played_seconds;
        part->work += work_of(job, job->played);
        if (job->set.size != CENSUS && job->measure == job->experiment->measurement[0].measure)
            part->draws += (uint64_t)round((double)job->played * job_piece_steps(job));
    }
    bool ok = true;
    for (size_t i = 0; ok && i < study->config.experiment_count; i++) {
        if (parts[i].seconds == 0)
            continue;
        char *stream = stream_name(&study->config.experiments[i]);
        const struct experiment_ref key = {study->id, study->config.experiments[i].name, stream};
        parts[i].run = run;
        parts[i].seconds *= seconds / busy;
        ok = store_add_pace(study->store, &key, &parts[i], error);
        free(stream);
    }
    free(parts);
    return ok;
}

bool progress_read_milestones(const struct study *study, struct progress *progress,
                              struct error *error) {
    char *stream = stream_name(progress->wanted.experiment);
    const struct experiment_ref key = {study->id, progress->wanted.experiment->name, stream};
    bool ok = store_read_milestones(study->store, &key, &progress->milestones,
                                    &progress->milestone_count, error);
    free(stream);
    return ok;
}

static bool note_milestone(const struct study *study, struct progress *progress,
                           struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    char *stream = stream_name(experiment);
    const struct experiment_ref key = {study->id, experiment->name, stream};
    bool ok = true;
    if (progress->stopping->progress.looks > 0 && store_is_writable(study->store)) {
        struct milestone now = {.goal_key = goal_hash(study, experiment)};
        describe_milestone(&now, progress->stopping, study->config.statistics.confidence);
        ok = store_add_milestone(study->store, &key, &now, error);
    }
    free(stream);
    return ok && progress_read_milestones(study, progress, error);
}

bool progress_note_milestones(const struct study *study, struct error *error) {
    bool ok = true;
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++)
        ok = !each->stopping || note_milestone(study, each, error);
    return ok;
}

bool has_until(const struct config *config) {
    for (size_t i = 0; i < config->experiment_count; i++)
        if (config->experiments[i].until)
            return true;
    return false;
}

uint64_t looks_taken(const struct study *study) {
    uint64_t looks = 0;
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        looks += each->stopping ? each->stopping->progress.looks : 0;
    return looks;
}

bool is_still_drawing(const struct study *study) {
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        if (progress_is_drawing(each))
            return true;
    return false;
}
