#include "study/progress.h"

#include <string.h>

#include "base/memory.h"
#include "store/catalogue/runs.h"
#include "store/results/finished.h"
#include "study/define.h"

static const double FIRST_SHARDED_ROUND_SECONDS = 60;

void progress_begin(struct study *study) {
    study->progress = allocate(study->config.experiment_count, sizeof *study->progress);
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct experiment *experiment = &study->config.experiments[i];
        struct progress *progress = &study->progress[i];
        progress->wanted = extent_as_written(experiment);
        if (experiment->until) {
            progress->wanted.size_count = 1;
            progress->trail = until_trail_new(experiment->until);
            until_trail_forecast(progress->trail);
        }
    }
}

struct batch_reading {
    struct until_trail *trail;
    size_t measurement;
};

static bool add_to_trail(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                         struct error *error) {
    (void)replicate, (void)error;
    const struct batch_reading *reading = context;
    until_trail_add(reading->trail, reading->measurement, tally, run);
    return true;
}

/* A batch with unknowns that a higher cap may now settle is not finished. */
static bool read_next_batch(struct store *store, struct progress *progress, bool *finished,
                            struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    struct until_trail *trail = progress->trail;
    const struct extent batch = {experiment,
                                 .sizes = progress->wanted.sizes + trail->progress.looks,
                                 .size_count = 1, .replicates = 1};
    struct work_plan plan;
    bool ok = plan_extent(&plan, store, &batch, error);
    *finished = ok && work_plan_selected(&plan) == 0;
    for (size_t m = 0; *finished && m < experiment->measurement_count; m++)
        for (const struct job *job = plan.jobs; ok && job < plan.jobs + plan.job_count; job++)
            if (job->measure == experiment->measurement[m].measure)
                ok = store_each_sample(store, &job->source, add_to_trail,
                                       &(struct batch_reading){trail, m}, error);
    work_plan_free(&plan);
    return ok;
}

/* Reads the batches up to the stop, or up to the first that is unfinished. It starts afresh, as
 * another experiment may have settled the unknowns of earlier ones. */
static bool read_trail(struct store *store, struct progress *progress, struct error *error) {
    free(progress->trail);
    progress->trail = until_trail_new(progress->wanted.experiment->until);
    for (bool finished = true; finished && progress_is_drawing(progress);) {
        if (!read_next_batch(store, progress, &finished, error))
            return false;
        if (finished)
            until_trail_look(progress->trail);
    }
    until_trail_forecast(progress->trail);
    return true;
}

static void choose_round(struct progress *progress) {
    const struct until_progress *reached = &progress->trail->progress;
    size_t batches = MAX(progress->defined_batches, progress->wanted.size_count);
    if (!progress_is_drawing(progress))
        batches = reached->looks;
    else if (batches <= reached->looks)
        batches = reached->soonest;
    progress->wanted.size_count = MIN(batches, progress->trail->until->looks.count);
}

static bool load_batches(const struct study *study, struct progress *progress,
                         struct error *error) {
    if (!read_trail(study->store, progress, error) ||
        !store_count_sizes(study->store, study->id, study->config.text,
                           progress->wanted.experiment->name, &progress->defined_batches, error))
        return false;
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

bool progress_load(struct study *study, struct error *error) {
    bool ok = store_find_config(study->store, study->config.path, &study->id, error);
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++)
        ok = each->trail ? load_batches(study, each, error) : load_replicates(study, each, error);
    return ok;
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
                has_until(&study->config) ? "; 'until' draws by itself, so leave the flag out"
                                          : "");
}

static void widen_first_round(struct progress *progress) {
    struct extent *wanted = &progress->wanted;
    if (!progress_is_drawing(progress) || wanted->size_count > 1)
        return;
    const struct looks *looks = &progress->trail->until->looks;
    double seconds = experiment_draw_seconds(wanted->experiment);
    while (wanted->size_count < MIN(looks->count, looks->sure + 1) &&
           (double)looks->draws[wanted->size_count] * seconds <= FIRST_SHARDED_ROUND_SECONDS)
        wanted->size_count++;
}

void progress_widen_for_cluster(struct study *study) {
    for (struct progress *each = study->progress; each < progress_end(study); each++)
        widen_first_round(each);
}

/* Pieces are dealt in turn through all jobs, so shards that differed on a round would leave holes
 * in other experiments too. One that happens to see the stop therefore keeps to the round. */
void progress_keep_to_round(struct study *study) {
    for (struct progress *each = study->progress; each < progress_end(study); each++) {
        if (each->defined_batches == 0)
            widen_first_round(each);
        else
            each->wanted.size_count =
                MAX(each->wanted.size_count,
                    MIN(each->defined_batches, each->trail->until->looks.count));
    }
}

bool date_until_trail(struct store *store, struct until_trail *trail, struct error *error) {
    int64_t first = INT64_MAX;
    int64_t last = 0;
    for (size_t look = 0; look < trail->progress.looks; look++) {
        struct run_record run;
        if (!store_read_run(store, trail->run[look], &run, error))
            return false;
        memcpy(trail->started_at[look], run.started_at, sizeof run.started_at);
        first = MIN(first, run.id);
        last = MAX(last, run.id);
    }
    return store_seconds_spent(store, first, last, &trail->seconds, error);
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
        looks += each->trail ? each->trail->progress.looks : 0;
    return looks;
}

bool is_still_drawing(const struct study *study) {
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        if (progress_is_drawing(each))
            return true;
    return false;
}
