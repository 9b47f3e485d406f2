/* Looking for damage reads the whole file, which would dwarf a run with nothing to do. So a writer
 * seals the file: it records a time inside, closes, and makes that the file's modification time.
 * Any later write breaks the seal, and only then is the file checked again. */
#include "store/file/damage.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "store/file/sidecar_files.h"

static bool is_sealed(struct store *store, const struct stat *status) {
    struct timespec sealed = timespec_from_ns(sql_int(store, "SELECT modified_ns FROM seal", NULL));
    return status->st_mtim.tv_sec == sealed.tv_sec && status->st_mtim.tv_nsec == sealed.tv_nsec;
}

struct watch {
    struct store *store;
    atomic_bool over;
};

/* The check calls the progress handler seldom, or never, but an interrupt ends it. */
static void *watch_for_stop(void *context) {
    struct watch *watch = context;
    for (; !watch->over; clock_nap())
        if (told_to_stop(watch->store))
            sqlite3_interrupt(watch->store->db);
    return NULL;
}

/* The check also counts a page as a fault if it merely could not fetch it. */
static void note_finding(struct store *store, const char *finding) {
    const char *code = strstr(finding, "error code=");
    int cause = code ? (int)strtol(code + strlen("error code="), NULL, 10) : SQLITE_CORRUPT;
    if (cause == SQLITE_NOMEM || cause == SQLITE_IOERR_NOMEM)
        sql_note(store, SQLITE_NOMEM);
    else if (cause == SQLITE_IOERR_READ)
        sql_note(store, SQLITE_IOERR);
    else if (strcmp(finding, "ok") != 0)
        sql_damage(store, "%s", finding);
}

static void run_check(struct store *store, const char *pragma) {
    sqlite3_stmt *check = sql_query(store, pragma, NULL);
    while (sql_row(store, check))
        note_finding(store, sql_text(store, check, 0));
}

void damage_check_fully(struct store *store) {
    run_check(store, "PRAGMA integrity_check(1)");
}

static void read_every_page(struct store *store, off_t size) {
    enum { READ_IN_A_MOMENT = 4 << 20 };
    struct watch watch = {.store = store};
    pthread_t watcher;
    bool watched =
        size > READ_IN_A_MOMENT && pthread_create(&watcher, NULL, watch_for_stop, &watch) == 0;
    run_check(store, "PRAGMA quick_check(1)");
    watch.over = true;
    if (watched)
        pthread_join(watcher, NULL);
}

/* SQLite lays any log that it finds over the file, even one that was written for an earlier state
 * of it. The result can look sound. But if the file by itself is sealed, its last run must show. */
static void check_log_is_not_stray(struct store *store, const struct stat *status) {
    struct store alone = {.path = store->path, .absolute_path = store->absolute_path, .fd = -1};
    sql_connect(&alone, "?immutable=1", SQLITE_OPEN_READONLY);
    char token[64] = "";
    if (is_sealed(&alone, status)) {
        sqlite3_stmt *last = sql_query(&alone, "SELECT token FROM run_log ORDER BY id DESC", NULL);
        if (sql_row(&alone, last))
            sql_copy(&alone, last, 0, token, sizeof token);
    }
    sql_disconnect(&alone); /* it may well have failed: half a checkpoint needs the log */
    if (*token &&
        !sql_int(store, "SELECT 1 FROM run_log NOT INDEXED WHERE token = ?", BIND(TEXT(token))))
        sql_damage(store, "its write-ahead log hides its last run");
}

bool damage_check(struct store *store, struct error *error) {
    struct stat status = {0};
    if (fstat(store->fd, &status) != 0)
        sql_note(store, SQLITE_IOERR);
    if (store->in_use || (!store->has_unchecked_log && is_sealed(store, &status)))
        return sql_check(store, error);
    /* SQLite pads a short last page with zeros. Only a log can hold what is missing from it. */
    int64_t page_size = sql_int(store, "PRAGMA page_size", NULL);
    if (store->has_unchecked_log)
        check_log_is_not_stray(store, &status);
    else if (page_size > 0 && status.st_size % page_size != 0)
        sql_damage(store, "it ends in the middle of a page");
    read_every_page(store, status.st_size);
    return sql_check(store, error);
}

void seal_and_disconnect(struct store *store) {
    if (!store->db)
        return;
    int64_t now = clock_date_ns();
    bool sealing = store->writable && store->sound && sqlite3_get_autocommit(store->db);
    if (sealing) {
        sqlite3_busy_handler(store->db, NULL, NULL); /* a seal is not worth waiting for */
        sql_run(store, "UPDATE seal SET modified_ns = ?", BIND(INT(now)));
        /* Closing would leave the log full if a viewer has the file open, or it has been moved. */
        sql_run(store, "PRAGMA wal_checkpoint(TRUNCATE)", NULL);
    }
    /* A run may have written since a reader opened the file. */
    if (!store->writable && sidecar_size(store, SIDECAR_LOG) > 0)
        sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sql_disconnect(store);
    if (sealing && !sql_failed(store))
        futimens(store->fd, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, timespec_from_ns(now)});
}
