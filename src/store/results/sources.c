#include "store/results/sources.h"

#include <string.h>

#include "store/file/sql.h"

#define NAME_OF(source)                                                                            \
    TEXT((source)->game), TEXT((source)->key),                                                     \
        TEXT((source)->size == CENSUS ? "" : rng_names[(source)->rng]),                            \
        TEXT(DIGITS((source)->seed)), INT((source)->size), INT((source)->listed)

static void read_cut(struct store *store, sqlite3_stmt *query, struct source *source) {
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
        read_cut(store, query, source);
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
        read_cut(store, query, source);
        read_name(store, query, source);
    }
    return sql_check(store, error);
}
