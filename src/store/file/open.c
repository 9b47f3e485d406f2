/* Opening and closing. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "store/file/functions.h"
#include "store/file/lock.h"
#include "store/file/old_format.h"
#include "store/file/schema.h"
#include "store/file/soundness.h"

static void append_uri(struct text *uri, const char *path) {
    text_puts(uri, "file://");
    for (; *path; path++)
        text_printf(uri, strchr("%?#", *path) ? "%%%02x" : "%c", *path);
}

static bool connect(struct store *store, struct error *error) {
    off_t log_size = file_companion_size(store, "-wal");
    /* A reader connects for writing where it can: only so does SQLite remove the log files that it
     * makes. It must not fold in a log that was there before, though. */
    bool read_only = !store->writable && (log_size > 0 || !file_is_writable(store));
    /* Unable to make the log, SQLite reads only a file that it takes to be immutable. Unable to
     * make the log's index, it reads only what it takes to be its own. */
    bool lacks_log = read_only && log_size < 0 && file_companion_size(store, "-journal") < 0;
    bool lacks_index =
        log_size >= 0 && !file_is_writable(store) && file_companion_size(store, "-shm") < 0;
    store->unguarded = lacks_log || lacks_index;
    struct text uri = {0};
    append_uri(&uri, store->absolute_path);
    text_puts(&uri, lacks_log ? "?immutable=1" : lacks_index ? "?vfs=unix-none" : "");
    if (uri.failed)
        sql_note(store, SQLITE_NOMEM);
    else
        sql_connect(store, uri.data, read_only ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE);
    text_free(&uri);
    if (!sql_check(store, error))
        return false;
    functions_register(store);
    /* Until the file is known to be ours and sound, closing must leave it as it is. */
    sql_note(store, sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
                                      log_size > 0 || lacks_index, NULL));
    if (lacks_index)
        sql_script(store, "PRAGMA locking_mode = EXCLUSIVE");
    sql_script(store, store->writable ? "PRAGMA foreign_keys = ON" : "PRAGMA query_only = ON");
    return sql_check(store, error);
}

static bool prepare_to_write(struct store *store, int version, struct error *error) {
    sql_note(store, sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL));
    /* The log lets readers and the writer pass each other, but needs memory that they all share.
     * It is folded in often, so that the workers can play through each wait for the disk. */
    if (file_is_remote(store))
        sql_script(store, "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL");
    else
        sql_script(store, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                          "PRAGMA wal_autocheckpoint = 500; PRAGMA journal_size_limit = 33554432");
    return sql_check(store, error) && (version == schema_version || schema_upgrade(store, error));
}

/* Clears *exists when an optional database is not there. */
static bool start(struct store *store, bool *exists, struct error *error) {
    if (!file_claim(store, error))
        return false;
    *exists = store->fd >= 0;
    if (!*exists)
        return true;
    int version;
    if (!schema_glance(store, error) || !connect(store, error) ||
        !schema_identify(store, &version, error))
        return false;
    if (version == 0 && store->options.mode != STORE_CREATE) {
        *exists = false;
        return store->options.optional ||
               FAIL(error, STATUS_BAD_INPUT, "%s is empty; 'puzzlestat run' fills it", store->path);
    }
    if (version > 0 && !soundness_check(store, error))
        return false;
    bool may_upgrade = store->options.mode >= STORE_UPDATE && !store->options.trial;
    if (version < schema_version && !may_upgrade)
        return old_format_read_copy(store, error);
    store->sound = !store->writable || prepare_to_write(store, version, error);
    return store->sound;
}

bool store_open(struct store **store, const char *path, const struct store_options *options,
                struct error *error) {
    *store = calloc(1, sizeof **store);
    if (!*store)
        return FAIL_NO_MEMORY(error);
    **store = (struct store){.path = strdup(path), .options = *options, .fd = -1};
    bool exists = false;
    bool ok = (*store)->path ? start(*store, &exists, error) : FAIL_NO_MEMORY(error);
    if (!ok || !exists) {
        store_close(*store);
        *store = NULL;
    }
    return ok;
}

static void finish(struct store *store, bool remove) {
    soundness_close_and_seal(store);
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
