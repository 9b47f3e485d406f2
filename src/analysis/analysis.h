/* One measure's results set against the truth. It is handed histograms and returns values, so it
 * serves every game, with a database or without. */
#ifndef ANALYSIS_ANALYSIS_H
#define ANALYSIS_ANALYSIS_H

#include <stdatomic.h>

#include "analysis/estimate.h"
#include "analysis/history.h"
#include "analysis/memo.h"
#include "analysis/progress.h"
#include "base/hash.h"
#include "model/generator.h"
#include "stats/convergence.h"
#include "stats/methods.h"
#include "stats/uniformity.h"

enum { STACK_LIMIT = 100 };

/* Where the stamp of anything derived starts. Another version may work it out differently. */
#define STAMP_START hash_string(HASH_START, PUZZLESTAT_VERSION)

/* One bin of one sample. */
struct sample_bin {
    uint64_t replicate, count;
    struct ps_interval interval;
    int covered; /* a verdict */
};

/* One bin over the replicates of one size. */
struct bin_analysis {
    struct sample_bin first; /* in the first finished replicate */
    struct moments share;
    uint64_t covered; /* replicates */
};

/* What the method's confidence is a promise about: each bin that is not empty, on average, or all
 * bins at once for a simultaneous method. An empty bin is always covered, and would flatter it. */
struct coverage {
    double observed, error, exact;
    double width; /* of the intervals of the bins that are not empty, on average */
};

/* The finished replicates of one size under one scheme. What needs a census is NAN without one. */
struct size_analysis {
    uint64_t size;
    struct convergence_figures figures;
    double exact_coverage; /* the counterpart of figures.coverage */
    struct coverage coverage;
    struct ps_chance chance; /* that every bin is within the tolerance */
    struct uniformity_result uniformity;
    bool flagged; /* allowing for all the other checks in the config */
    struct fit first_fit;
    struct bin_analysis *bins;
    struct sample_bin stack[STACK_LIMIT]; /* the focus bin in the first replicates */
};

struct scheme_analysis {
    struct scheme fixed;
    ps_count counts[BIN_LIMIT];  /* of the analysis's `histogram` */
    struct shares shares;        /* of those counts */
    size_t focus;                /* the bin whose share is nearest a half: the hardest one */
    struct size_analysis *sizes; /* those with a finished replicate, ascending */
    size_t size_count;
    struct history history;
    /* Without a census, `safe` is Thompson's size, `first` is 0 and nothing is exact. With too many
     * unknowns no size is safe, and both are 0. */
    struct ps_plan plan;
    ps_count drawn; /* the largest size; without a census all samples, as the shares pool them */
    struct verdict verdict;
};

/* Set the first group, and call analysis_prepare. */
struct analysis {
    const struct experiment *experiment;
    const struct measurement *measurement;
    const struct statistics *statistics;
    uint64_t checks;                 /* of the generator, in the whole study: see analysis_checks */
    struct theory_memo *memo;        /* shared by a config's analyses; may be NULL */
    const struct progress *progress; /* may be NULL where there is no database */
    uint64_t highest_cap;            /* that any of the results were played under; 0 if not known */
    bool exact;                      /* the census is finished */
    struct tally tally;              /* the census, or else all finished samples pooled; owned */
    struct pooled_counts samples; /* set its histogram, which is owned, to all finished samples */
    struct stored_members stored; /* of those in the tally; only for a report's first measure */

    const struct measure *measure;
    const struct stopping_history *stopping; /* NULL without `until` */
    const struct ps_method *method;
    struct histogram histogram; /* that tally, flat */
    ps_count total;             /* members in it; 0 when there are no results */
    /* How far a sample may be from the known shares. Unknowns may all belong in any one bin, so
     * their share comes off the config's tolerance, unless too_many_unknowns. */
    double tolerance;
    /* Why its generator cannot stand in for a census; else empty. */
    char rng_warning[RNG_WARNING_TEXT];
};

/* Call analysis_free after a failure too. */
bool analysis_prepare(struct analysis *analysis, struct error *error);
void analysis_free(struct analysis *analysis);

/* The census if it is finished, or else all samples together. The histogram is borrowed. */
struct pooled_counts analysis_counts(const struct analysis *analysis);

/* From those counts, at the config's confidence. */
struct estimate analysis_estimate(const struct analysis *analysis, struct quantity quantity);

/* From all samples together, even where there is a census. */
struct estimate analysis_estimate_samples(const struct analysis *analysis,
                                          struct quantity quantity);

/* Fixes the bins and counts the results, of which there are some. NULL after a failure. Samples
 * come next, as analysis/replicates.h says, and then scheme_analysis_conclude. */
struct scheme_analysis *scheme_analysis_new(const struct analysis *analysis,
                                            const struct scheme *scheme, struct error *error);

/* Finds the safe size, and the draws to set against it. */
bool scheme_analysis_conclude(struct scheme_analysis *scheme, const struct analysis *analysis,
                              const atomic_bool *stop, struct error *error);
void scheme_analysis_free(struct scheme_analysis *scheme);

static inline bool is_first_measure(const struct analysis *analysis) {
    return analysis->measurement == analysis->experiment->measurement;
}

/* How many of the experiment's sizes count. With `until`, none beyond the last look does. */
static inline size_t analysis_size_count(const struct analysis *analysis) {
    const struct progress *progress = analysis->progress;
    return progress->stopping ? progress->stopping->progress.looks : progress->wanted.size_count;
}

/* Whether unknown outcomes alone could put a share further from the truth than the tolerance. */
bool too_many_unknowns(const struct analysis *analysis);

/* What is known of the scheme's counts: `spare`, which is zero, if the analysis has no memo. */
struct known_theory *known_theory_of(const struct analysis *analysis,
                                     const struct scheme_analysis *scheme,
                                     struct known_theory *spare);

/* 0 without samples. */
uint64_t largest_size(const struct scheme_analysis *scheme);

/* How many checks of the generator these experiments call for. */
uint64_t analysis_checks(const struct experiment *experiments, size_t count);

/* Fails with STATUS_TRY_AGAIN once *stop is set. */
bool analysis_may_continue(const atomic_bool *stop, struct error *error);

/* A mean coverage over all bins, as the mean over those that are not empty. */
double coverage_of_filled(const struct shares *shares, double coverage);

/* The exact part of a struct coverage, for any method. NAN where it cannot be worked out. */
bool method_coverage(const struct ps_method *method, const struct shares *shares, uint64_t size,
                     double confidence, double *coverage, struct error *error);

#endif
