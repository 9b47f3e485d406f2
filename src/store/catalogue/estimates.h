/* Reading back what the last analysis estimated. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_ESTIMATES_H
#define STORE_CATALOGUE_ESTIMATES_H

#include "model/bins/bins.h"
#include "store/store.h"

struct stored_estimate {
    char scheme[64], bin[BIN_LABEL];
    ps_count count, draws;
    double ci_low, ci_high;
};

/* Starts as {0}. Free `bins` after a failure too. */
struct stored_estimates {
    bool counted; /* there was a census */
    struct stored_estimate *bins;
    size_t count;
};

bool store_read_estimates(struct store *store, int64_t definition,
                          struct stored_estimates *estimates, struct error *error);

#endif
