#include "store/file/sql.h"

#include <libgen.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/vfs.h>

#include "base/text.h"
#include "model/list_copy.h"
#include "store/file/lock.h"
#include "store/file/sidecar_files.h"

/* Quick statements must still run after a stop, to keep the work and log the end. */
enum { INSTRUCTIONS_IN_A_TICK = 100000, QUICK_TICKS = 20 };

static uint64_t room(const struct statfs *system) {
    return (uint64_t)system->f_bavail * (uint64_t)system->f_bsize;
}

/* The temporary file is gone by now, so its disk no longer looks full, only smaller. */
static bool has_less_room(const struct store *store, const char *folder) {
    struct stat status;
    struct statfs temporary;
    struct statfs own;
    return stat(folder, &status) == 0 && status.st_dev != store->opened.st_dev &&
           statfs(folder, &temporary) == 0 && fstatfs(store->fd, &own) == 0 &&
           room(&temporary) < room(&own);
}

/* SQLite does not say which disk was full. This sets `folder` to its temporary folder, and says
 * whether that is the likelier one. */
static bool blames_temporary_folder(const struct store *store, char *folder, size_t size) {
    char *file = NULL;
    sqlite3_file_control(store->db, NULL, SQLITE_FCNTL_TEMPFILENAME, (void *)&file);
    if (!file)
        return false;
    string_format(folder, size, "%s", dirname(file));
    sqlite3_free(file);
    return store->is_copy || has_less_room(store, folder);
}

static void note_other_failure(struct store *store, int code, const char *cause) {
    struct error *failure = &store->failure;
    int system_error = sqlite3_system_errno(store->db);
    int detail = sqlite3_extended_errcode(store->db);
    char folder[PATH_MAX];
    store->sound = false;
    if (detail == SQLITE_READONLY_RECOVERY) /* we may not build the log's index ourselves */
        error_set(failure, STATUS_TRY_AGAIN, "%s is busy: another program is opening it",
                  store->path);
    else if (detail == SQLITE_IOERR_GETTEMPPATH)
        error_set(failure, STATUS_FAILED, "%s needs a temporary folder; name one in SQLITE_TMPDIR",
                  store->path);
    else if (code == SQLITE_FULL && blames_temporary_folder(store, folder, sizeof folder))
        error_set(failure, STATUS_FAILED,
                  "the temporary folder %s has no room for work on %s; free some, or name another "
                  "in SQLITE_TMPDIR",
                  folder, store->path);
    else if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && system_error != 0)
        error_set(failure, STATUS_FAILED, "%s: %s (%s)", store->path, cause,
                  strerror(system_error));
    else
        error_set(failure, STATUS_FAILED, "%s: %s", store->path, cause);
}

void sql_note(struct store *store, int code) {
    if (code == SQLITE_OK || sql_failed(store))
        return;
    store->failure_code = code;
    struct error *failure = &store->failure;
    const char *cause =
        sqlite3_errcode(store->db) == code ? sqlite3_errmsg(store->db) : sqlite3_errstr(code);
    switch (code) {
    case SQLITE_NOMEM:
        error_set(failure, STATUS_FAILED, "out of memory");
        break;
    case SQLITE_BUSY:
        sqlite3_busy_handler(store->db, NULL, NULL); /* we have waited long enough */
        error_set(failure, STATUS_TRY_AGAIN, "%s is busy: another program is using it",
                  store->path);
        break;
    case SQLITE_INTERRUPT:
        error_set(failure, STATUS_TRY_AGAIN, "stopped while working on %s", store->path);
        break;
    case SQLITE_NOTADB:
        error_set(failure, STATUS_BAD_INPUT, "%s is not a puzzlestat database", store->path);
        break;
    case SQLITE_CORRUPT:
        sql_damage(store, "%s", cause);
        break;
    default:
        note_other_failure(store, code, cause);
    }
}

void sql_keep(struct store *store, bool ok, const struct error *error) {
    if (!ok && !sql_failed(store))
        store->failure = *error;
}

void sql_fail(struct store *store, enum status status, const char *format, ...) {
    if (sql_failed(store))
        return;
    char cause[sizeof store->failure.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(&store->failure, status, "%s", cause);
}

void sql_damage(struct store *store, const char *format, ...) {
    if (sql_failed(store))
        return;
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    store->sound = false;
    error_set(&store->failure, STATUS_FAILED, "%s is damaged: %s", store->path, cause);
    if (store->has_unchecked_log)
        error_set(&store->failure, STATUS_FAILED,
                  "%s; if it was moved or restored, %s" SIDECAR_LOG
                  " is left from before: move that away",
                  store->failure.text, store->absolute_path);
}

bool sql_check(struct store *store, struct error *error) {
    if (!sql_failed(store))
        return true;
    *error = store->failure;
    store->failure.status = STATUS_OK;
    file_check_unchanged(store, error); /* a change is then the real cause */
    return false;
}

static int keep_waiting(void *store, int naps) {
    return wait_a_moment(store, naps);
}

void sql_retry_busy(struct store *store, const char *sql) {
    if (sql_failed(store))
        return;
    sqlite3_busy_handler(store->db, NULL, NULL);
    int code;
    int naps = 0;
    do
        code = sqlite3_exec(store->db, sql, NULL, NULL, NULL);
    while (code == SQLITE_BUSY && wait_a_moment(store, naps++));
    sqlite3_busy_handler(store->db, keep_waiting, store);
    sql_note(store, code);
}

static int give_up(void *context) {
    struct store *store = context;
    return ++store->ticks > QUICK_TICKS && told_to_stop(store);
}

/* Any change within one word changes the result, as each step can be undone. */
static uint32_t stir(uint32_t sum, uint32_t word) {
    sum = (sum ^ word) * 0x9e3779b1U;
    return sum ^ sum >> 15;
}

/* checksum(value, ...) guards rows that no total would betray. It is against slips and stray edits,
 * not forgery. No table or view uses it, so any SQLite can read the file. A number has the same
 * checksum as an integer and as a real. */
static void checksum(sqlite3_context *context, int count, sqlite3_value **values) {
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        int type = sqlite3_value_type(values[i]);
        sum = stir(sum, type == SQLITE_NULL ? 1 : 2);
        if (type == SQLITE_TEXT) {
            const unsigned char *text = sqlite3_value_text(values[i]);
            if (!text) {
                sqlite3_result_error_nomem(context);
                return;
            }
            while (*text)
                sum = stir(sum, *text++);
        } else {
            double number = sqlite3_value_double(values[i]) + 0.0; /* SQLite stores -0 as 0 */
            uint64_t bits;
            memcpy(&bits, &number, sizeof bits);
            sum = stir(stir(sum, (uint32_t)bits), (uint32_t)(bits >> 32));
        }
    }
    sqlite3_result_int(context, (int)(sum >> 1)); /* fits four bytes on disk */
}

/* without_lists(text) is a config's text without the copies of its lists. */
static void without_lists(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const char *text = (const char *)sqlite3_value_text(values[0]);
    if (text)
        sqlite3_result_text(context, must_have(strndup(text, copies_start(text) - text)), -1, free);
    else
        sqlite3_result_error_nomem(context);
}

void sql_adopt(struct store *store, sqlite3 *db) {
    store->db = db;
    if (sql_failed(store))
        return;
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;
    sql_note(store, sqlite3_create_function(db, "checksum", -1, flags, NULL, checksum, NULL, NULL));
    sql_note(store, sqlite3_create_function(db, "without_lists", 1, flags, NULL, without_lists,
                                            NULL, NULL));
    sql_note(store, sqlite3_busy_handler(db, keep_waiting, store));
    sqlite3_progress_handler(db, INSTRUCTIONS_IN_A_TICK, give_up, store);
}

void sql_connect(struct store *store, const char *parameters, int flags) {
    struct text uri = {0};
    text_puts(&uri, "file://");
    for (const char *path = store->absolute_path; *path; path++)
        text_printf(&uri, strchr("%?#", *path) ? "%%%02x" : "%c", *path);
    text_puts(&uri, parameters);
    flags |= SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;
    sql_note(store, sqlite3_open_v2(uri.data, &store->db, flags, NULL));
    text_free(&uri);
    sql_adopt(store, store->db);
}

void sql_disconnect(struct store *store) {
    for (size_t i = 0; i < store->cached; i++)
        sqlite3_finalize(store->cache[i]);
    free(store->cache);
    sqlite3_close(store->db);
    store->db = NULL;
    store->cache = NULL;
    store->cached = store->cache_capacity = 0;
}

static sqlite3_stmt *prepare(struct store *store, const char *sql) {
    for (size_t i = store->cached; i-- > 0;)
        if (strcmp(sqlite3_sql(store->cache[i]), sql) == 0 && !sqlite3_stmt_busy(store->cache[i]))
            return store->cache[i];
    store->cache =
        array_grow(store->cache, &store->cache_capacity, store->cached, sizeof(sqlite3_stmt *));
    sqlite3_stmt *query = NULL;
    sql_note(store,
             sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &query, NULL));
    if (query)
        store->cache[store->cached++] = query;
    return query;
}

static int bind_text(sqlite3_stmt *query, int index, const char *text) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast
    return sqlite3_bind_text(query, index, text, -1, SQLITE_TRANSIENT);
}

static int bind(sqlite3_stmt *query, int index, const struct binding *value) {
    switch (value->type) {
    case BINDING_INT:
        return sqlite3_bind_int64(query, index, value->integer);
    case BINDING_REAL:
        return sqlite3_bind_double(query, index, value->real);
    case BINDING_TEXT:
        return bind_text(query, index, value->text);
    case BINDING_COUNT:
        if (value->count <= INT64_MAX)
            return sqlite3_bind_int64(query, index, (int64_t)value->count);
        return bind_text(query, index, DIGITS(value->count));
    default:
        return sqlite3_bind_null(query, index);
    }
}

sqlite3_stmt *sql_query(struct store *store, const char *sql, const struct binding *values) {
    store->ticks = 0;
    sqlite3_stmt *query = sql_failed(store) ? NULL : prepare(store, sql);
    for (int i = 0; query && values && values[i].type != BINDING_END; i++)
        sql_note(store, bind(query, i + 1, &values[i]));
    return sql_failed(store) ? NULL : query;
}

bool sql_row(struct store *store, sqlite3_stmt *query) {
    int code = sql_failed(store) ? SQLITE_DONE : sqlite3_step(query);
    if (code == SQLITE_ROW)
        return true;
    if (code != SQLITE_DONE)
        sql_note(store, code);
    sqlite3_reset(query);
    return false;
}

void sql_run(struct store *store, const char *sql, const struct binding *values) {
    sqlite3_stmt *query = sql_query(store, sql, values);
    while (sql_row(store, query))
        continue;
}

void sql_script(struct store *store, const char *sql) {
    if (!sql_failed(store))
        sql_note(store, sqlite3_exec(store->db, sql, NULL, NULL, NULL));
}

void sql_format(struct store *store, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *sql = must_have(sqlite3_vmprintf(format, arguments));
    va_end(arguments);
    sql_script(store, sql);
    sqlite3_free(sql);
}

int64_t sql_int(struct store *store, const char *sql, const struct binding *values) {
    sqlite3_stmt *query = sql_query(store, sql, values);
    int64_t result = sql_row(store, query) ? sqlite3_column_int64(query, 0) : 0;
    sql_note(store, sqlite3_reset(query)); /* a statement with RETURNING can still fail here */
    return result;
}

const char *sql_text(struct store *store, sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) == SQLITE_NULL)
        return "";
    const char *text = (const char *)sqlite3_column_text(query, column);
    if (!text)
        sql_note(store, SQLITE_NOMEM);
    return text ? text : "";
}

void sql_copy(struct store *store, sqlite3_stmt *query, int column, char *text, size_t size) {
    snprintf(text, size, "%s", sql_text(store, query, column));
}

static int reject_column(struct store *store, sqlite3_stmt *query, int column) {
    const char *name = sqlite3_column_name(query, column);
    sql_damage(store, "'%.40s' is not a valid %s", sql_text(store, query, column),
               name ? name : "value");
    return 0;
}

int sql_index(struct store *store, sqlite3_stmt *query, int column, int limit) {
    int64_t index = sqlite3_column_int64(query, column);
    return index >= 0 && index < limit ? (int)index : reject_column(store, query, column);
}

ps_count sql_count(struct store *store, sqlite3_stmt *query, int column) {
    if (sqlite3_column_type(query, column) == SQLITE_INTEGER &&
        sqlite3_column_int64(query, column) >= 0)
        return (ps_count)sqlite3_column_int64(query, column);
    ps_count count;
    if (ps_count_parse(sql_text(store, query, column), &count))
        return count;
    return (ps_count)reject_column(store, query, column);
}

int64_t sql_value(struct store *store, sqlite3_stmt *query, int column) {
    int64_t value = sqlite3_column_int64(query, column);
    return value >= VALUE_UNKNOWN ? value : reject_column(store, query, column);
}

bool store_end(struct store *store, bool ok, struct error *error) {
    /* A walk that was cut short may have left its query open. */
    for (size_t i = 0; i < store->cached; i++)
        if (sqlite3_stmt_busy(store->cache[i]))
            sqlite3_reset(store->cache[i]);
    if (ok) {
        sql_run(store, "COMMIT", NULL);
        ok = sql_check(store, error);
    }
    if (ok && store->writable) {
        sidecars_start_flushing(store);
        /* Few of these pages are needed again, and their memory is still in the CPU's cache. */
        sqlite3_db_release_memory(store->db);
    }
    ok = file_check_unchanged(store, error) && ok;
    store->failure.status = STATUS_OK;
    /* If this fails, so does the next BEGIN, and closing rolls back. */
    if (!sqlite3_get_autocommit(store->db))
        sqlite3_exec(store->db, "ROLLBACK", NULL, NULL, NULL);
    return ok;
}
