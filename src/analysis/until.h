/* Following a sample that grows until it is enough: the estimates at each look, the test for
 * stopping, and forecasts. It is handed batches, and knows nothing of how they are drawn. */
#ifndef ANALYSIS_UNTIL_H
#define ANALYSIS_UNTIL_H

#include "analysis/estimate.h"
#include "model/histogram.h"

enum until_state {
    UNTIL_DRAWING,
    UNTIL_REACHED,
    UNTIL_MAX_DRAWS, /* this and all below are stops short of the goal */
    UNTIL_UNKNOWNS,  /* too many searches hit their cap for the goal ever to be met */
    UNTIL_GAP,       /* a member fell between the bins, so there will be no report */
    UNTIL_NEVER,     /* the census or the rules show that no sample can meet the goal */
};

/* What the batches from the first up to the first unfinished one say. */
struct until_progress {
    enum until_state state;
    size_t looks; /* taken so far */
    /* Unless it is reached: how many looks the goal takes at the soonest, and if the estimates stay
     * as they are. They may lie beyond max_draws, or be more than are possible. */
    size_t soonest, expected;
};

/* What a sample has shown at each look so far. It is not stored, but rebuilt from the batches. */
struct stopping_history {
    struct until until; /* the experiment's, planned anew with the draws that were kept */
    struct until_progress progress;
    const struct watched *never;           /* one whose goal no sample can meet, or NULL */
    struct histogram drawn[MEASURE_LIMIT]; /* by measurement, in all the batches so far */
    struct estimate *estimate[LOOK_LIMIT]; /* at each look, of all that are watched */
};

/* A bin with a relative goal that lies beyond its measure's largest value, or NULL. */
const struct watched *until_ruled_out(const struct until *until);

struct stopping_history *stopping_history_new(const struct until *until, struct kept_draws kept);

/* Takes NULL. */
void stopping_history_free(struct stopping_history *stopping);

/* Notes any goal that one measure's finished census rules out. */
void stopping_history_check_census(struct stopping_history *stopping, size_t measurement,
                                   const struct histogram *census);

/* Adds one measure's tally of the next batch. The sampling has not stopped. */
bool stopping_history_add(struct stopping_history *stopping, size_t measurement,
                          const struct tally *tally, struct error *error);

/* Takes the look, once every measure of that batch is in. */
void stopping_history_look(struct stopping_history *stopping);

/* An edited goal that the kept draws meet leaves their limits as they were shown. Otherwise this is
 * true, and the batches are to be read again with *kept, which is now aimed at the new goal. */
bool stopping_history_needs_new_aim(const struct stopping_history *stopping,
                                    struct kept_draws *kept);

/* What the database is to keep of it. */
struct kept_draws stopping_history_kept(const struct stopping_history *stopping);

/* Sets the progress's forecasts, after the last look. */
void stopping_history_forecast(struct stopping_history *stopping);

/* How many looks the goal takes if the members are like those of `like`, which has a histogram for
 * each measurement with a goal. It stops counting at max_draws. */
size_t until_looks_needed(const struct until *until, const struct histogram *like);

static inline uint64_t until_draws(const struct stopping_history *stopping) {
    size_t looks = stopping->progress.looks;
    return looks > 0 ? stopping->until.looks.draws[looks - 1] : 0;
}

static inline const struct estimate *until_estimate(const struct stopping_history *stopping,
                                                    size_t look, const struct watched *watched) {
    return &stopping->estimate[look][watched - stopping->until.watched];
}

static inline struct quantity watched_quantity(const struct watched *watched) {
    return watched_is_mean(watched) ? MEAN_VALUE : SHARE_OF(&watched->bin);
}

/* The test for stopping, on the estimates at one look. It takes no account of kept draws. */
enum until_state until_state_at(const struct stopping_history *stopping, size_t look);

/* False if it has no goal. */
bool until_is_met(const struct stopping_history *stopping, size_t look,
                  const struct watched *watched);

/* The draws that the goal takes in all if the estimates stay as they are, whatever max_draws is.
 * It is 0 if that cannot be told, or is beyond any sample. */
uint64_t until_needed_draws(const struct stopping_history *stopping);

/* The same, but 0 if that is beyond max_draws. */
uint64_t until_expected_draws(const struct stopping_history *stopping);

/* The quantity that is furthest from its goal at a look. */
const struct watched *until_furthest(const struct stopping_history *stopping, size_t look);

/* The distance from an estimate to its further limit; INFINITY if it has none. */
double estimate_reach(const struct estimate *estimate);

#endif
