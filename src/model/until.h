/* A sample that grows until its bins are known well enough. Its batches are the experiment's sizes,
 * with one replicate each, and `size_count` says how many of them are wanted so far. */
#ifndef MODEL_UNTIL_H
#define MODEL_UNTIL_H

#include "model/bins/bins.h"
#include "stats/looks.h"

/* A bin of one of the experiment's schemes. Every such bin gets intervals. */
struct watched_bin {
    size_t measurement, scheme; /* indexes */
    const char *scheme_name;
    struct bin bin;
    bool in_goal; /* the sampling waits for it */
};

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

struct until {
    struct looks looks;
    struct watched_bin *bin; /* scheme by scheme; at most BIN_LIMIT */
    size_t bin_count;
    uint64_t listed_draws;          /* batches that end within this many may have rows */
    struct until_progress progress; /* set from the database */
    size_t round;                   /* likewise: the size_count that it was last told of, or 0 */
};

static inline uint64_t until_draws(const struct until *until) {
    return until->progress.looks > 0 ? until->looks.draws[until->progress.looks - 1] : 0;
}

#endif
