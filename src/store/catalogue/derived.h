/* Saving what the analysis derives from results, for the views exact_bins, sample_bins, sample_fit,
 * convergence and answers; or checking that it is saved. NAN and NO_VERDICT are
 * stored as NULL.
 *
 * The caller holds a transaction. Definitions are given by their ids. */
#ifndef STORE_CATALOGUE_DERIVED_H
#define STORE_CATALOGUE_DERIVED_H

#include "model/experiment.h"
#include "store/store.h"

/* Ends the message of a check that failed. */
#define DERIVED_FAULT "do not match an analysis from scratch; 'puzzlestat report' makes them anew"

/* A derived table's two statements, which take a whole row. The second gives it beside the stored
 * one. */
struct derived_table {
    const char *put, *compare;
    const char *title; /* "the intervals" */
};

#define DERIVED_TABLE(name, columns, row, key)                                                     \
    .put = "REPLACE INTO " name " (" columns ") VALUES (" row ")",                                 \
    .compare = "SELECT " columns ", " row " FROM " name " WHERE " key

/* Writes the row, or if `checking`, says whether it is stored. Only the store calls this. */
struct binding;
bool derived_put(struct store *store, const struct derived_table *table, const struct binding *row,
                 bool checking);

/* Where the rows of one scheme go. */
struct derived_scheme {
    struct store *store;
    int64_t definition;
    const char *experiment, *measure, *name;
    bool checking; /* nothing is written, and a row that is not there as given is damage */
    int64_t id;    /* set by store_open_scheme; 0 if there are no rows */
};

struct sample_bin_row {
    uint64_t size, replicate;
    size_t bin;     /* index in the scheme */
    uint64_t count; /* of members in it */
    double ci_low, ci_high;
    int covered; /* verdict: the interval holds the exact share */
};

struct sample_fit_row {
    uint64_t size, replicate;
    double max_error;       /* the largest bin error */
    double total_variation; /* half the sum of the bin errors */
    double statistic;       /* chi-square or G, after thin bins are pooled */
    int degrees;            /* of freedom */
    double p_value;
    int within; /* verdict: every bin is within the tolerance */
};

struct convergence_row {
    uint64_t size, replicates;
    double mean_max_error;
    double bias; /* the mean error of the bin where that is largest in size */
    double rmse; /* over bins and replicates */
    double mean_width;
    double coverage;       /* observed */
    double coverage_error; /* its Monte Carlo standard error */
    double exact_coverage; /* of the method, at this size and these shares */
    double share_within;
    double chance_within;
    int chance_is_exact; /* verdict: 0 when chance_within is an approximation */
    double uniformity_p; /* of the replicates' p-values */
    int flagged;         /* verdict: the samples do not fit, allowing for multiple testing */
};

struct answer_row {
    uint64_t safe;
    bool is_exact;
    ps_count drawn;
    int large_enough; /* a verdict */
};

/* Puts the bins, in place of the old ones and of any rows that refer to those. `counts` holds the
 * census's count for each bin, or is NULL without a census. */
bool store_open_scheme(struct derived_scheme *scheme, const struct scheme *fixed,
                       const ps_count *counts, struct error *error);

/* Drops the rows of a size's samples, but for the replicates up to `kept`. */
bool store_trim_samples(const struct derived_scheme *scheme, uint64_t size, uint64_t kept,
                        struct error *error);

bool store_put_sample_bin(const struct derived_scheme *scheme, const struct sample_bin_row *row,
                          struct error *error);
bool store_put_sample_fit(const struct derived_scheme *scheme, const struct sample_fit_row *row,
                          struct error *error);
bool store_put_convergence(const struct derived_scheme *scheme, const struct convergence_row *row,
                           struct error *error);
bool store_put_answer(const struct derived_scheme *scheme, const struct answer_row *row,
                      struct error *error);

#endif
