#include "store/catalogue/configs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/path.h"
#include "store/catalogue/definitions.h"
#include "store/file/sql.h"

/* The two paths by which a config is known. */
struct location {
    char *absolute, *relative;
};

static struct location locate(struct store *store, const char *path) {
    struct location location = {.absolute = path_absolute(path)};
    if (location.absolute)
        location.relative = path_relative(store->absolute_path, location.absolute);
    if (!location.relative)
        sql_fail(store, STATUS_FAILED, "%s: %s", path, strerror(errno));
    return location;
}

static void location_free(struct location *location) {
    free(location->absolute);
    free(location->relative);
}

static int64_t find(struct store *store, const struct location *location) {
    return sql_int(
        store, "SELECT id FROM configs WHERE path = ?1 OR relative_path = ?2 ORDER BY path <> ?1",
        BIND(TEXT(location->absolute), TEXT(location->relative)));
}

bool store_find_config(struct store *store, const char *path, int64_t *id, struct error *error) {
    struct location location = locate(store, path);
    *id = find(store, &location);
    location_free(&location);
    return sql_check(store, error);
}

bool store_read_config(struct store *store, int64_t id, struct config_record *record,
                       struct error *error) {
    config_record_free(record);
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT id, path, text, defined_ms,"
                                    " EXISTS (SELECT 1 FROM definitions WHERE config = configs.id"
                                    " AND id NOT IN (SELECT definition FROM derived_analyses))"
                                    " FROM configs WHERE id >= ? ORDER BY id LIMIT 1",
                                    BIND(INT(id)));
    if (sql_row(store, query)) {
        *record = (struct config_record){.id = sqlite3_column_int64(query, 0),
                                         .path = must_have(strdup(sql_text(store, query, 1))),
                                         .text = must_have(strdup(sql_text(store, query, 2))),
                                         .defined_ms = sqlite3_column_int64(query, 3),
                                         .lacks_analysis = sqlite3_column_int(query, 4)};
    }
    sqlite3_reset(query);
    return sql_check(store, error);
}

void config_record_free(struct config_record *record) {
    free(record->path);
    free(record->text);
    *record = (struct config_record){0};
}

bool store_put_config(struct store *store, const char *path, const char *text, int64_t defined_ms,
                      int64_t *id, struct error *error) {
    if (defined_ms == DEFINED_NOW) {
        int64_t latest = sql_int(store, "SELECT max(defined_ms) FROM configs", NULL);
        int64_t now = clock_date_ns() / 1000000;
        defined_ms = MAX(now, latest + 1);
    }
    struct location location = locate(store, path);
    int64_t known = find(store, &location);
    *id = sql_int(store,
                  "INSERT INTO configs (id, path, relative_path, text, defined_ms)"
                  " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
                  " SET path = ?2, relative_path = ?3, text = ?4, defined_ms = ?5 RETURNING id",
                  BIND(NULL_UNLESS(known != 0, INT(known)), TEXT(location.absolute),
                       TEXT(location.relative), TEXT(text), INT(defined_ms)));
    location_free(&location);
    return sql_check(store, error);
}

bool store_forget_config(struct store *store, int64_t id, struct error *error) {
    sql_run(store, "DELETE FROM configs WHERE id = ?", BIND(INT(id)));
    return store_end_definitions(store, id, error);
}

/* Copying to another database -------------------------------------------------------------------*/

/* A config or a definition in one of the two databases. */
struct row_owner {
    struct store *store;
    int64_t id;
};

/* `select` takes the owner's id. `insert` takes the new owner's, and then each selected column. */
static void copy_rows(struct row_owner to, struct row_owner from, const char *select,
                      const char *insert) {
    sqlite3_stmt *rows = sql_query(from.store, select, BIND(INT(from.id)));
    while (sql_row(from.store, rows)) {
        sqlite3_stmt *row = sql_query(to.store, insert, BIND(INT(to.id)));
        for (int i = 0; row && i < sqlite3_column_count(rows); i++)
            sql_note(to.store, sqlite3_bind_value(row, i + 2, sqlite3_column_value(rows, i)));
        sql_row(to.store, row);
    }
}

static void copy_parts_of_definition(struct row_owner to, struct row_owner from) {
    copy_rows(to, from,
              "SELECT first_replicate, last_replicate, game, population, rng, seed, size, listed"
              " FROM definition_sources JOIN sources ON id = source WHERE definition = ?",
              "INSERT INTO definition_sources (definition, source, first_replicate, last_replicate)"
              " SELECT ?, id, ?, ? FROM sources"
              " WHERE (game, population, rng, seed, size, listed) = (?, ?, ?, ?, ?, ?)"
              " ON CONFLICT DO UPDATE SET last_replicate = max(last_replicate, ?3)");
    copy_rows(to, from, "SELECT key, value FROM definition_settings WHERE definition = ?",
              "REPLACE INTO definition_settings (definition, key, value)"
              " VALUES (?, ?, ?)");
    sql_run(to.store, "DELETE FROM definition_labels WHERE definition = ?", BIND(INT(to.id)));
    copy_rows(to, from, "SELECT member, step, label FROM definition_labels WHERE definition = ?",
              "INSERT INTO definition_labels (definition, member, step, label)"
              " VALUES (?, ?, ?, ?)");
}

static void copy_definitions(struct row_owner to, struct row_owner from) {
    copy_rows(to, from, "SELECT name, fingerprint FROM definitions WHERE config = ?",
              "DELETE FROM definitions WHERE config = ? AND name = ? AND fingerprint <> ?");
    copy_rows(to, from,
              "SELECT name, game, population, stream, fingerprint, replicates FROM definitions"
              " WHERE config = ?",
              "INSERT INTO definitions (config, name, shown_as, game, population, stream,"
              " fingerprint, replicates) VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7)"
              " ON CONFLICT DO UPDATE SET shown_as = ?2, replicates = max(replicates, ?7)");
    sqlite3_stmt *names = sql_query(from.store, "SELECT id, name FROM definitions WHERE config = ?",
                                    BIND(INT(from.id)));
    while (sql_row(from.store, names)) {
        int64_t id = sql_int(to.store, "SELECT id FROM definitions WHERE config = ? AND name = ?",
                             BIND(INT(to.id), TEXT(sql_text(from.store, names, 1))));
        copy_parts_of_definition((struct row_owner){to.store, id},
                                 (struct row_owner){from.store, sqlite3_column_int64(names, 0)});
    }
}

bool store_copy_kept_draws(struct store *to, int64_t to_id, struct store *from, int64_t from_id,
                           struct error *error) {
    copy_rows(
        (struct row_owner){to, to_id}, (struct row_owner){from, from_id},
        "SELECT name, stream, goal, draws, odd_look, tolerance, relative, is_even"
        " FROM kept_draws WHERE config = ?",
        "INSERT INTO kept_draws"
        " (config, name, stream, goal, draws, odd_look, tolerance, relative, is_even)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT DO UPDATE"
        " SET (goal, draws, odd_look, tolerance, relative, is_even) = (?4, ?5, ?6, ?7, ?8, ?9)"
        " WHERE (?5, ?9, tolerance, relative) > (draws, is_even, ?7, ?8)");
    return sql_check(from, error) && sql_check(to, error);
}

bool store_copy_definitions(struct store *to, int64_t to_id, struct store *from, int64_t from_id,
                            struct error *error) {
    if (!store_begin_definitions(to, to_id, error))
        return false;
    const struct row_owner target = {to, to_id};
    const struct row_owner origin = {from, from_id};
    copy_definitions(target, origin);
    copy_rows(target, origin, "SELECT name, stream, samples, added FROM additions WHERE config = ?",
              "INSERT INTO additions (config, name, stream, samples, added) VALUES (?, ?, ?, ?, ?)"
              " ON CONFLICT DO UPDATE SET samples = ?4, added = max(added, ?5)");
    return sql_check(from, error) && store_end_definitions(to, to_id, error);
}
