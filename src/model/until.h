/* What a config asks of a sample that grows until it is enough, and the plan that follows. */
#ifndef MODEL_UNTIL_H
#define MODEL_UNTIL_H

#include "model/bins.h"
#include "stats/looks.h"

/* A quantity that gets limits at every look: the share of a bin, or the mean of a measure. The
 * limits of all of them hold together. The sampling waits only for those that have a goal. */
struct watched {
    const struct measure *measure;
    size_t measurement;      /* the measure's place in the experiment */
    const char *scheme_name; /* the bin's; NULL for a mean */
    struct bin bin;
    struct goal goal; /* not set unless the sampling waits for it */
    int64_t bound;    /* the measure's largest value, where the goal needs it; else NO_BOUND */
};

static inline bool watched_is_mean(const struct watched *watched) {
    return !watched->scheme_name;
}

/* The draws that a sample has used, under whatever goal. The database keeps this, so that an edit
 * of the goal takes none of them out of use. */
struct kept_draws {
    uint64_t draws;
    uint64_t odd_look; /* 0 unless version 0.2 took a look off the plan; see looks_plan */
    struct goal aim;   /* the tolerance or relative width that the bins' limits were aimed at */
    bool is_even;      /* they were not aimed, as for look_risks_even */
};

struct until {
    struct watched *watched; /* the bins of the fixed schemes, in their order; then the means */
    size_t count, bin_count;
    bool has_fitted_bins; /* some scheme is chosen from the results, and so is not watched */
    struct goal bin_goal; /* that of each bin that is waited for */
    double risk;          /* that any of their limits ever misses */
    uint64_t max_draws;
    uint64_t listed_draws; /* batches that end within this many may have rows */

    /* The rest is set by until_plan. */
    struct kept_draws kept; /* sampling does not stop short of them */
    struct looks looks;
    struct look_risks bin_risks;
    double mean_risk; /* of each mean */
};

static inline const struct watched *watched_end(const struct until *until) {
    return until->watched + until->count;
}

void until_plan(struct until *until, struct kept_draws kept);

static inline struct kept_draws no_draws_kept(const struct until *until) {
    return (struct kept_draws){.aim = until->bin_goal};
}

/* The watched bin of a measure with the ends of `bin`, or its mean if `bin` is NULL. NULL if that
 * is not watched. */
const struct watched *until_find(const struct until *until, size_t measurement,
                                 const struct bin *bin);

#endif
