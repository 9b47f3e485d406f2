/* The estimator. It turns the counts of a census or of samples, and a risk, into a quantity with
 * its limits. Unless the user names an approximate method, the limits miss the truth with at most
 * that risk, whatever the shape of the values. docs/methods/proofs.md has the proofs.
 *
 * An unknown member may have any value, or none. The estimate leaves it out, and each limit takes
 * the case that is worst for it. So even a census with unknowns has limits that lie apart. */
#ifndef ANALYSIS_ESTIMATE_H
#define ANALYSIS_ESTIMATE_H

#include "model/experiment.h"
#include "model/results.h"
#include "stats/methods.h"

struct quantity {
    enum quantity_kind {
        QUANTITY_SHARE,      /* of all members, those in `bin` */
        QUANTITY_MEAN,       /* of the members that have a value */
        QUANTITY_PERCENTILE, /* the least value that `percent` of those members do not exceed */
    } kind;
    const struct bin *bin;
    uint64_t percent; /* in PERCENT_PARTS */
};

#define SHARE_OF(of_bin) ((struct quantity){QUANTITY_SHARE, .bin = (of_bin)})
#define MEAN_VALUE ((struct quantity){.kind = QUANTITY_MEAN})
#define PERCENTILE_AT(parts) ((struct quantity){QUANTITY_PERCENTILE, .percent = (parts)})

/* The bin of all the members that have a value. For lengths, these are the solvable ones. */
extern const struct bin any_value;

/* One measure of a census, or of independent draws, and how they were come by. */
struct pooled_counts {
    struct histogram histogram;
    bool census;
    int64_t bound;                  /* the largest value possible, or NO_BOUND */
    const struct ps_method *method; /* for one share of a sample of a fixed size, or NULL */
    const struct until *until;      /* set if the number of draws depended on what was drawn */
    size_t measurement;             /* with `until`, the measure's place in the experiment */
};

/* The names of the methods that a user cannot choose. */
#define BY_CENSUS "census"
#define BY_LOOKS "planned-looks"
#define BY_BETTING "betting"

struct estimate {
    double value;                /* NAN if there is none */
    struct ps_interval interval; /* a limit that cannot be known is NAN */
    bool exact;                  /* it is the truth, and both limits equal it */
    bool rounded;                /* it is a mean, and some members' fractions are not known */
    bool paired;                 /* it is a difference, taken member by member */
    const char *method;          /* its name in the views; NULL if there is no interval */
    ps_count total;              /* the members that were counted or drawn */
    ps_count count;              /* those in the bin; for other quantities, those with a value */
    ps_count unknown;            /* those left out that may belong with them */
    /* A percentile and its limits, with the digits that a double would lose. -1 stands for NAN. */
    struct whole_values {
        int64_t value, low, high;
    } whole;
};

/* `counts` may be empty, which gives no value and no limits. */
struct estimate estimate_of(struct quantity quantity, const struct pooled_counts *counts,
                            double risk);

/* The quantity in `counts` less that in `other`. The limits hold however the two depend on each
 * other. `pairs` may be NULL. It has the values of members that both played, and is used if it
 * holds at least half of the smaller. A paired mean is over the members with a value in both. */
struct estimate estimate_difference(struct quantity quantity, const struct pooled_counts *counts,
                                    const struct pooled_counts *other,
                                    const struct value_pairs *pairs, double risk);

/* One side of a difference that is not paired. The other side is a census, or else shares the
 * risk. */
struct estimate estimate_side(struct quantity quantity, const struct pooled_counts *counts,
                              bool against_census, double risk);

/* The limits of a bin by a given rule, where `count` of the draws are in it and `unknown` may be.
 */
struct ps_interval share_limits(struct rule rule, const struct bin *bin, ps_count count,
                                ps_count unknown, ps_count draws);

/* "share", "mean" or "percentile". */
const char *quantity_name(enum quantity_kind kind);

/* How a sentence names the method of an estimate that has one: "Clopper-Pearson". */
const char *estimate_method_title(const struct estimate *estimate);

#endif
