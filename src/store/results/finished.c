#include "store/results/finished.h"

#include "store/tables.h"

bool store_read_census(struct store *store, const struct experiment *experiment,
                       struct tally *tally, bool *complete, struct error *error) {
    struct source sources[SOURCES_OF_A_SIZE] = {0};
    if (experiment->exact) {
        experiment_sources(experiment, CENSUS, sources);
        if (!store_find_source(store, &sources[0], error))
            return false;
    }
    *complete = totals_read(store, sources[0].id, CENSUS, tally);
    if (*complete && tally_total(tally) != experiment->population.members)
        sql_damage(store, "the counts of the census of '%s' do not add up", experiment->name);
    return sql_check(store, error);
}

static bool visit_samples(struct store *store, const struct experiment *experiment,
                          const struct source *source, sample_visitor *visit, void *context,
                          struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT replicate, run FROM replicates"
        " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ? ORDER BY replicate",
        BIND(INT(source->id), INT(source->first), INT(source->last), INT(source->parts)));
    while (sql_row(store, query)) {
        uint64_t replicate = sqlite3_column_int64(query, 0);
        struct tally tally;
        totals_read(store, source->id, replicate, &tally);
        if (tally_total(&tally) != source->size)
            sql_damage(store, "the counts of replicate %s of size %s of '%s' do not add up",
                       DIGITS(replicate), DIGITS(source->size), experiment->name);
        if (!sql_failed(store) &&
            !visit(context, replicate, sqlite3_column_int64(query, 1), &tally, error)) {
            sqlite3_reset(query);
            return false;
        }
    }
    return sql_check(store, error);
}

bool store_each_sample(struct store *store, const struct experiment *experiment, uint64_t size,
                       sample_visitor *visit, void *context, struct error *error) {
    struct source sources[SOURCES_OF_A_SIZE];
    size_t count = experiment_sources(experiment, size, sources);
    for (struct source *source = sources; source < sources + count; source++)
        if (!store_find_source(store, source, error) ||
            !visit_samples(store, experiment, source, visit, context, error))
            return false;
    return true;
}

bool store_read_specimens(struct store *store, const struct experiment *experiment, bool exact,
                          struct shelf shelves[SPECIMEN_KINDS], struct error *error) {
    for (int kind = 0; kind < SPECIMEN_KINDS; kind++)
        shelves[kind].count = 0;
    for (size_t i = 0; i < experiment_size_count(experiment); i++) {
        uint64_t size = experiment_size(experiment, i);
        if ((size == CENSUS) != exact)
            continue;
        struct source sources[SOURCES_OF_A_SIZE];
        size_t count = experiment_sources(experiment, size, sources);
        for (struct source *source = sources; source < sources + count; source++) {
            if (!store_find_source(store, source, error))
                return false;
            specimens_read_finished(store, source, shelves);
        }
    }
    return sql_check(store, error);
}
