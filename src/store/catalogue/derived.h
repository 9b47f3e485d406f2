/* Saving what the analysis derives from results, for the views exact_bins, sample_bins, sample_fit,
 * convergence and answers. NAN and NO_VERDICT are stored as NULL.
 *
 * The caller holds a write transaction. Definitions and schemes are given by their ids. */
#ifndef STORE_CATALOGUE_DERIVED_H
#define STORE_CATALOGUE_DERIVED_H

#include "model/experiment.h"
#include "store/store.h"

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
bool store_clear_derived(struct store *store, int64_t definition, struct error *error);

/* Drops what was derived from a source, in every config. Its failure is sticky. */
void derived_forget_source(struct store *store, int64_t source);

/* `counts` holds the census's count for each bin, or is NULL without a census. */
bool store_put_scheme(struct store *store, int64_t definition, const char *measure,
                      const struct scheme *fixed, const ps_count *counts, int64_t *scheme,
                      struct error *error);

bool store_put_sample_bin(struct store *store, int64_t scheme, const struct sample_bin_row *row,
                          struct error *error);
bool store_put_sample_fit(struct store *store, int64_t scheme, const struct sample_fit_row *row,
                          struct error *error);
bool store_put_convergence(struct store *store, int64_t scheme, const struct convergence_row *row,
                           struct error *error);
bool store_put_answer(struct store *store, int64_t scheme, const struct answer_row *row,
                      struct error *error);

/* What the last report found of an experiment's samples, under all of its schemes. */
struct sufficiency {
    int large_enough; /* a verdict; none if nothing is derived */
    uint64_t needed;  /* the safe size if they fall short of it, else 0 */
};

bool store_read_sufficiency(struct store *store, int64_t definition,
                            struct sufficiency *sufficiency, struct error *error);

#endif
