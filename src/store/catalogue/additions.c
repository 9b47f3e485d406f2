#include "store/catalogue/additions.h"

#include "model/experiment.h"
#include "store/file/sql.h"

#define WHOSE(addition)                                                                            \
    INT((addition)->config), TEXT((addition)->name), TEXT((addition)->stream),                     \
        TEXT((addition)->samples)

#define WHERE_ITS_OWN " WHERE stream = ?3 AND ((config, name) = (?1, ?2) OR samples = ?4)"

bool store_read_addition(struct store *store, struct addition *addition, struct error *error) {
    sqlite3_stmt *query = sql_query(
        store, "SELECT max(added), max(growing AND config = ?1) FROM additions" WHERE_ITS_OWN,
        BIND(WHOSE(addition)));
    while (sql_row(store, query)) {
        addition->added = sql_index(store, query, 0, REPLICATE_LIMIT);
        addition->growing = sqlite3_column_int(query, 1);
    }
    return sql_check(store, error);
}

bool store_put_addition(struct store *store, const struct addition *addition, struct error *error) {
    sql_run(store,
            "INSERT INTO additions (config, name, stream, samples, added)"
            " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET samples = ?4, added = ?5",
            BIND(WHOSE(addition), INT(addition->added)));
    return sql_check(store, error);
}

bool store_drop_addition(struct store *store, const struct addition *addition,
                         struct error *error) {
    /* Other configs may lose theirs too, and that is no edit for `verify` to find. */
    sql_run(store,
            "DELETE FROM definition_checksums WHERE part = 'count of added replicates'"
            " AND (config, experiment) IN (SELECT config, name FROM additions" WHERE_ITS_OWN ")",
            BIND(WHOSE(addition)));
    sql_run(store, "DELETE FROM additions" WHERE_ITS_OWN, BIND(WHOSE(addition)));
    return sql_check(store, error);
}

bool store_set_growing(struct store *store, int64_t config, bool growing, struct error *error) {
    sql_run(store, "UPDATE additions SET growing = ? WHERE config = ?",
            BIND(INT(growing), INT(config)));
    return sql_check(store, error);
}
