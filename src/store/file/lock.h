/* The database as a file: opening it, and the locks that let one process write. */
#ifndef STORE_FILE_LOCK_H
#define STORE_FILE_LOCK_H

#include "store/file/state.h"

/* One turn of a loop that waits for another program, after `naps` earlier turns. It is false when
 * it is time to give up. */
bool wait_a_moment(const struct store *store, int naps);

/* Opens store->fd and takes the locks that the mode calls for. Sets absolute_path, opened,
 * writable, in_use and created. Leaves fd at -1 if the file is optional and missing. */
bool file_open_and_lock(struct store *store, struct error *error);

/* Whether another process has the file for a run, a merge or a prune just now. */
bool file_has_writer(const struct store *store);

/* Lets others write. The store must not write to the file after this. */
void file_give_up_writing(struct store *store);

/* Succeeds if no SQLite connection is using the file, and then holds every one off. */
bool file_keep_sqlite_out(const struct store *store);
void file_let_sqlite_in(const struct store *store);

/* Before 3.51.3, SQLite can corrupt a file if one connection restarts the log just as another
 * starts a checkpoint, and either may be a user's. It has one lock for writing and another for
 * checkpoints. From this call on, our connection takes both whenever it needs one. */
void file_join_log_locks(struct store *store);

/* Fails if the file is read without locks, and has changed since it was opened. */
bool file_check_unchanged(const struct store *store, struct error *error);

/* Whether we may write to the file and create files beside it. */
bool file_is_writable(const struct store *store);

#endif
