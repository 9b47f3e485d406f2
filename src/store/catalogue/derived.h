/* Saving what the analysis derives from results, for the views exact_bins, sample_bins, sample_fit,
 * convergence and answers. NAN and NO_VERDICT are stored as NULL.
 *
 * The caller holds a write transaction. For each experiment: store_derive_experiment, then for
 * each of its schemes store_derive_scheme, followed by that scheme's rows in any order. */
#ifndef STORE_CATALOGUE_DERIVED_H
#define STORE_CATALOGUE_DERIVED_H

#include "config/config.h"

struct store;

/* A verdict is 1, 0 or this. */
enum { NO_VERDICT = -1 };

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
    bool large_enough;
};

/* Drops what was derived for the experiment before. */
bool store_derive_experiment(struct store *store, const struct config *config,
                             const struct experiment *experiment, struct error *error);

/* `counts` holds the census's count for each bin, or is NULL without a census. */
bool store_derive_scheme(struct store *store, const struct scheme *fixed, const ps_count *counts,
                         struct error *error);

bool store_derive_sample_bin(struct store *store, const struct sample_bin_row *row,
                             struct error *error);
bool store_derive_sample_fit(struct store *store, const struct sample_fit_row *row,
                             struct error *error);
bool store_derive_convergence(struct store *store, const struct convergence_row *row,
                              struct error *error);
bool store_derive_answer(struct store *store, const struct answer_row *row, struct error *error);

/* What the last report found of an experiment's samples, under all of its schemes. */
struct sufficiency {
    int large_enough; /* a verdict; none if the experiment was edited since */
    uint64_t needed;  /* the safe size if they fall short of it, else 0 */
};

bool store_read_sufficiency(struct store *store, const struct config *config,
                            const struct experiment *experiment, struct sufficiency *sufficiency,
                            struct error *error);

#endif
