/* Opening and closing a store, and beginning its transactions. state.h has the states. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/file/damage.h"
#include "store/file/lock.h"
#include "store/file/schema.h"
#include "store/file/sidecar_files.h"
#include "store/file/user_objects.h"

/* An older one cannot parse STRICT tables, and would call a sound file damaged. */
#define OLDEST_SQLITE 3037000
#define SQLITE_NEEDED "this program needs SQLite 3.37 or later"
_Static_assert(SQLITE_VERSION_NUMBER >= OLDEST_SQLITE, SQLITE_NEEDED);

static bool check_library(struct error *error) {
    int version = sqlite3_libversion_number();
    return version >= OLDEST_SQLITE ||
           FAIL(error, STATUS_FAILED, SQLITE_NEEDED ", and this machine has %d.%d",
                version / 1000000, version / 1000 % 1000);
}

/* SQLite takes a lock around every allocation to count it, and nothing here reads the count. Once
 * the library is in use it refuses the setting, which does no harm. */
static void stop_counting_memory(void) {
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

static bool connect(struct store *store, struct error *error) {
    off_t log_size = sidecar_size(store, SIDECAR_LOG);
    bool has_journal = sidecar_size(store, SIDECAR_JOURNAL) >= 0;
    store->has_unchecked_log = log_size > 0 && !store->in_use;
    /* A reader connects for writing where it can, because only then does SQLite remove the log
     * files that it makes, or undo a broken-off write. But a log that was there before must stay.
     */
    bool leaves_log = log_size > 0 || (log_size == 0 && !has_journal);
    bool read_only = !store->writable && (leaves_log || !file_is_writable(store));
    /* Where SQLite cannot make the log, it reads the file only if we call that immutable. Where it
     * cannot make the log's index, it reads the file only if we claim to be alone with it. */
    bool lacks_index = !file_is_writable(store) && sidecar_size(store, SIDECAR_INDEX) < 0;
    bool immutable = !file_is_writable(store) && !has_journal &&
                     (log_size < 0 || (log_size == 0 && lacks_index));
    bool alone = log_size > 0 && lacks_index;
    store->is_unlocked = immutable || alone;
    const char *parameters = immutable ? "?immutable=1" : alone ? "?vfs=unix-none" : "";
    sql_connect(store, parameters, read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    if (!sql_check(store, error))
        return false;
    if (store->writable)
        file_join_log_locks(store);
    /* Until the file is known to be ours and sound, closing must leave it as it is. */
    sql_note(store,
             sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, log_size >= 0, NULL));
    if (alone)
        sql_script(store, "PRAGMA locking_mode = EXCLUSIVE");
    sql_script(store, store->writable ? "PRAGMA foreign_keys = ON" : "PRAGMA query_only = ON");
    return sql_check(store, error);
}

static void keep_log_files(struct store *store, bool keep) {
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){keep});
}

/* The log lets readers and the writer pass each other, but needs memory that they all share. It is
 * folded in often, so that the workers can play through each wait for the disk. */
static void use_log(struct store *store) {
    sql_retry_busy(store, "PRAGMA journal_mode = WAL");
    sql_script(store, "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 500;"
                      "PRAGMA journal_size_limit = 33554432");
    sql_int(store, "PRAGMA user_version", NULL); /* any reading makes the files */
    keep_log_files(store, true);
    sidecars_share(store);
}

static void use_journal(struct store *store) {
    sql_retry_busy(store, "PRAGMA journal_mode = DELETE");
    sql_script(store, "PRAGMA synchronous = FULL");
}

static bool prepare_to_write(struct store *store, int version, struct error *error) {
    sql_note(store, sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL));
    if (sidecars_allow_log(store))
        use_log(store);
    else
        use_journal(store);
    return sql_check(store, error) && (version == schema_version || schema_upgrade(store, error));
}

/* The caller's transaction on `from` keeps the pages consistent from one step to the next. */
static void copy_pages(struct store *from, sqlite3 *to) {
    enum { PAGES_AT_ONCE = 4096 };
    sqlite3_backup *backup = sqlite3_backup_init(to, "main", from->db, "main");
    if (!backup) {
        sql_note(from, sqlite3_errcode(to));
        return;
    }
    int code = SQLITE_OK;
    while (code == SQLITE_OK)
        code = told_to_stop(from) ? SQLITE_INTERRUPT : sqlite3_backup_step(backup, PAGES_AT_ONCE);
    int ending = sqlite3_backup_finish(backup);
    sql_note(from, code == SQLITE_DONE ? ending : code);
}

/* Moves the connection to a temporary copy of the file, and upgrades that. */
static bool move_to_copy(struct store *store, struct error *error) {
    file_give_up_writing(store);
    store->is_copy = true;
    sqlite3 *copy = NULL;
    sql_note(store, sqlite3_open_v2("", &copy, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL));
    sql_run(store, "BEGIN", NULL);
    sql_int(store, "PRAGMA user_version", NULL);
    if (!sql_failed(store))
        copy_pages(store, copy);
    if (!store_end(store, sql_check(store, error), error)) {
        sqlite3_close(copy);
        return false;
    }
    seal_and_disconnect(store);
    store->is_unlocked = false;
    sql_adopt(store, copy);
    return sql_check(store, error) && schema_upgrade(store, error);
}

/* Clears *exists when an optional database is not there. */
static bool start(struct store *store, bool *exists, struct error *error) {
    stop_counting_memory();
    if (!check_library(error) || !file_open_and_lock(store, error))
        return false;
    *exists = store->fd >= 0;
    if (!*exists)
        return true;
    int version;
    if (!schema_check_header(store, error) ||
        (store->writable && !sidecars_take_over(store, error)) || !connect(store, error) ||
        !schema_identify(store, &version, error))
        return false;
    const struct store_options *options = &store->options;
    if (version == 0 && options->mode != STORE_CREATE) {
        *exists = false;
        return options->optional ||
               FAIL(error, STATUS_BAD_INPUT, "%s is empty; 'puzzlestat run' fills it", store->path);
    }
    if (version > 0 && !damage_check(store, error))
        return false;
    store->has_unchecked_log = false;
    if (options->trial || (version < schema_version && !store->writable))
        return move_to_copy(store, error);
    store->sound = !store->writable || prepare_to_write(store, version, error);
    return store->sound;
}

bool store_open(struct store **store, const char *path, const struct store_options *options,
                struct error *error) {
    *store = NEW(struct store);
    **store = (struct store){.path = must_have(strdup(path)), .options = *options, .fd = -1};
    bool exists = false;
    bool ok = start(*store, &exists, error);
    if (!ok || !exists) {
        store_close(*store);
        *store = NULL;
    }
    return ok;
}

static void finish(struct store *store, bool remove) {
    if (remove)
        keep_log_files(store, false);
    seal_and_disconnect(store);
    if (remove)
        unlink(store->path);
    if (store->fd >= 0)
        close(store->fd);
    free(store->absolute_path);
    free(store->path);
    free(store);
}

void store_close(struct store *store) {
    if (store)
        finish(store, false);
}

void store_abandon(struct store *store) {
    if (store) {
        store->sound = false;
        finish(store, store->created);
    }
}

const char *store_path(const struct store *store) {
    return store->path;
}

bool store_is_writable(const struct store *store) {
    return store->writable;
}

bool store_is_in_use(const struct store *store) {
    return store->in_use;
}

bool store_begin(struct store *store, struct error *error) {
    if (store->writable || store->options.trial)
        user_objects_shield(store);
    sql_run(store, store->writable ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
    return sql_check(store, error);
}
