#include "store/results/kin.h"

#include "store/results/tables.h"

/* Pieces that came without a cap may have had any. */
static const int64_t ANY_CAP = INT64_MAX;

static bool has_pieces(struct store *store, const struct source *source) {
    return sql_int(store, "SELECT 1 FROM pieces WHERE source = ? LIMIT 1", BIND(INT(source->id)));
}

bool store_note_kin(struct store *store, const struct source *source, const char *kin, uint64_t cap,
                    struct error *error) {
    sql_run(store,
            "INSERT INTO source_kin VALUES (?1, ?2, ?3)"
            " ON CONFLICT DO UPDATE SET highest_cap = max(highest_cap, ?4)",
            BIND(INT(source->id), TEXT(kin), has_pieces(store, source) ? INT(ANY_CAP) : INT(cap),
                 INT(cap)));
    return sql_check(store, error);
}

bool store_copy_kin(struct store *to, const struct source *to_source, struct store *from,
                    const struct source *from_source, struct error *error) {
    if (!has_pieces(from, from_source))
        return sql_check(from, error);
    char kin[REUSE_KEY] = "";
    int64_t cap = ANY_CAP;
    sqlite3_stmt *query =
        sql_query(from, "SELECT kin, highest_cap FROM source_kin WHERE source = ?",
                  BIND(INT(from_source->id)));
    while (sql_row(from, query)) {
        sql_copy(from, query, 0, kin, sizeof kin);
        cap = sqlite3_column_int64(query, 1);
    }
    if (!from_source->listed && cap == ANY_CAP)
        return sql_check(from, error);
    return sql_check(from, error) && store_note_kin(to, to_source, kin, (uint64_t)cap, error);
}

bool store_raise_to_highest_cap(struct store *store, const struct source *source, uint64_t *cap,
                                struct error *error) {
    int64_t highest =
        sql_int(store, "SELECT highest_cap FROM source_kin WHERE source = ? AND highest_cap < ?",
                BIND(INT(source->id), INT(ANY_CAP)));
    *cap = MAX(*cap, (uint64_t)highest);
    return sql_check(store, error);
}

bool store_read_kin_rows(struct store *store, const struct kin_request *request, struct rows *rows,
                         struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " MEMBER_COLUMNS " FROM source_kin AS k CROSS JOIN sources AS s"
                  " CROSS JOIN member_rows AS m"
                  " WHERE k.kin = ? AND k.highest_cap <= ? AND s.id = k.source AND s.measure = ?"
                  " AND k.source <> ? AND m.source = k.source AND value <> ?"
                  " ORDER BY k.source DESC LIMIT ?",
                  BIND(TEXT(request->kin), INT(request->cap), TEXT(request->measure),
                       INT(request->except), INT(VALUE_UNKNOWN), INT(request->most)));
    while (sql_row(store, query)) {
        struct row row = members_row(store, query);
        rows_add(rows, &row);
    }
    return sql_check(store, error);
}
