/* Following a sample that grows until its bins are known well enough, a batch at a time. */
#ifndef ANALYSIS_UNTIL_H
#define ANALYSIS_UNTIL_H

#include "model/tally.h"
#include "model/until.h"

enum until_state {
    UNTIL_DRAWING,
    UNTIL_REACHED,
    UNTIL_MAX_DRAWS, /* from here on, there is no verdict */
    UNTIL_UNKNOWNS,  /* too many searches hit their cap for the goal ever to be met */
    UNTIL_GAP,       /* a member fell between the bins, so there will be no report */
};

/* What the batches from the first up to the first unfinished one say. */
struct until_progress {
    enum until_state state;
    size_t looks; /* taken so far */
    /* Unless it is reached: how many looks the goal takes at the soonest, and if the shares stay as
     * they are. More than there are, if max_draws comes first. */
    size_t soonest, expected;
};

/* Every watched bin at every look so far. */
struct until_trail {
    const struct until *until;
    struct until_progress progress;
    int64_t run[LOOK_LIMIT];         /* that finished each batch */
    char started_at[LOOK_LIMIT][24]; /* when that run began; only a report needs these two */
    double seconds;                  /* that the runs so far took */
    struct bin_count count[];        /* look by look, with room for all */
};

/* To be released with free(). */
struct until_trail *until_trail_new(const struct until *until);

/* Adds one measure's tally of the next batch. The sampling has not stopped. */
void until_trail_add(struct until_trail *trail, size_t measurement, const struct tally *tally,
                     int64_t run);

/* Takes the look, once every measure of that batch is in. */
void until_trail_look(struct until_trail *trail);

/* Sets the progress's forecasts, after the last look. */
void until_trail_forecast(struct until_trail *trail);

static inline struct bin_count until_count(const struct until_trail *trail, size_t look,
                                           size_t bin) {
    return trail->count[look * trail->until->bin_count + bin];
}

static inline uint64_t until_draws(const struct until_trail *trail) {
    size_t looks = trail->progress.looks;
    return looks > 0 ? trail->until->looks.draws[looks - 1] : 0;
}

/* Where a scheme's bins start among the watched ones. */
size_t until_first_bin(const struct until *until, size_t measurement, const char *scheme);

/* The draws that the goal takes if the shares stay as they are; 0 if that is beyond max_draws,
 * or the sampling has stopped short of it. */
uint64_t until_expected_draws(const struct until_trail *trail);

/* The goal's bin that is furthest from it at a look. *distance is from its estimate to its further
 * limit, as a share of the estimate if the goal is relative, and INFINITY if that is 0. */
size_t until_worst_bin(const struct until_trail *trail, size_t look, double *distance);

#endif
