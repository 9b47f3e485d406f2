#include "store/catalogue/runs.h"

#include <string.h>

#include "base/text.h"
#include "store/file/lock.h"
#include "store/file/sql.h"

#define NOW "strftime('%Y-%m-%dT%H:%M:%SZ', 'now')"

/* The log leaves the copies of lists out, or each edit of a list would store all of it again. */
static int64_t keep_text(struct store *store, const char *text) {
    const struct binding *key = BIND(TEXT(text));
    sql_run(store, "INSERT OR IGNORE INTO config_texts (text) VALUES (without_lists(?))", key);
    return sql_int(store, "SELECT id FROM config_texts WHERE text = without_lists(?)", key);
}

bool store_start_run(struct store *store, int64_t config, struct shard shard, int64_t *run,
                     struct error *error) {
    /* We hold the writer's lock, so nothing else can be running. */
    sql_run(store, "UPDATE run_log SET status = 'interrupted' WHERE status = 'running'", NULL);
    sql_run(store,
            "INSERT OR IGNORE INTO config_texts (text)"
            " SELECT without_lists(text) FROM configs WHERE id = ?",
            BIND(INT(config)));
    sql_run(store,
            "INSERT INTO run_log (token, started_at, status, version, config_path, config, shard,"
            " shards) SELECT lower(hex(randomblob(16))), " NOW ", 'running', ?, path, t.id, ?, ?"
            " FROM configs AS c JOIN config_texts AS t ON t.text = without_lists(c.text)"
            " WHERE c.id = ?",
            BIND(TEXT(PUZZLESTAT_VERSION), INT(shard.index), INT(shard.count), INT(config)));
    *run = sqlite3_last_insert_rowid(store->db);
    return sql_check(store, error);
}

bool store_finish_run(struct store *store, int64_t run, const struct error *failure,
                      struct error *error) {
    const char *status = "done";
    if (failure)
        status = failure->status == STATUS_TRY_AGAIN ? "stopped" : "failed";
    sql_run(store, "UPDATE run_log SET finished_at = " NOW ", status = ?, message = ? WHERE id = ?",
            BIND(TEXT(status), TEXT(failure ? failure->text : NULL), INT(run)));
    return sql_check(store, error);
}

bool store_read_run(struct store *store, int64_t id, struct run_record *run, struct error *error) {
    sqlite3_stmt *query = sql_query(store,
                                    "SELECT started_at, finished_at, status, version, message,"
                                    " id = (SELECT max(id) FROM run_log) FROM run_log WHERE id = ?",
                                    BIND(INT(id)));
    *run = (struct run_record){0};
    while (sql_row(store, query)) {
        run->id = id;
        sql_copy(store, query, 0, run->started_at, sizeof run->started_at);
        sql_copy(store, query, 1, run->finished_at, sizeof run->finished_at);
        sql_copy(store, query, 2, run->status, sizeof run->status);
        sql_copy(store, query, 3, run->version, sizeof run->version);
        sql_copy(store, query, 4, run->message, sizeof run->message);
        store->in_use |= file_has_writer(store); /* it may have started since we opened */
        bool has_writer = store->in_use || store->options.mode >= STORE_UPDATE;
        bool alive = has_writer && sqlite3_column_int(query, 5);
        if (!alive && strcmp(run->status, "running") == 0)
            string_format(run->status, sizeof run->status, "interrupted");
    }
    return sql_check(store, error);
}

/* The config may have moved since, so its runs are known by path or by text. */
#define RUNS_OF_CONFIG                                                                             \
    " FROM run_log AS r, configs AS c"                                                             \
    " WHERE c.id = ?1 AND (r.config_path = c.path"                                                 \
    " OR r.config IN (SELECT t.id FROM configs AS k JOIN config_texts AS t"                        \
    " ON t.text IN (k.text, without_lists(k.text)) WHERE k.id = ?1))"

bool store_last_run(struct store *store, int64_t config, struct run_record *run,
                    struct error *error) {
    int64_t id =
        sql_int(store, "SELECT r.id" RUNS_OF_CONFIG " ORDER BY r.id DESC", BIND(INT(config)));
    return store_read_run(store, id, run, error);
}

bool store_run_stored_any(struct store *store, int64_t run, bool *stored, struct error *error) {
    *stored = sql_int(store, "SELECT 1 FROM replicates WHERE run = ?", BIND(INT(run)));
    return sql_check(store, error);
}

bool store_last_shard_count(struct store *store, int64_t config, uint64_t *count,
                            struct error *error) {
    *count = sql_int(
        store, "SELECT shards" RUNS_OF_CONFIG " AND shards > 1 ORDER BY started_at DESC, r.id DESC",
        BIND(INT(config)));
    return sql_check(store, error);
}

#define COPIED_COLUMNS                                                                             \
    "token, started_at, finished_at, message, version, config_path, shard, shards"

bool store_copy_runs(struct store *to, struct store *from, struct error *error) {
    enum { TEXT_COLUMN = 9 };
    sqlite3_stmt *runs =
        sql_query(from,
                  "SELECT " COPIED_COLUMNS ", replace(status, 'running', 'interrupted'),"
                  " (SELECT text FROM config_texts WHERE id = config) FROM run_log ORDER BY id",
                  NULL);
    while (sql_row(from, runs)) {
        int64_t text = keep_text(to, sql_text(from, runs, TEXT_COLUMN));
        sqlite3_stmt *insert =
            sql_query(to,
                      "INSERT INTO run_log (config, " COPIED_COLUMNS ", status)"
                      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (token) DO UPDATE"
                      " SET finished_at = ?4, message = ?5, status = ?10 WHERE finished_at IS NULL",
                      BIND(INT(text)));
        for (int i = 0; insert && i < TEXT_COLUMN; i++)
            sql_note(to, sqlite3_bind_value(insert, i + 2, sqlite3_column_value(runs, i)));
        sql_row(to, insert);
    }
    return sql_check(from, error) && sql_check(to, error);
}

bool store_map_run(struct store *to, struct store *from, int64_t *run, struct error *error) {
    sqlite3_stmt *query =
        sql_query(from, "SELECT token FROM run_log WHERE id = ?", BIND(INT(*run)));
    *run = 0;
    while (sql_row(from, query))
        *run = sql_int(to, "SELECT id FROM run_log WHERE token = ?",
                       BIND(TEXT(sql_text(from, query, 0))));
    return sql_check(from, error) && sql_check(to, error);
}

bool store_drop_logged_lists(struct store *store, struct error *error) {
    sql_script(
        store,
        "INSERT OR IGNORE INTO config_texts (text) SELECT without_lists(text) FROM config_texts;"
        "UPDATE run_log SET config = shorter.id"
        " FROM config_texts AS whole JOIN config_texts AS shorter"
        " ON shorter.text = without_lists(whole.text) AND shorter.id <> whole.id"
        " WHERE whole.id = config;"
        "DELETE FROM config_texts WHERE id NOT IN (SELECT config FROM run_log)");
    return sql_check(store, error);
}
