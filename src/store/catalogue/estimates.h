/* The one table of estimates, behind the views estimates, means, percentiles, differences and
 * mean_differences: saving its rows, checking them, and reading shares back. The caller holds a
 * transaction. */
#ifndef STORE_CATALOGUE_ESTIMATES_H
#define STORE_CATALOGUE_ESTIMATES_H

#include "analysis/estimate.h"
#include "store/store.h"

/* The rows that are made together: an experiment's own, or those of a config's comparisons. */
struct estimate_rows {
    struct store *store;
    int64_t config;
    int64_t definition; /* 0 for the comparisons */
    bool checking;      /* nothing is written, and any other rows than those given are damage */
    uint64_t count;     /* so far */
};

struct estimate_row {
    int64_t definition;
    const char *measure;
    const char *scheme; /* NULL but for a share */
    size_t position;    /* among the scheme's bins, or the percentiles, from 0 */
    struct quantity quantity;
    struct estimate estimate;

    /* The rest is for a comparison. A row is one side's, unless `other` makes it a difference. */
    size_t comparison; /* from 1 within a config */
    const char *setting;
    int64_t other;
    bool is_census;
    struct ps_interval against_sample; /* a side's limits when the other takes half the risk */
};

/* The rows that are put between these two replace the old ones. */
bool store_begin_estimates(const struct estimate_rows *rows, struct error *error);
bool store_put_estimate(struct estimate_rows *rows, const struct estimate_row *row,
                        struct error *error);
bool store_end_estimates(const struct estimate_rows *rows, struct error *error);

/* The stamp of what went into a config's comparisons; 0 if there are none. */
bool store_read_comparisons_stamp(struct store *store, int64_t config, uint64_t *stamp,
                                  struct error *error);
bool store_put_comparisons_stamp(struct store *store, int64_t config, uint64_t stamp,
                                 struct error *error);

struct stored_estimate {
    char scheme[64], bin[BIN_LABEL];
    ps_count count, draws;
    double ci_low, ci_high;
};

/* Starts as {0}. Free `bins` after a failure too. */
struct stored_estimates {
    struct stored_estimate *bins;
    size_t count;
};

bool store_read_estimates(struct store *store, int64_t definition,
                          struct stored_estimates *estimates, struct error *error);

#endif
