#include "study/stored_results.h"

#include "engine/sources.h"

static bool find_sources(struct store *store, const struct analysis *analysis, uint64_t size,
                         struct source sources[SOURCES_OF_A_SIZE], size_t *count,
                         struct error *error) {
    *count =
        experiment_sources(analysis->experiment, analysis->measurement->measure, size, sources);
    for (size_t i = 0; i < *count; i++)
        if (!store_find_source(store, &sources[i], error))
            return false;
    return true;
}

bool each_stored_sample(struct store *store, const struct analysis *analysis, uint64_t size,
                        sample_visitor *visit, void *context, struct error *error) {
    struct source sources[SOURCES_OF_A_SIZE];
    size_t count;
    bool ok = find_sources(store, analysis, size, sources, &count, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = store_each_sample(store, &sources[i], visit, context, error);
    return ok;
}

struct pooling {
    struct tally *sum;
    const atomic_bool *stop;
};

static bool pool_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                        struct error *error) {
    (void)replicate, (void)run;
    const struct pooling *pooling = context;
    return tally_merge(pooling->sum, tally, error) && analysis_may_continue(pooling->stop, error);
}

bool read_tally(struct store *store, struct analysis *analysis, bool or_samples,
                const atomic_bool *stop, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    struct source sources[SOURCES_OF_A_SIZE];
    size_t count;
    if (experiment->exact && !(find_sources(store, analysis, CENSUS, sources, &count, error) &&
                               store_read_census(store, sources, experiment->population.members,
                                                 &analysis->tally, error)))
        return false;
    analysis->exact = tally_total(&analysis->tally) > 0;
    struct pooling pooling = {&analysis->tally, stop};
    for (size_t i = 0; or_samples && !analysis->exact && i < experiment->size_count; i++)
        if (!each_stored_sample(store, analysis, experiment->sizes[i], pool_sample, &pooling,
                                error))
            return false;
    return true;
}

bool read_examples(struct store *store, const struct analysis *analysis, struct examples *examples,
                   struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    examples->kinds = 0;
    bool ok = true;
    for (size_t i = 0; ok && i < experiment_size_count(experiment); i++) {
        uint64_t size = experiment_size(experiment, i);
        struct source sources[SOURCES_OF_A_SIZE];
        size_t count = 0;
        if ((size == CENSUS) == analysis->exact)
            ok = find_sources(store, analysis, size, sources, &count, error);
        for (size_t k = 0; ok && k < count; k++)
            ok = store_read_examples(store, &sources[k], examples, error);
    }
    return ok;
}
