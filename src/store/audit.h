/* Checks that the tables agree with each other. Each fails with the first fault, by name. */
#ifndef STORE_AUDIT_H
#define STORE_AUDIT_H

#include "store/results/sources.h"

/* SQLite's own checks of the whole file, and the derived rows against totals and checksums. */
bool store_audit_file(struct store *store, struct error *error);

/* The source's totals, and the number of its rows, against its pieces. */
bool store_audit_source(struct store *store, const struct source *source, struct error *error);

#endif
