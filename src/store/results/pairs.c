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

static int64_t read_value(struct store *store, const struct source *source, int64_t replicate,
                          uint64_t step, char note[NOTE_TEXT]) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT value, note FROM member_rows WHERE source = ? AND replicate = ? AND step = ?",
        BIND(INT(source->id), INT(replicate), INT(step)));
    int64_t value = VALUE_UNKNOWN;
    *note = '\0';
    while (sql_row(store, query)) {
        value = sql_value(store, query, 0);
        sql_copy(store, query, 1, note, NOTE_TEXT);
    }
    return value;
}

bool store_each_member(struct store *store, const struct source *sources, size_t measures,
                       bool with_value, member_visitor *visit, void *context, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " MEMBER_COLUMNS ", replicate FROM member_rows WHERE source = ?"
                  " AND replicate BETWEEN ? AND ? AND (value >= 0) = ? ORDER BY replicate, step",
                  BIND(INT(sources->id), INT(sources->first), INT(sources->last), INT(with_value)));
    while (sql_row(store, query)) {
        const struct row row = members_row(store, query);
        int64_t replicate = sqlite3_column_int64(query, sqlite3_column_count(query) - 1);
        struct measured_member member = {.name = row.name,
                                         .drawn = sources->size != CENSUS,
                                         .step = sqlite3_column_int64(query, 0),
                                         .value = {row.value},
                                         .note = {row.note}};
        char notes[MEASURE_LIMIT][NOTE_TEXT];
        for (size_t i = 1; i < measures; i++) {
            member.value[i] = read_value(store, &sources[i], replicate, member.step, notes[i]);
            member.note[i] = notes[i];
        }
        if (!sql_failed(store))
            sql_keep(store, visit(context, &member, error), error);
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}
