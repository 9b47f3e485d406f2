/* Looking for damage in the file, and sealing it so that the next store need not look. */
#ifndef STORE_FILE_DAMAGE_H
#define STORE_FILE_DAMAGE_H

#include "store/file/sql.h"

/* Looks for damage, unless the file is sealed or another writer has looked already. */
bool damage_check(struct store *store, struct error *error);

/* Looks whatever the seal says, and also compares each index with its table. */
void damage_check_fully(struct store *store);

/* Closes the connection. A writer first folds the log in, and seals the file if it is sound. */
void seal_and_disconnect(struct store *store);

#endif
