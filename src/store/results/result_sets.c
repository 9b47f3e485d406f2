/* The result sets, and two notes on each that save work: its reuse key, which the table source_kin
 * holds, and its finished ranges, in finished_stretches. */
#include <string.h>

#include "store/results/results.h"
#include "store/results/tables.h"

#define NAME_OF(set)                                                                               \
    TEXT((set)->game), TEXT((set)->key), TEXT((set)->size == CENSUS ? "" : rng_names[(set)->rng]), \
        TEXT(DIGITS((set)->seed)), INT((set)->size), INT((set)->listed)

static void read_parts(struct store *store, sqlite3_stmt *query, struct result_set *set) {
    set->id = sqlite3_column_int64(query, 0);
    set->steps = (uint64_t)sql_count(store, query, 1);
    set->parts = (uint64_t)sql_count(store, query, 2);
    if (set->parts == 0)
        sql_damage(store, "a source has no parts");
}

bool store_find_result_set(struct store *store, struct result_set *set, struct error *error) {
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT id, steps, parts FROM sources"
                                    " WHERE (game, population, rng, seed, size, listed)"
                                    " = (?, ?, ?, ?, ?, ?)",
                                    BIND(NAME_OF(set)));
    uint64_t steps = set->steps;
    set->id = 0;
    while (sql_row(store, query))
        read_parts(store, query, set);
    if (set->steps != steps)
        sql_damage(store, "source %s, %s, has %s steps, not %s", DIGITS(set->id), set->key,
                   DIGITS(set->steps), DIGITS(steps));
    return sql_check(store, error);
}

bool store_add_result_set(struct store *store, struct result_set *set, struct error *error) {
    sql_run(store,
            "INSERT INTO sources (game, population, rng, seed, size, listed, steps, parts, measure)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            BIND(NAME_OF(set), INT(set->steps), INT(set->parts), TEXT(set->measure)));
    return store_find_result_set(store, set, error);
}

static void read_name(struct store *store, sqlite3_stmt *query, struct result_set *set) {
    sql_copy(store, query, 3, set->game, sizeof set->game);
    sql_copy(store, query, 4, set->key, sizeof set->key);
    for (int rng = 0; rng < RNG_COUNT; rng++)
        if (strcmp(rng_names[rng], sql_text(store, query, 5)) == 0)
            set->rng = rng;
    set->seed = (uint64_t)sql_count(store, query, 6);
    set->size = (uint64_t)sql_count(store, query, 7);
    set->listed = sql_index(store, query, 8, 2) == 1;
    sql_copy(store, query, 9, set->measure, sizeof set->measure);
}

bool store_next_result_set(struct store *store, struct result_set *set, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT id, steps, parts, game, population, rng, seed, size, listed, measure"
                  " FROM sources WHERE id > ? ORDER BY id LIMIT 1",
                  BIND(INT(set->id)));
    *set = (struct result_set){0};
    while (sql_row(store, query)) {
        read_parts(store, query, set);
        read_name(store, query, set);
    }
    return sql_check(store, error);
}

/* Reusing members -------------------------------------------------------------------------------*/

/* Pieces that came without a cap may have had any. */
static const int64_t ANY_CAP = INT64_MAX;

static bool has_pieces(struct store *store, const struct result_set *set) {
    return sql_int(store, "SELECT 1 FROM pieces WHERE source = ? LIMIT 1", BIND(INT(set->id)));
}

bool store_note_reuse_key(struct store *store, const struct result_set *set, const char *reuse_key,
                          uint64_t cap, struct error *error) {
    sql_run(store,
            "INSERT INTO source_kin (source, kin, highest_cap)"
            " VALUES (?1, ?2, ?3)"
            " ON CONFLICT DO UPDATE SET highest_cap = max(highest_cap, ?4)",
            BIND(INT(set->id), TEXT(reuse_key), has_pieces(store, set) ? INT(ANY_CAP) : INT(cap),
                 INT(cap)));
    return sql_check(store, error);
}

bool store_copy_reuse_key(struct store *to, const struct result_set *to_set, struct store *from,
                          const struct result_set *from_set, struct error *error) {
    if (!has_pieces(from, from_set))
        return sql_check(from, error);
    char reuse_key[REUSE_KEY] = "";
    int64_t cap = ANY_CAP;
    sqlite3_stmt *query = sql_query(
        from, "SELECT kin, highest_cap FROM source_kin WHERE source = ?", BIND(INT(from_set->id)));
    while (sql_row(from, query)) {
        sql_copy(from, query, 0, reuse_key, sizeof reuse_key);
        cap = sqlite3_column_int64(query, 1);
    }
    if (!from_set->listed && cap == ANY_CAP)
        return sql_check(from, error);
    return sql_check(from, error) &&
           store_note_reuse_key(to, to_set, reuse_key, (uint64_t)cap, error);
}

bool store_raise_to_highest_cap(struct store *store, const struct result_set *set, uint64_t *cap,
                                struct error *error) {
    int64_t highest =
        sql_int(store, "SELECT highest_cap FROM source_kin WHERE source = ? AND highest_cap < ?",
                BIND(INT(set->id), INT(ANY_CAP)));
    *cap = MAX(*cap, (uint64_t)highest);
    return sql_check(store, error);
}

bool store_read_reusable_rows(struct store *store, const struct reuse_request *request,
                              struct rows *rows, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT " MEMBER_COLUMNS " FROM source_kin AS k CROSS JOIN sources AS s"
                  " CROSS JOIN member_rows AS m"
                  " WHERE k.kin = ? AND k.highest_cap <= ? AND s.id = k.source AND s.measure = ?"
                  " AND k.source <> ? AND m.source = k.source AND value <> ?"
                  " ORDER BY k.source DESC LIMIT ?",
                  BIND(TEXT(request->reuse_key), INT(request->cap), TEXT(request->measure),
                       INT(request->except), INT(VALUE_UNKNOWN), INT(request->most)));
    while (sql_row(store, query)) {
        struct row row = members_row(store, query);
        rows_add(rows, &row);
    }
    return sql_check(store, error);
}

/* Finished ranges -------------------------------------------------------------------------------*/

bool store_read_finished_range(struct store *store, const struct result_set *set, uint64_t cap,
                               uint64_t *end, struct error *error) {
    uint64_t noted = sql_int(store,
                             "SELECT end_replicate FROM finished_stretches"
                             " WHERE source = ? AND first_replicate = ? AND ifnull(cap >= ?, 1)",
                             BIND(INT(set->id), INT(set->first), INT(cap)));
    *end = MAX(noted, set->first);
    return sql_check(store, error);
}

bool store_extend_finished_range(struct store *store, const struct result_set *set,
                                 struct error *error) {
    uint64_t before;
    if (!store_read_finished_range(store, set, 0, &before, error))
        return false;
    sqlite3_stmt *query = sql_query(
        store,
        "SELECT replicate, pieces FROM replicates WHERE source = ? AND replicate >= ? ORDER BY 1",
        BIND(INT(set->id), INT(before)));
    uint64_t end = before;
    while (sql_row(store, query) && (uint64_t)sqlite3_column_int64(query, 0) == end &&
           (uint64_t)sqlite3_column_int64(query, 1) == set->parts)
        end++;
    sqlite3_reset(query);
    if (end > before)
        sql_run(store,
                "REPLACE INTO finished_stretches (source, first_replicate, end_replicate, cap)"
                " SELECT ?1, ?2, ?4, min(cap) FROM ("
                " SELECT cap FROM finished_stretches WHERE source = ?1 AND first_replicate = ?2"
                " UNION ALL"
                " SELECT cap FROM pieces WHERE source = ?1 AND replicate >= ?3 AND replicate < ?4)",
                BIND(INT(set->id), INT(set->first), INT(before), INT(end)));
    return sql_check(store, error);
}
