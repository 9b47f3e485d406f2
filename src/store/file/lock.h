/* The database as a file: the writer's lock, and the kind of file system under it. */
#ifndef STORE_FILE_LOCK_H
#define STORE_FILE_LOCK_H

#include "store/file/sql.h"

/* Opens store->fd and takes the lock that the mode calls for. Sets absolute_path, opened, writable,
 * in_use and created. Leaves fd at -1 if the file is optional and missing. */
bool file_claim(struct store *store, struct error *error);

/* Whether another process holds the writer's lock just now. */
bool file_has_writer(const struct store *store);

/* Fails if the store is unguarded and the file has changed since it was opened. */
bool file_held_still(const struct store *store, struct error *error);

/* Whether the file is on a network or cluster file system, where a write-ahead log is unsafe. */
bool file_is_remote(const struct store *store);

/* The size of a file such as "-wal" beside it, or -1 if there is none. */
off_t file_companion_size(const struct store *store, const char *suffix);

/* Whether we may write to the file and create files beside it. */
bool file_is_writable(const struct store *store);

/* Has the kernel begin to write the log out, so that the next checkpoint waits less. Only a hint.
 */
void file_start_flushing_log(const struct store *store);

#endif
