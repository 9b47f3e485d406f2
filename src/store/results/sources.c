/* The sources, and two notes on each that save work: its reuse key, which the table source_kin
 * holds, and its finished ranges, in finished_stretches. */
#include <string.h>

#include "store/results/results.h"
#include "store/results/tables.h"

#define NAME_OF(source)                                                                            \
    TEXT((source)->game), TEXT((source)->key),                                                     \
        TEXT((source)->size == CENSUS ? "" : rng_names[(source)->rng]),                            \
        TEXT(DIGITS((source)->seed)), INT((source)->size), INT((source)->listed)

static void read_parts(struct store *store, sqlite3_stmt *query, struct source *source) {
    source->id = sqlite3_column_int64(query, 0);
    source->steps = (uint64_t)sql_count(store, query, 1);
    source->parts = (uint64_t)sql_count(store, query, 2);
    if (source->parts == 0)
        sql_damage(store, "a source has no parts");
}

bool store_find_source(struct store *store, struct source *source, struct error *error) {
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT id, steps, parts FROM sources"
                                    " WHERE (game, population, rng, seed, size, listed)"
                                    " = (?, ?, ?, ?, ?, ?)",
                                    BIND(NAME_OF(source)));
    uint64_t steps = source->steps;
    source->id = 0;
    while (sql_row(store, query))
        read_parts(store, query, source);
    if (source->steps != steps)
        sql_damage(store, "source %s, %s, has %s steps, not %s", DIGITS(source->id), source->key,
                   DIGITS(source->steps), DIGITS(steps));
    return sql_check(store, error);
}

bool store_add_source(struct store *store, struct source *source, struct error *error) {
    sql_run(store,
            "INSERT INTO sources (game, population, rng, seed, size, listed, steps, parts, measure)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            BIND(NAME_OF(source), INT(source->steps), INT(source->parts), TEXT(source->measure)));
    return store_find_source(store, source, error);
}

static void read_name(struct store *store, sqlite3_stmt *query, struct source *source) {
    sql_copy(store, query, 3, source->game, sizeof source->game);
    sql_copy(store, query, 4, source->key, sizeof source->key);
    for (int rng = 0; rng < RNG_COUNT; rng++)
        if (strcmp(rng_names[rng], sql_text(store, query, 5)) == 0)
            source->rng = rng;
    source->seed = (uint64_t)sql_count(store, query, 6);
    source->size = (uint64_t)sql_count(store, query, 7);
    source->listed = sql_index(store, query, 8, 2) == 1;
    sql_copy(store, query, 9, source->measure, sizeof source->measure);
}

bool store_next_source(struct store *store, struct source *source, struct error *error) {
    sqlite3_stmt *query =
        sql_query(store,
                  "SELECT id, steps, parts, game, population, rng, seed, size, listed, measure"
                  " FROM sources WHERE id > ? ORDER BY id LIMIT 1",
                  BIND(INT(source->id)));
    *source = (struct source){0};
    while (sql_row(store, query)) {
        read_parts(store, query, source);
        read_name(store, query, source);
    }
    return sql_check(store, error);
}

/* Reusing members -------------------------------------------------------------------------------*/

/* Pieces that came without a cap may have had any. */
static const int64_t ANY_CAP = INT64_MAX;

static bool has_pieces(struct store *store, const struct source *source) {
    return sql_int(store, "SELECT 1 FROM pieces WHERE source = ? LIMIT 1", BIND(INT(source->id)));
}

bool store_note_reuse_key(struct store *store, const struct source *source, const char *reuse_key,
                          uint64_t cap, struct error *error) {
    sql_run(store,
            "INSERT INTO source_kin (source, kin, highest_cap)"
            " VALUES (?1, ?2, ?3)"
            " ON CONFLICT DO UPDATE SET highest_cap = max(highest_cap, ?4)",
            BIND(INT(source->id), TEXT(reuse_key),
                 has_pieces(store, source) ? INT(ANY_CAP) : INT(cap), INT(cap)));
    return sql_check(store, error);
}

bool store_copy_reuse_key(struct store *to, const struct source *to_source, struct store *from,
                          const struct source *from_source, struct error *error) {
    if (!has_pieces(from, from_source))
        return sql_check(from, error);
    char reuse_key[REUSE_KEY] = "";
    int64_t cap = ANY_CAP;
    sqlite3_stmt *query =
        sql_query(from, "SELECT kin, highest_cap FROM source_kin WHERE source = ?",
                  BIND(INT(from_source->id)));
    while (sql_row(from, query)) {
        sql_copy(from, query, 0, reuse_key, sizeof reuse_key);
        cap = sqlite3_column_int64(query, 1);
    }
    if (!from_source->listed && cap == ANY_CAP)
        return sql_check(from, error);
    return sql_check(from, error) &&
           store_note_reuse_key(to, to_source, reuse_key, (uint64_t)cap, error);
}

bool store_raise_to_highest_cap(struct store *store, const struct source *source, uint64_t *cap,
                                struct error *error) {
    int64_t highest =
        sql_int(store, "SELECT highest_cap FROM source_kin WHERE source = ? AND highest_cap < ?",
                BIND(INT(source->id), INT(ANY_CAP)));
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

bool store_read_finished_range(struct store *store, const struct source *source, uint64_t cap,
                               uint64_t *end, struct error *error) {
    uint64_t noted = sql_int(store,
                             "SELECT end_replicate FROM finished_stretches"
                             " WHERE source = ? AND first_replicate = ? AND ifnull(cap >= ?, 1)",
                             BIND(INT(source->id), INT(source->first), INT(cap)));
    *end = MAX(noted, source->first);
    return sql_check(store, error);
}

bool store_extend_finished_range(struct store *store, const struct source *source,
                                 struct error *error) {
    uint64_t before;
    if (!store_read_finished_range(store, source, 0, &before, error))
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
                "REPLACE INTO finished_stretches (source, first_replicate, end_replicate, cap)"
                " SELECT ?1, ?2, ?4, min(cap) FROM ("
                " SELECT cap FROM finished_stretches WHERE source = ?1 AND first_replicate = ?2"
                " UNION ALL"
                " SELECT cap FROM pieces WHERE source = ?1 AND replicate >= ?3 AND replicate < ?4)",
                BIND(INT(source->id), INT(source->first), INT(before), INT(end)));
    return sql_check(store, error);
}
