#include "engine/in_memory.h"

#include <pthread.h>

/* Nothing is committed, so a short sample can be cut finer, and the threads end together. */
enum { FINER = 8, ENOUGH_PARTS = 512 };

struct running_sum {
    pthread_mutex_t mutex;
    struct tally *tally;
};

static bool play_and_add(void *context, const struct batch *batch, struct error *error) {
    struct running_sum *sum = context;
    bool ok = true;
    for (struct piece *piece = batch->pieces; ok && piece < batch->pieces + batch->count; piece++) {
        ok = batch_play(batch, piece, false, error);
        pthread_mutex_lock(&sum->mutex);
        ok = ok && tally_merge(sum->tally, &piece->results.tally, error);
        pthread_mutex_unlock(&sum->mutex);
    }
    return ok;
}

bool play_in_memory(const struct experiment *experiment, const struct measure *measure,
                    uint64_t size, uint64_t replicate, const struct worker_options *options,
                    struct tally *tally, struct error *error) {
    struct source sources[SOURCES_OF_A_SIZE];
    const struct extent extent = extent_as_written(experiment);
    extent_sources(&extent, measure, size, sources);
    struct source *source = sources;
    source->first = source->last = replicate;
    if (size != CENSUS && source->parts < ENOUGH_PARTS)
        source->parts = MIN(source->parts * FINER, source->steps / MEMBER_BATCH + 1);
    struct running_sum sum = {PTHREAD_MUTEX_INITIALIZER, tally};
    struct work_plan plan;
    bool ok = work_plan_source(&plan, experiment, measure, source, error) &&
              workers_run(&plan, options, play_and_add, &sum, error);
    work_plan_free(&plan);
    return ok;
}
