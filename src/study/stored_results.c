/* Samples are added in the order of their numbers, so sums that go on from saved ones have the very
 * bits of sums from scratch. That is why sums with a gap among their replicates are not kept. */
#include "study/stored_results.h"

#include "store/catalogue/derived.h"
#include "store/results/results.h"

bool find_result_sets(struct store *store, const struct analysis *analysis, uint64_t size,
                      struct result_set sets[RESULT_SETS_OF_A_SIZE], size_t *count,
                      struct error *error) {
    *count =
        extent_result_sets(&analysis->progress->wanted, analysis->measurement->measure, size, sets);
    for (size_t i = 0; i < *count; i++)
        if (!store_find_result_set(store, &sets[i], error))
            return false;
    return true;
}

/* Visits the samples of one size, by rising replicate, but for those up to `skipped`. */
static bool each_stored_sample(struct store *store, const struct analysis *analysis, uint64_t size,
                               uint64_t skipped, sample_visitor *visit, void *context,
                               struct error *error) {
    struct result_set sets[RESULT_SETS_OF_A_SIZE];
    size_t count;
    bool ok = find_result_sets(store, analysis, size, sets, &count, error);
    for (size_t i = 0; ok && i < count; i++) {
        sets[i].first = MAX(sets[i].first, skipped + 1);
        ok = store_each_sample(store, &sets[i], visit, context, error);
    }
    return ok;
}

static struct sums_record record_of(const struct running_sums *sums,
                                    const struct derivation *derivation,
                                    const struct analysis *analysis) {
    return (struct sums_record){.definition = derivation->definition,
                                .measure = analysis->measurement->measure->name,
                                .scheme = sums->scheme,
                                .size = sums->size,
                                .stamp = hash_number(STAMP_START, sums->stamp)};
}

bool running_sums_resume(struct running_sums *sums, const struct derivation *derivation,
                         const struct analysis *analysis, struct error *error) {
    if (derivation->rows != ROWS_SAVED)
        return true;
    struct sums_record record = record_of(sums, derivation, analysis);
    bool ok = store_read_sums(derivation->store, &record, error);
    sums->saved = record.replicates;
    if (ok && sums->saved > 0 && !sums->add_all) {
        struct serializer serializer = {.in = text_string(&record.text)};
        sums->serialize(sums->context, &serializer);
        ok = serializer_end(&serializer, error);
        sums->skipped = sums->count = sums->last = sums->saved;
    }
    text_free(&record.text);
    return ok;
}

struct sums_walk {
    struct running_sums *sums;
    const atomic_bool *stop;
};

static bool add_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                       struct error *error) {
    const struct sums_walk *walk = context;

    struct running_sums *sums = walk->sums;
    sums->count++;
    sums->last = replicate;
    return analysis_may_continue(walk->stop, error) &&
           sums->add(sums->context, replicate, run, tally, error);
}

bool running_sums_advance(struct running_sums *sums, const struct derivation *derivation,
                          const struct analysis *analysis, struct error *error) {
    return each_stored_sample(derivation->store, analysis, sums->size, sums->skipped, add_sample,
                              &(struct sums_walk){sums, derivation->stop}, error);
}

static bool check_sums(const struct sums_record *fresh, const struct derivation *derivation,
                       const struct analysis *analysis, struct error *error) {
    struct sums_record stored = *fresh;
    stored.text = (struct text){0};
    bool ok = store_read_sums(derivation->store, &stored, error);
    if (ok && stored.replicates > 0 &&
        (stored.replicates != fresh->replicates ||
         !serialized_texts_agree(text_string(&stored.text), text_string(&fresh->text))))
        ok = FAIL(error, STATUS_FAILED,
                  "%s is damaged: the running sums of size %s in experiment %s " DERIVED_FAULT,
                  store_path(derivation->store), DIGITS(fresh->size), analysis->experiment->name);
    text_free(&stored.text);
    return ok;
}

bool running_sums_keep(const struct running_sums *sums, const struct derivation *derivation,
                       const struct analysis *analysis, struct error *error) {
    if (derivation->rows == ROWS_UNTOUCHED || (sums->saved > 0 && sums->count == sums->saved))
        return true;
    struct sums_record record = record_of(sums, derivation, analysis);
    struct serializer serializer = {.out = &record.text};
    if (sums->count > 0 && sums->count == sums->last) {
        record.replicates = sums->count;
        sums->serialize(sums->context, &serializer);
    }
    bool ok =
        serializer_end(&serializer, error) &&
        (derivation->rows == ROWS_CHECKED ? check_sums(&record, derivation, analysis, error)
                                          : store_put_sums(derivation->store, &record, error));
    text_free(&record.text);
    return ok;
}

/* The samples of one size together. */
struct pool {
    struct tally tally;
    struct examples examples;
};

static void serialize_pool(void *context, struct serializer *serializer) {
    struct pool *pool = context;
    serialize_tally(serializer, &pool->tally);
    serialize_examples(serializer, &pool->examples);
}

static bool pool_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                        struct error *error) {
    (void)replicate, (void)run;
    return tally_merge(&((struct pool *)context)->tally, tally, error);
}

static bool pool_examples(struct store *store, const struct analysis *analysis,
                          const struct running_sums *sums, struct examples *examples,
                          struct error *error) {
    struct result_set sets[RESULT_SETS_OF_A_SIZE];
    size_t count;
    bool ok = find_result_sets(store, analysis, sums->size, sets, &count, error);
    for (size_t i = 0; ok && i < count; i++) {
        sets[i].first = MAX(sets[i].first, sums->skipped + 1);
        sets[i].last = MIN(sets[i].last, sums->last);
        ok = store_read_examples(store, &sets[i], examples, error);
    }
    return ok;
}

static void offer_all(struct examples *best, const struct examples *offered) {
    for (size_t kind = 0; kind < offered->kinds; kind++) {
        const struct example_list *from = &offered->list[kind];
        struct example_list *to = examples_open(best, from->kind);
        for (size_t i = 0; to && i < from->count; i++)
            example_list_offer(to, &from->example[i]);
    }
}

/* The one place where samples are pooled. Without a census, they also stand in for it. */
static bool pool_size(const struct derivation *derivation, struct analysis *analysis, uint64_t size,
                      struct examples *examples, struct error *error) {
    struct pool pool = {0};
    struct running_sums sums = {.scheme = "",
                                .size = size,
                                .stamp = analysis->exact,
                                .context = &pool,
                                .serialize = serialize_pool,
                                .add = pool_sample};
    bool ok = running_sums_resume(&sums, derivation, analysis, error) &&
              running_sums_advance(&sums, derivation, analysis, error) &&
              (analysis->exact ||
               (pool_examples(derivation->store, analysis, &sums, &pool.examples, error) &&
                tally_merge(&analysis->tally, &pool.tally, error))) &&
              running_sums_keep(&sums, derivation, analysis, error);
    for (int facet = 0; ok && facet < FACET_LIMIT; facet++)
        ok = histogram_merge(&analysis->samples.histogram, &pool.tally.facet[facet], error);
    offer_all(examples, &pool.examples);
    tally_free(&pool.tally);
    return ok;
}

static bool note_caps(struct store *store, struct analysis *analysis, uint64_t size,
                      struct error *error) {
    struct result_set sets[RESULT_SETS_OF_A_SIZE];
    size_t count;
    bool ok = find_result_sets(store, analysis, size, sets, &count, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = store_raise_to_highest_cap(store, &sets[i], &analysis->highest_cap, error);
    return ok;
}

static bool read_highest_cap(struct store *store, struct analysis *analysis, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    if (experiment->population.cap == 0)
        return true;
    bool ok = !experiment->exact || note_caps(store, analysis, CENSUS, error);
    for (size_t i = 0; ok && i < analysis_size_count(analysis); i++)
        ok = note_caps(store, analysis, analysis->progress->wanted.sizes[i], error);
    return ok;
}

bool read_results(const struct derivation *derivation, struct analysis *analysis,
                  struct examples *examples, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    struct store *store = derivation->store;
    struct result_set census[RESULT_SETS_OF_A_SIZE];
    size_t count;
    examples->kinds = 0;
    if (!read_highest_cap(store, analysis, error))
        return false;
    if (experiment->exact && !(find_result_sets(store, analysis, CENSUS, census, &count, error) &&
                               store_read_census(store, census, experiment->population.members,
                                                 &analysis->tally, error)))
        return false;
    analysis->exact = tally_total(&analysis->tally) > 0;
    if (analysis->exact && !store_read_examples(store, census, examples, error))
        return false;
    /* The batches of `until` are few, so they need no running sums. */
    const struct derivation afresh = {store, derivation->stop, .rows = ROWS_UNTOUCHED};
    for (size_t i = 0; i < analysis_size_count(analysis); i++)
        if (!pool_size(experiment->until ? &afresh : derivation, analysis,
                       analysis->progress->wanted.sizes[i], examples, error))
            return false;
    return true;
}
