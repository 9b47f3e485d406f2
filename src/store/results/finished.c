#include "store/results/finished.h"

#include "store/results/tables.h"

static void check_total(struct store *store, const struct source *source, uint64_t replicate,
                        const struct tally *tally, ps_count members) {
    if (tally_total(tally) != members)
        sql_damage(store, "the counts of %s do not add up", SOURCE_NAME(source, replicate));
}

bool store_read_census(struct store *store, const struct source *source, ps_count members,
                       struct tally *tally, struct error *error) {
    if (totals_read(store, source->id, CENSUS, tally))
        check_total(store, source, CENSUS, tally, members);
    return sql_check(store, error);
}

bool store_each_sample(struct store *store, const struct source *source, sample_visitor *visit,
                       void *context, struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT replicate, run FROM replicates"
        " WHERE source = ? AND replicate BETWEEN ? AND ? AND pieces = ? ORDER BY replicate",
        BIND(INT(source->id), INT(source->first), INT(source->last), INT(source->parts)));
    struct tally tally = {0};
    bool ok = true;
    while (ok && sql_row(store, query)) {
        uint64_t replicate = sqlite3_column_int64(query, 0);
        totals_read(store, source->id, replicate, &tally);
        check_total(store, source, replicate, &tally, source->size);
        ok = sql_failed(store) ||
             visit(context, replicate, sqlite3_column_int64(query, 1), &tally, error);
    }
    sqlite3_reset(query);
    tally_free(&tally);
    return ok && sql_check(store, error);
}
