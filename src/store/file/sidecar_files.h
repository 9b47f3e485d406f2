/* The files that SQLite keeps beside a database: the log, its index, or a journal.
 *
 * Whoever opens a database first makes the log and its index, and owns them. So a writer leaves its
 * own in place, for those who may only read. */
#ifndef STORE_FILE_SIDECAR_FILES_H
#define STORE_FILE_SIDECAR_FILES_H

#include "store/file/state.h"

#define SIDECAR_LOG "-wal"
#define SIDECAR_INDEX "-shm"
#define SIDECAR_JOURNAL "-journal"

/* Whether the file system is known to serve one machine. Only there is a write-ahead log safe. */
bool sidecars_allow_log(const struct store *store);

/* -1 if there is none. */
off_t sidecar_size(const struct store *store, const char *suffix);

/* Replaces a log or index that we may not write to by one of our own. Waits until nobody has the
 * database open, so it must come before our own connection. */
bool sidecars_take_over(struct store *store, struct error *error);

/* Gives them the database's group and permissions, as far as we may. */
void sidecars_share(const struct store *store);

/* Has the kernel begin to write the log out, so that the next checkpoint waits less. */
void sidecars_start_flushing(const struct store *store);

#endif
