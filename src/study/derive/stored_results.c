#include "study/derive/stored_results.h"

#include "engine/sources.h"
#include "report/sections/members.h"
#include "store/results/kin.h"
#include "store/results/pairs.h"

static bool find_sources(struct store *store, const struct analysis *analysis, uint64_t size,
                         struct source sources[SOURCES_OF_A_SIZE], size_t *count,
                         struct error *error) {
    *count =
        extent_sources(&analysis->progress->wanted, analysis->measurement->measure, size, sources);
    for (size_t i = 0; i < *count; i++)
        if (!store_find_source(store, &sources[i], error))
            return false;
    return true;
}

bool each_stored_sample(struct store *store, const struct analysis *analysis, uint64_t size,
                        uint64_t skipped, sample_visitor *visit, void *context,
                        struct error *error) {
    struct source sources[SOURCES_OF_A_SIZE];
    size_t count;
    bool ok = find_sources(store, analysis, size, sources, &count, error);
    for (size_t i = 0; ok && i < count; i++) {
        sources[i].first = MAX(sources[i].first, skipped + 1);
        ok = store_each_sample(store, &sources[i], visit, context, error);
    }
    return ok;
}

/* The samples of one size together. */
struct pool {
    struct tally tally;
    struct examples examples;
};

static void carry_pool(void *context, struct carrier *carrier) {
    struct pool *pool = context;
    carry_tally(carrier, &pool->tally);
    carry_examples(carrier, &pool->examples);
}

static bool pool_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                        struct error *error) {
    (void)replicate, (void)run;
    return tally_merge(&((struct pool *)context)->tally, tally, error);
}

static bool pool_examples(struct store *store, const struct analysis *analysis,
                          const struct running_sums *sums, struct examples *examples,
                          struct error *error) {
    struct source sources[SOURCES_OF_A_SIZE];
    size_t count;
    bool ok = find_sources(store, analysis, sums->size, sources, &count, error);
    for (size_t i = 0; ok && i < count; i++) {
        sources[i].first = MAX(sources[i].first, sums->skipped + 1);
        sources[i].last = MIN(sources[i].last, sums->last);
        ok = store_read_examples(store, &sources[i], examples, error);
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
                                .carry = carry_pool,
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
    struct source sources[SOURCES_OF_A_SIZE];
    size_t count;
    bool ok = find_sources(store, analysis, size, sources, &count, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = store_raise_to_highest_cap(store, &sources[i], &analysis->highest_cap, error);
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
    struct source census[SOURCES_OF_A_SIZE];
    size_t count;
    examples->kinds = 0;
    if (!read_highest_cap(store, analysis, error))
        return false;
    if (experiment->exact && !(find_sources(store, analysis, CENSUS, census, &count, error) &&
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

static bool read_pairs_of_size(struct store *store, const struct analysis *analysis, uint64_t size,
                               struct value_pairs *pairs, struct error *error) {
    const struct analysis first = {.experiment = analysis->experiment,
                                   .progress = analysis->progress,
                                   .measurement = analysis->experiment->measurement};
    struct source one[SOURCES_OF_A_SIZE];
    struct source two[SOURCES_OF_A_SIZE];
    size_t ones;
    size_t twos;
    if (!find_sources(store, &first, size, one, &ones, error) ||
        !find_sources(store, analysis, size, two, &twos, error))
        return false;
    /* The source with rows, if there is one, comes first. */
    return ones == 0 || twos == 0 || store_read_pairs(store, one, two, pairs, error);
}

bool read_pairs(struct store *store, const struct analysis *analysis, struct value_pairs *pairs,
                struct error *error) {
    if (is_first_measure(analysis) || analysis->total == 0 ||
        analysis->experiment->measurement[0].measure->only_outcome)
        return true;
    if (analysis->exact)
        return read_pairs_of_size(store, analysis, CENSUS, pairs, error);
    for (size_t i = analysis_size_count(analysis); i-- > 0 && pairs->count == 0;)
        if (!read_pairs_of_size(store, analysis, analysis->progress->wanted.sizes[i], pairs, error))
            return false;
    return true;
}

static bool add_member(void *table, const struct measured_member *member, struct error *error) {
    return member_table_add(table, member, error);
}

/* The members without a value come first. Only a list has the others too. */
static bool add_members_of_size(struct store *store, const struct analysis *analysis, uint64_t size,
                                struct member_table *table, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    size_t measures = experiment->measurement_count;
    struct source listed[MEASURE_LIMIT];
    for (size_t i = 0; i < measures; i++) {
        struct source sources[SOURCES_OF_A_SIZE];
        extent_sources(&analysis->progress->wanted, experiment->measurement[i].measure, size,
                       sources);
        listed[i] = sources[0];
        if (!store_find_source(store, &listed[i], error))
            return false;
    }
    return store_each_member(store, listed, measures, false, add_member, table, error) &&
           (!experiment->population.list ||
            store_each_member(store, listed, measures, true, add_member, table, error));
}

bool report_members(struct store *store, const struct analysis *analysis, struct report *report,
                    struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    const struct population *population = &experiment->population;
    if (!population->list && !population->game->tabulates_failures)
        return true;
    struct member_table *table = report_start_members(report, analysis);
    bool census = experiment_listed(experiment, CENSUS) > 0;
    bool ok = !census || add_members_of_size(store, analysis, CENSUS, table, error);
    /* A draw does not say which entry of a list it was, and the names go by entry. */
    bool draws = !census && !analysis->exact && !population->list;
    for (size_t i = 0; ok && draws && i < analysis_size_count(analysis); i++)
        ok =
            add_members_of_size(store, analysis, analysis->progress->wanted.sizes[i], table, error);
    ok = ok && member_table_finish(table, error);
    member_table_free(table);
    return ok;
}

static bool match_size(struct store *store, const struct analysis *one, const struct analysis *two,
                       uint64_t size, struct value_pairs *pairs, bool *same, struct error *error) {
    if (experiment_listed(one->experiment, size) == 0 ||
        experiment_listed(two->experiment, size) == 0)
        return true;
    struct source first[SOURCES_OF_A_SIZE];
    struct source second[SOURCES_OF_A_SIZE];
    size_t count;
    /* The source with rows comes first. */
    return find_sources(store, one, size, first, &count, error) &&
           find_sources(store, two, size, second, &count, error) &&
           store_match_members(store, first, second, pairs, same, error);
}

bool read_common_members(struct store *store, const struct analysis *one,
                         const struct analysis *two, struct value_pairs *pairs,
                         struct error *error) {
    bool same = one->exact == two->exact &&
                one->experiment->population.members == two->experiment->population.members;
    bool ok = !same || !one->exact || match_size(store, one, two, CENSUS, pairs, &same, error);
    for (size_t i = 0; ok && same && !one->exact && i < analysis_size_count(one); i++)
        for (size_t k = 0; ok && k < analysis_size_count(two); k++) {
            uint64_t size = one->progress->wanted.sizes[i];
            if (size == two->progress->wanted.sizes[k])
                ok = match_size(store, one, two, size, pairs, &same, error);
        }
    if (!ok || !same) {
        free(pairs->pair);
        *pairs = (struct value_pairs){0};
    }
    return ok;
}
