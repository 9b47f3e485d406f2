/* Looking for damage reads the whole file, which would dwarf a run with nothing to do. So a writer
 * seals the file: it records a time inside, closes, and makes that the file's modification time.
 * Any later write breaks the seal, and only then is the file checked again. */
#include "store/file/soundness.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "store/file/lock.h"

static bool is_sealed(struct store *store, const struct stat *status) {
    struct timespec sealed = timespec_from_ns(sql_int(store, "SELECT modified_ns FROM seal", NULL));
    return status->st_mtim.tv_sec == sealed.tv_sec && status->st_mtim.tv_nsec == sealed.tv_nsec;
}

struct watch {
    struct store *store;
    atomic_bool over;
};

/* Before SQLite 3.41 the check calls no progress handler, and only an interrupt ends it. */
static void *watch_for_stop(void *context) {
    struct watch *watch = context;
    for (; !watch->over; clock_nap())
        if (sql_told_to_stop(watch->store))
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

static void read_every_page(struct store *store, off_t size) {
    enum { READ_IN_A_MOMENT = 4 << 20 };
    struct watch watch = {.store = store};
    pthread_t watcher;
    bool watched =
        size > READ_IN_A_MOMENT && pthread_create(&watcher, NULL, watch_for_stop, &watch) == 0;
    sqlite3_stmt *check = sql_query(store, "PRAGMA quick_check(1)", NULL);
    while (sql_row(store, check))
        note_finding(store, sql_text(store, check, 0));
    watch.over = true;
    if (watched)
        pthread_join(watcher, NULL);
}

bool soundness_check(struct store *store, struct error *error) {
    struct stat status = {0};
    if (fstat(store->fd, &status) != 0)
        sql_note(store, SQLITE_IOERR);
    if (store->in_use || is_sealed(store, &status))
        return sql_check(store, error);
    /* SQLite pads a short last page with zeros. Only a log can hold what is missing from it. */
    int64_t page_size = sql_int(store, "PRAGMA page_size", NULL);
    if (page_size > 0 && status.st_size % page_size != 0 && file_companion_size(store, "-wal") <= 0)
        sql_damage(store, "it ends in the middle of a page");
    read_every_page(store, status.st_size);
    return sql_check(store, error);
}

void soundness_close_and_seal(struct store *store) {
    int64_t now = clock_date_ns();
    bool sealing = store->writable && store->sound && sqlite3_get_autocommit(store->db);
    if (sealing) {
        sqlite3_busy_handler(store->db, NULL, NULL); /* a seal is not worth waiting for */
        sql_run(store, "UPDATE seal SET modified_ns = ?", BIND(INT(now)));
        /* Closing would leave the results in the log if a viewer has the file open. */
        sql_run(store, "PRAGMA wal_checkpoint(PASSIVE)", NULL);
    }
    sql_disconnect(store);
    if (sealing && !sql_failed(store))
        futimens(store->fd, (struct timespec[]){{.tv_nsec = UTIME_OMIT}, timespec_from_ns(now)});
}
