/* Our own SQL function: checksum(value, ...). */
#ifndef STORE_FILE_FUNCTIONS_H
#define STORE_FILE_FUNCTIONS_H

#include "store/file/sql.h"

void functions_register(struct store *store);

/* The VALUES of a row that ends in its checksum. `parameters` are numbered. */
#define VALUES_AND_CHECKSUM(parameters) " VALUES (" parameters ", checksum(" parameters "))"

#endif
