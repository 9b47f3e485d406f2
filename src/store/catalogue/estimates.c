#include "store/catalogue/estimates.h"

#include <math.h>
#include <stdlib.h>

#include "store/file/sql.h"

#define BINS " FROM derived_schemes JOIN derived_bins AS b ON b.scheme = id"
#define ESTIMATES BINS " JOIN derived_estimates AS e USING (scheme, position) WHERE definition = ?"

static double real_or_nan(sqlite3_stmt *query, int column) {
    return sqlite3_column_type(query, column) == SQLITE_NULL ? NAN
                                                             : sqlite3_column_double(query, column);
}

bool store_read_estimates(struct store *store, int64_t definition,
                          struct stored_estimates *estimates, struct error *error) {
    const struct binding *key = BIND(INT(definition));
    estimates->counted =
        sql_int(store, "SELECT 1" BINS " WHERE definition = ? AND count NOT NULL", key);
    size_t room = sql_int(store, "SELECT count(*)" ESTIMATES, key);
    estimates->bins = calloc(room + 1, sizeof *estimates->bins);
    if (!estimates->bins) {
        sql_note(store, SQLITE_NOMEM);
        return sql_check(store, error);
    }
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT name, label, e.count, draws, ci_low, ci_high" ESTIMATES
                                    " ORDER BY id, position",
                                    key);
    while (sql_row(store, query) && estimates->count < room) {
        struct stored_estimate *bin = &estimates->bins[estimates->count++];
        sql_copy(store, query, 0, bin->scheme, sizeof bin->scheme);
        sql_copy(store, query, 1, bin->bin, sizeof bin->bin);
        bin->count = sql_count(store, query, 2);
        bin->draws = sql_count(store, query, 3);
        bin->ci_low = real_or_nan(query, 4);
        bin->ci_high = real_or_nan(query, 5);
        if (bin->draws == 0 || bin->count > bin->draws)
            sql_damage(store, "an estimate of scheme %s is not a share", bin->scheme);
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}
