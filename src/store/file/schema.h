/* Recognising a database of ours, and bringing it up to date. */
#ifndef STORE_FILE_SCHEMA_H
#define STORE_FILE_SCHEMA_H

#include "store/store.h"

/* This release's migrations, and their number. */
extern const char *const schema_migrations[];
extern const int schema_version;

/* Refuses what its first bytes show to be foreign. SQLite must not see such a file: it would
 * overwrite one of a single byte, and finish or undo another program's broken-off write. */
bool schema_check_header(struct store *store, struct error *error);

/* Sets *version, to 0 for an empty database. Refuses a foreign one, or a newer one. */
bool schema_identify(struct store *store, int *version, struct error *error);

/* Applies those of `scripts` that the database lacks, all or none. They must start with this
 * release's migrations. */
bool schema_apply(struct store *store, const char *const *scripts, int count, struct error *error);

/* Likewise with this release's migrations. */
bool schema_upgrade(struct store *store, struct error *error);

#endif
