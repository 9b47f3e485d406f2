/* Saving the shares of compared experiments, which the view `differences` pairs up. A row that is
 * stored already is not written again. The caller holds a write transaction. */
#ifndef STORE_CATALOGUE_COMPARED_H
#define STORE_CATALOGUE_COMPARED_H

#include <stddef.h>
#include <stdint.h>

#include "store/store.h"

/* All but the checksum. */
#define COMPARED_COLUMNS                                                                           \
    "config, comparison, position, side, definition, setting, measure, scheme, label, is_census, " \
    "share, low, high, paired_low, paired_high"

/* A comparison under one scheme. A config numbers its own from 0. */
struct compared_table {
    int64_t config;
    size_t number;
    const char *setting, *measure, *scheme;
    size_t sides, bins;
};

struct compared_row {
    size_t side, bin; /* from 0 */
    int64_t definition;
    const char *label;
    bool is_census;
    double share;
    double low, high;               /* against a census */
    double paired_low, paired_high; /* against a sample */
};

bool store_put_compared(struct store *store, const struct compared_table *table,
                        const struct compared_row *row, struct error *error);

/* Drops what is left of a larger table of that number. */
bool store_trim_compared(struct store *store, const struct compared_table *table,
                         struct error *error);

/* Drops a config's tables from number `count` on. */
bool store_end_compared(struct store *store, int64_t config, size_t count, struct error *error);

#endif
