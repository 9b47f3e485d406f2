/* Making sure of a file before using it. */
#ifndef STORE_FILE_SOUNDNESS_H
#define STORE_FILE_SOUNDNESS_H

#include "store/file/sql.h"

/* Looks for damage, unless the file is sealed or another writer has looked already. */
bool soundness_check(struct store *store, struct error *error);

/* Looks whatever the seal says, and also compares each index with its table. */
void soundness_check_fully(struct store *store);

/* Closes the connection. A writer first folds the log in, and seals the file if it is sound. */
void soundness_close(struct store *store);

#endif
