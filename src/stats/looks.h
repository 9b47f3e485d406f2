/* Limits for a share that hold at every look at a growing sample.
 *
 * Draws come in batches that grow by about a tenth, and limits are worked out only at the end of a
 * batch, a *look*. Every look gets Clopper-Pearson limits with a small part of the risk. Most of
 * the risk goes to limits that are aimed at the goal. The parts add up to at most the whole, so all
 * the limits hold together, whichever look the sampling stops at. docs/methods/proofs.md has the
 * proof. */
#ifndef STATS_LOOKS_H
#define STATS_LOOKS_H

#include "puzzlestat/stats.h"

/* Enough batches for PS_MAX_SAMPLE draws. */
enum { LOOK_LIMIT = 217, FIRST_BATCH = 100 };

struct looks {
    size_t count;               /* those within max_draws */
    size_t possible;            /* those within PS_MAX_SAMPLE, which the arrays hold */
    uint64_t batch[LOOK_LIMIT]; /* ascending, no repeats */
    uint64_t draws[LOOK_LIMIT]; /* up to the end of each batch */
};

/* The looks are the same whatever `max_draws` is. `odd_look` is 0, or else the draws at a look that
 * version 0.2 took, which stretched its last batch to reach max_draws. */
void looks_plan(struct looks *looks, uint64_t max_draws, uint64_t odd_look);

/* How many looks have at most so many draws. */
size_t looks_within(const struct looks *looks, uint64_t draws);

/* What is to be known of a quantity. Each is 0 unless it is asked for. */
struct goal {
    double tolerance; /* the largest distance from the estimate to its limits */
    double relative;  /* instead, that distance as a share of the estimate */
    double below;     /* a bound that the quantity may be shown to lie below, or else above */
};

static inline bool goal_is_set(struct goal goal) {
    return goal.tolerance > 0 || goal.relative > 0 || goal.below > 0;
}

/* Whether an estimate with these limits meets the goal. Never, if a limit is NAN. */
bool goal_is_met(struct goal goal, double value, struct ps_interval limits);

enum { HIT_STEPS = 3 };

/* How the risk of one bin is spent. */
struct look_risks {
    double each;         /* at any look but the sure one */
    uint64_t sure_draws; /* the first look that meets a tolerance whatever the share; 0 if none */
    double sure;         /* at that look */

    /* The rest is only for the bins of the goal. */
    struct hit_step {
        double hits;     /* from this count on; 0 if the goal is not relative */
        double relative; /* the limits lie within this share of the estimate */
    } step[HIT_STEPS];
    double below; /* for an upper limit that falls fast while there are few hits */
};

/* Shares `risk` out among `bins` bins, of which `waited_for` have the goal. */
struct look_risks look_risks_plan(const struct looks *looks, struct goal goal, double risk,
                                  size_t bins, size_t waited_for);

/* The same, evenly over all bins and looks, as version 0.2 did for a relative goal. */
struct look_risks look_risks_even(double risk, size_t bins);

/* What is known of one bin at one look. Unknown members may all belong in it. */
struct bin_count {
    uint64_t count, unknown, draws;
};

struct ps_interval look_limits(const struct look_risks *risks, struct bin_count bin,
                               bool waited_for);

#endif
