#include "store/results/pairs.h"

#include <stdlib.h>

#include "store/results/tables.h"

bool store_read_pairs(struct store *store, const struct result_set *first,
                      const struct result_set *second, struct value_pairs *pairs,
                      struct error *error) {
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
            pairs->pair = allocate(sqlite3_column_int64(query, 3), sizeof *pairs->pair);
        struct value_pair pair = {sqlite3_column_int64(query, 0), sqlite3_column_int64(query, 1),
                                  sqlite3_column_int64(query, 2)};
        pairs->pair[pairs->count++] = pair;
        pairs->members += pair.count;
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}

static int by_values(const void *a, const void *b) {
    const struct value_pair *left = a;
    const struct value_pair *right = b;
    if (left->first != right->first)
        return left->first < right->first ? -1 : 1;
    return (left->second > right->second) - (left->second < right->second);
}

static void join_equal_pairs(struct value_pairs *pairs) {
    if (pairs->count == 0)
        return;
    qsort(pairs->pair, pairs->count, sizeof *pairs->pair, by_values);
    struct value_pair *last = pairs->pair;
    for (size_t i = 1; i < pairs->count; i++)
        if (by_values(last, &pairs->pair[i]) == 0)
            last->count += pairs->pair[i].count;
        else
            *++last = pairs->pair[i];
    pairs->count = last + 1 - pairs->pair;
}

/* SQL's GROUP BY would read every row before it gave one, even where the first members differ. */
bool store_match_members(struct store *store, const struct result_set *one,
                         const struct result_set *two, struct value_pairs *pairs, bool *same,
                         struct error *error) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT x.value, y.value, (x.member, x.a, x.b, x.c, x.d) IS (y.member, y.a, y.b, y.c, y.d)"
        " FROM replicates AS r CROSS JOIN replicates AS s USING (replicate)"
        " CROSS JOIN member_rows AS x ON (x.source, x.replicate) = (r.source, r.replicate)"
        " CROSS JOIN member_rows AS y ON (y.source, y.replicate, y.step) = (s.source, r.replicate, "
        "x.step)"
        " WHERE (r.source, r.pieces, s.source, s.pieces) = (?, ?, ?, ?) AND r.replicate BETWEEN ? "
        "AND ?",
        BIND(INT(one->id), INT(one->parts), INT(two->id), INT(two->parts),
             INT(MAX(one->first, two->first)), INT(MIN(one->last, two->last))));
    size_t capacity = pairs->count;
    size_t join_at = 0;
    while (*same && sql_row(store, query)) {
        if (pairs->count >= join_at) {
            join_equal_pairs(pairs);
            join_at = 2 * pairs->count + 1000;
        }
        pairs->pair = array_grow(pairs->pair, &capacity, pairs->count, sizeof *pairs->pair);
        pairs->pair[pairs->count++] =
            (struct value_pair){sql_value(store, query, 0), sql_value(store, query, 1), 1};
        pairs->members++;
        *same = sqlite3_column_int(query, 2);
    }
    sqlite3_reset(query);
    join_equal_pairs(pairs);
    return sql_check(store, error);
}

static void read_value(struct store *store, const struct result_set *set, int64_t replicate,
                       struct measured_member *member, size_t index, char note[NOTE_TEXT]) {
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT value, note FROM member_rows WHERE source = ? AND replicate = ? AND step = ?",
        BIND(INT(set->id), INT(replicate), INT(member->step)));
    member->value[index] = VALUE_UNKNOWN;
    while (sql_row(store, query)) {
        member->value[index] = sql_value(store, query, 0);
        member->note[index] = note;
        sql_copy(store, query, 1, note, NOTE_TEXT);
    }
}

bool store_each_member(struct store *store, const struct result_set *sets, size_t measures,
                       int64_t outcome, member_visitor *visit, void *context, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " MEMBER_COLUMNS ", replicate FROM member_rows WHERE source = ?"
                  " AND replicate BETWEEN ? AND ? AND min(value, 0) = ? ORDER BY replicate, step",
                  BIND(INT(sets->id), INT(sets->first), INT(sets->last), INT(outcome)));
    while (sql_row(store, query)) {
        const struct row row = members_row(store, query);
        int64_t replicate = sqlite3_column_int64(query, sqlite3_column_count(query) - 1);
        struct measured_member member = {.name = row.name,
                                         .drawn = sets->size != CENSUS,
                                         .step = row.step,
                                         .value = {row.value},
                                         .note = {row.note}};
        char notes[MEASURE_LIMIT][NOTE_TEXT];
        for (size_t i = 1; i < measures; i++)
            read_value(store, &sets[i], replicate, &member, i, notes[i]);
        if (!sql_failed(store))
            sql_keep(store, visit(context, &member, error), error);
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}
