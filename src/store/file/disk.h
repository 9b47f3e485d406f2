/* The file systems under the database and under SQLite's temporary files. */
#ifndef STORE_FILE_DISK_H
#define STORE_FILE_DISK_H

#include "store/file/sql.h"

/* Whether the file system is known to serve one machine. Only there is a write-ahead log safe. */
bool disk_is_local(const struct store *store);

/* SQLite does not say which disk was full. Sets `folder` to its temporary folder, and says whether
 * that is the likelier one. */
bool disk_blames_temporary_folder(const struct store *store, char *folder, size_t size);

#endif
