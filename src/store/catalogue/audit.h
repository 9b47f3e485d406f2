/* Checks that the tables agree with each other. Each fails with the first fault, by name. */
#ifndef STORE_CATALOGUE_AUDIT_H
#define STORE_CATALOGUE_AUDIT_H

#include "store/results/results.h"

/* SQLite's own checks of the whole file, the number of derived rows, and the definitions. */
bool store_audit_file(struct store *store, struct error *error);

/* The result set's totals, and the number of its rows, against its pieces. */
bool store_audit_result_set(struct store *store, const struct result_set *set, struct error *error);

#endif
