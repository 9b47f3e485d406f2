#include "store/results/stretches.h"

#include "store/file/sql.h"

bool store_read_stretch(struct store *store, const struct source *source, uint64_t cap,
                        uint64_t *end, struct error *error) {
    uint64_t noted = sql_int(store,
                             "SELECT end_replicate FROM finished_stretches"
                             " WHERE source = ? AND first_replicate = ? AND ifnull(cap >= ?, 1)",
                             BIND(INT(source->id), INT(source->first), INT(cap)));
    *end = MAX(noted, source->first);
    return sql_check(store, error);
}

bool store_extend_stretch(struct store *store, const struct source *source, struct error *error) {
    uint64_t before;
    if (!store_read_stretch(store, source, 0, &before, error))
        return false;
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT replicate, pieces FROM replicates WHERE source = ? AND replicate >= ? ORDER BY 1",
        BIND(INT(source->id), INT(before)));
    uint64_t end = before;
    while (sql_row(store, query) && (uint64_t)sqlite3_column_int64(query, 0) == end &&
           (uint64_t)sqlite3_column_int64(query, 1) == source->parts)
        end++;
    sqlite3_reset(query);
    if (end > before)
        sql_run(store,
                "REPLACE INTO finished_stretches SELECT ?1, ?2, ?4, min(cap) FROM ("
                " SELECT cap FROM finished_stretches WHERE source = ?1 AND first_replicate = ?2"
                " UNION ALL"
                " SELECT cap FROM pieces WHERE source = ?1 AND replicate >= ?3 AND replicate < ?4)",
                BIND(INT(source->id), INT(source->first), INT(before), INT(end)));
    return sql_check(store, error);
}
