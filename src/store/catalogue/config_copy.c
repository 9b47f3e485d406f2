#include "store/catalogue/config_copy.h"

#include "store/catalogue/definitions.h"
#include "store/file/sql.h"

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
              "INSERT INTO definition_sources SELECT ?, id, ?, ? FROM sources"
              " WHERE (game, population, rng, seed, size, listed) = (?, ?, ?, ?, ?, ?)"
              " ON CONFLICT DO UPDATE SET last_replicate = max(last_replicate, ?3)");
    copy_rows(to, from, "SELECT key, value FROM definition_settings WHERE definition = ?",
              "REPLACE INTO definition_settings VALUES (?, ?, ?)");
    sql_run(to.store, "DELETE FROM definition_labels WHERE definition = ?", BIND(INT(to.id)));
    copy_rows(to, from, "SELECT member, step, label FROM definition_labels WHERE definition = ?",
              "INSERT INTO definition_labels VALUES (?, ?, ?, ?)");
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
