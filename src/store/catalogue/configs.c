#include "store/catalogue/configs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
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
    if (!location.relative && !sql_failed(store))
        error_set(&store->failure, STATUS_FAILED, "%s: %s", path, strerror(errno));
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
                                         .path = strdup(sql_text(store, query, 1)),
                                         .text = strdup(sql_text(store, query, 2)),
                                         .defined_ms = sqlite3_column_int64(query, 3),
                                         .lacks_analysis = sqlite3_column_int(query, 4)};
        if (!record->path || !record->text)
            sql_note(store, SQLITE_NOMEM);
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
                  "INSERT INTO configs VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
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
