#include "store/results/pairs.h"

#include <stdlib.h>

#include "store/results/tables.h"

bool store_read_pairs(struct store *store, const struct source *first, const struct source *second,
                      struct value_pairs *pairs, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT x, y, count(*), count(*) OVER () FROM ("
                  " SELECT one.value AS x, two.value AS y FROM member_rows AS two"
                  " CROSS JOIN member_rows AS one USING (replicate, step)"
                  " WHERE one.source = ? AND two.source = ? AND replicate BETWEEN ? AND ?"
                  " AND one.value >= 0 AND two.value >= 0 ORDER BY two.replicate, two.step LIMIT ?)"
                  " GROUP BY x, y ORDER BY x, y",
                  BIND(INT(first->id), INT(second->id), INT(second->first), INT(second->last),
                       INT(PAIRED_LIMIT)));
    while (sql_row(store, query)) {
        if (!pairs->pair)
            pairs->pair = calloc(sqlite3_column_int64(query, 3), sizeof *pairs->pair);
        if (!pairs->pair) {
            sql_note(store, SQLITE_NOMEM);
            break;
        }
        struct value_pair pair = {sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1),
                                  sqlite3_column_int64(query, 2)};
        pairs->pair[pairs->count++] = pair;
        pairs->members += pair.count;
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}
