/* A round ends at the soonest look that could meet the goal, so next to nothing is drawn in vain.
 * What is drawn past the stop is never shown, so rounds cannot change a result. */
#include "study/batches.h"

#include <stdlib.h>
#include <string.h>

#include "engine/work_plan.h"
#include "store/catalogue/configs.h"
#include "store/catalogue/definitions.h"
#include "store/catalogue/prune.h"
#include "store/catalogue/runs.h"
#include "store/results/finished.h"

static const double FIRST_SHARDED_ROUND_SECONDS = 60;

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
static bool read_next_batch(struct store *store, const struct experiment *experiment,
                            struct until_trail *trail, bool *finished, struct error *error) {
    struct experiment one = *experiment;
    one.sizes += trail->progress.looks;
    one.size_count = 1;
    one.exact = false;
    struct work_plan plan;
    bool ok = work_plan_make(&plan, store, &(struct work_request){&one, 1, .shard = WHOLE}, error);
    *finished = ok && work_plan_selected(&plan) == 0;
    for (size_t m = 0; *finished && m < one.measurement_count; m++)
        for (const struct job *job = plan.jobs; ok && job < plan.jobs + plan.job_count; job++)
            if (job->measure == one.measurement[m].measure)
                ok = store_each_sample(store, &job->source, add_to_trail,
                                       &(struct batch_reading){trail, m}, error);
    work_plan_free(&plan);
    return ok;
}

bool read_until_trail(struct store *store, const struct experiment *experiment,
                      struct until_trail **trail, struct error *error) {
    *trail = until_trail_new(experiment->until);
    if (!*trail)
        return FAIL_NO_MEMORY(error);
    for (bool finished = store; finished && (*trail)->progress.state == UNTIL_DRAWING;) {
        if (!read_next_batch(store, experiment, *trail, &finished, error))
            return false;
        if (finished)
            until_trail_look(*trail);
    }
    until_trail_forecast(*trail);
    return true;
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

/* The round that the database was last told of: this is how a shard learns of it. */
static bool read_round(struct store *store, const struct config *config,
                       const struct experiment *experiment, size_t *batches, struct error *error) {
    int64_t id = 0;
    *batches = 0;
    return !store || (store_find_config(store, config->path, &id, error) &&
                      store_count_sizes(store, id, config->text, experiment->name, batches, error));
}

static bool plan_round(struct store *store, const struct config *config,
                       struct experiment *experiment, struct error *error) {
    struct until *until = experiment->until;
    struct until_trail *trail;
    bool ok = read_until_trail(store, experiment, &trail, error) &&
              read_round(store, config, experiment, &until->round, error);
    if (ok) {
        until->progress = trail->progress;
        size_t round = MAX(until->round, experiment->size_count);
        if (until->progress.state != UNTIL_DRAWING)
            round = until->progress.looks;
        else if (round <= until->progress.looks)
            round = until->progress.soonest;
        experiment->size_count = MIN(round, until->looks.count);
    }
    free(trail);
    return ok;
}

bool plan_batches(struct store *store, struct config *config, struct error *error) {
    for (size_t i = 0; i < config->experiment_count; i++)
        if (config->experiments[i].until &&
            !plan_round(store, config, &config->experiments[i], error))
            return false;
    return true;
}

static void widen_first_round(struct experiment *experiment) {
    const struct looks *looks = &experiment->until->looks;
    if (experiment->size_count > 1 || experiment->until->progress.state != UNTIL_DRAWING)
        return;
    double seconds = experiment_draw_seconds(experiment);
    while (experiment->size_count < MIN(looks->count, looks->sure + 1) &&
           (double)looks->draws[experiment->size_count] * seconds <= FIRST_SHARDED_ROUND_SECONDS)
        experiment->size_count++;
}

void plan_batches_for_cluster(struct config *config) {
    for (size_t i = 0; i < config->experiment_count; i++)
        if (config->experiments[i].until)
            widen_first_round(&config->experiments[i]);
}

/* Pieces are dealt in turn through all jobs, so shards that differed on a round would leave holes
 * in other experiments too. One that happens to see the stop therefore keeps to the round. */
void plan_batches_for_shard(struct config *config) {
    for (size_t i = 0; i < config->experiment_count; i++) {
        struct experiment *experiment = &config->experiments[i];
        const struct until *until = experiment->until;
        if (until && until->round == 0)
            widen_first_round(experiment);
        else if (until)
            experiment->size_count =
                MAX(experiment->size_count, MIN(until->round, until->looks.count));
    }
}

bool spare_batches(struct store *store, const struct config *config, struct error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        struct experiment whole = config->experiments[i];
        if (!whole.until)
            continue;
        if (whole.until->progress.state != UNTIL_REACHED)
            whole.size_count = whole.until->looks.count;
        struct work_plan plan;
        ok = work_plan_make(&plan, store, &(struct work_request){&whole, 1, .shard = WHOLE}, error);
        for (size_t job = 0; ok && job < plan.job_count; job++)
            ok = store_spare(store, &plan.jobs[job].source, error);
        work_plan_free(&plan);
    }
    return ok;
}

bool has_until(const struct config *config) {
    for (size_t i = 0; i < config->experiment_count; i++)
        if (config->experiments[i].until)
            return true;
    return false;
}

uint64_t looks_taken(const struct config *config) {
    uint64_t looks = 0;
    for (size_t i = 0; i < config->experiment_count; i++)
        if (config->experiments[i].until)
            looks += config->experiments[i].until->progress.looks;
    return looks;
}

bool is_still_drawing(const struct config *config) {
    for (size_t i = 0; i < config->experiment_count; i++)
        if (config->experiments[i].until &&
            config->experiments[i].until->progress.state == UNTIL_DRAWING)
            return true;
    return false;
}
