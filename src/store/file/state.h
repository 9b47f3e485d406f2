/* An open database: its states, and what always holds.
 *
 * A store is in one of three states, and store_open chooses it.
 *
 *   Writer  It holds the writer's lock on the file (`writable`). It has upgraded the file.
 *   Reader  It is connected to the file and changes nothing. Another process may be the writer.
 *   Copy    It is connected to a private, temporary and upgraded copy of the file (`is_copy`).
 *           A reader of an older format becomes one, and so does a trial, which may write to it.
 *
 * So all code outside this folder needs to know only today's format. These things always hold:
 *
 *  1. A file has at most one writer among our processes. The kernel drops its locks when it dies.
 *  2. A file that is foreign, damaged or from a newer release is refused before anything is written
 *     to it, and closing it folds no log in.
 *  3. No connection, ours or a user's, checkpoints while we write, or writes while we checkpoint.
 *  4. A piece is committed in one transaction with its members' rows and its examples. The last
 *     piece of a replicate brings the replicate's totals, and only then do the views count it.
 *  5. Results are keyed by what determines them, never by a name or a run. A piece is replaced only
 *     to settle its unknowns, and only `prune` deletes results.
 *  6. A config's definitions say which results the views show, and under which names. Everything
 *     derived can be worked out again from definitions and results.
 *  7. We never change a row or a column of a user's own table. An upgrade is one transaction, so it
 *     happens whole or not at all.
 *  8. A file whose modification time equals the one in its table `seal` was closed in good order by
 *     a writer, and nothing has written to it since. Any other is checked for damage at opening.
 *  9. After a statement fails, no other runs until sql_check has handed the failure over. */
#ifndef STORE_FILE_STATE_H
#define STORE_FILE_STATE_H

#include <sqlite3.h>
#include <stddef.h>
#include <sys/stat.h>

#include "store/store.h"

/* See file_join_log_locks. */
struct joined_locks {
    sqlite3_io_methods methods; /* first, so that a file's methods lead back here */
    const sqlite3_io_methods *own_methods;
    int holders;
};

struct store {
    /* The file */
    char *path;                   /* as the user gave it */
    char *absolute_path;          /* with links resolved */
    struct store_options options; /* as opened */
    int fd;                       /* holds our locks; closing it early would drop SQLite's too */
    struct stat opened;           /* the file, as it was then */
    bool writable;                /* we hold the writer's lock */
    bool in_use;                  /* by another writer */
    bool created;                 /* by this store */
    bool sound;                   /* it was checked at opening, and nothing has gone wrong since */
    bool is_unlocked;             /* it is read without SQLite's locks, so it may change under us */
    bool has_unchecked_log;       /* a log was lying there, and may belong to another file */

    /* The connection */
    sqlite3 *db;
    struct joined_locks log_locks;
    bool is_copy;
    bool cascades_by_trigger; /* see user_objects_shield */
    struct error failure;
    int failure_code;     /* the last result code of SQLite's that was a failure */
    sqlite3_stmt **cache; /* SQLite's own list would also hold those of users' virtual tables */
    size_t cached, cache_capacity;
    unsigned ticks; /* calls of the progress handler since the last statement began */
};

static inline bool told_to_stop(const struct store *store) {
    return store->options.stop && *store->options.stop;
}

#endif
