/* The database: opening, closing and transactions. Only this folder speaks SQL, and
 * it is handed values, never a config or a game.
 *
 * A store serves one thread at a time. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <stdatomic.h>

#include "base/error.h"

struct store;

enum store_mode {
    STORE_READ,   /* changes nothing, and works on a read-only copy */
    STORE_INPUT,  /* as STORE_READ, and keeps runs out meanwhile */
    STORE_REPORT, /* writes if the file allows it and no run is under way; otherwise reads */
    STORE_UPDATE, /* the one writer; busy if there is another */
    STORE_CREATE, /* as STORE_UPDATE, and makes the file if need be */
};

struct store_options {
    enum store_mode mode;
    bool optional;           /* a missing or empty file is no error, and gives a NULL store */
    bool trial;              /* with STORE_READ: writes are allowed, and go to a temporary copy */
    bool wait;               /* queue behind another writer */
    const atomic_bool *stop; /* ends any waiting or slow statement; may be NULL */
};

/* Refuses, untouched, a file that is not ours, is damaged or comes from a newer release. A
 * writer upgrades an older one, and a reader reads an upgraded copy.
 * *store is NULL after a failure. */
bool store_open(struct store **store, const char *path, const struct store_options *options,
                struct error *error);

/* Hears what an upgrade could not carry over, as soon as the upgrade is committed. `sql` is that of
 * the object. The table upgrade_notes keeps the same. */
typedef void upgrade_listener(const char *path, int format, const char *note, const char *sql);
void store_on_upgrade_note(upgrade_listener *function);

/* Rolls back an open transaction. Takes NULL. */
void store_close(struct store *store);

/* Closes without a further write, and removes the file if this store created it. */
void store_abandon(struct store *store);

/* Whether `path` is one of the files that SQLite keeps beside a database that exists. */
bool store_is_sidecar(const char *path);

const char *store_path(const struct store *store);
bool store_is_writable(const struct store *store);

/* Whether another process was writing when the store was opened. */
bool store_is_in_use(const struct store *store);

/* Starts a transaction, for writing if the store is writable. */
bool store_begin(struct store *store, struct error *error);

/* Commits if `ok`, and otherwise rolls back and leaves the error alone. True if it committed. */
bool store_end(struct store *store, bool ok, struct error *error);

#endif
