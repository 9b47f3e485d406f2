/* Reading a file of an older format, or trying a change out, without touching the file. */
#ifndef STORE_FILE_TEMPORARY_COPY_H
#define STORE_FILE_TEMPORARY_COPY_H

#include "store/file/sql.h"

/* Moves the connection to a temporary copy of the file, and upgrades that. So every reader needs to
 * know today's format alone, at the cost of time and temporary space until the file is upgraded. */
bool temporary_copy_enter(struct store *store, struct error *error);

#endif
