/* Reading a file of an older format without changing it. */
#ifndef STORE_FILE_OLD_FORMAT_H
#define STORE_FILE_OLD_FORMAT_H

#include "store/file/sql.h"

/* Moves the connection to a temporary copy of the file, and upgrades that. So every reader needs to
 * know today's format alone, at the cost of time and temporary space until the file is upgraded. */
bool old_format_read_copy(struct store *store, struct error *error);

#endif
