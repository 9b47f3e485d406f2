/* The running sums of an analysis, kept so that the next one need read only the newer samples. To
 * the store they are just text. The caller holds a transaction. */
#ifndef STORE_CATALOGUE_SUMS_H
#define STORE_CATALOGUE_SUMS_H

#include <stdint.h>

#include "base/text.h"
#include "store/store.h"

struct sums_record {
    int64_t definition;
    const char *measure;
    const char *scheme; /* "" for the pooled tally and examples */
    uint64_t size;
    uint64_t basis; /* a hash of whatever else they hold good for */

    uint64_t replicates; /* they cover those from 1 to this; 0 if there are no sums */
    struct text text;
};

/* Sets the second group from the first. */
bool store_read_sums(struct store *store, struct sums_record *record, struct error *error);

/* Replaces those of any basis. */
bool store_put_sums(struct store *store, const struct sums_record *record, struct error *error);

#endif
