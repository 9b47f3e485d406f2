/* What the database remembers of runs: their log, their pace, and what their reports showed. */
#ifndef MODEL_RUN_H
#define MODEL_RUN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

enum { SHARD_LIMIT = 1000000 };

/* One of `count` equal shares of the work. */
struct shard {
    uint64_t index; /* from 1 */
    uint64_t count;
};

#define WHOLE ((struct shard){.index = 1, .count = 1})

struct run_record {
    int64_t id;
    char started_at[24];  /* 2026-01-31T23:59:59Z */
    char finished_at[24]; /* empty if it never did */
    char status[16];      /* running, done, stopped, interrupted, failed */
    char version[32];
    char message[256]; /* why it failed or stopped */
};

/* How fast one experiment's runs have been. Starts as {0}. */
struct pace {
    double seconds; /* by the clock, with the threads that the runs had */
    double work;    /* done in that time, in the seconds that its game expects of a typical core */
    int64_t run;    /* the last that played any of it */
    uint64_t draws; /* that this run added */
};

static inline bool pace_is_known(const struct pace *pace) {
    return pace->seconds >= 0.1 && pace->work > 0;
}

/* The time that so much work takes at this pace, or else on a typical core. */
static inline double pace_seconds(const struct pace *pace, double work) {
    return pace_is_known(pace) ? work * pace->seconds / pace->work : work;
}

/* What one report showed of a sample with `until`. It is kept as it was worded then. */
struct milestone {
    char date[24];     /* 2026-01-31T23:59:59Z */
    uint64_t goal_key; /* a hash of the goal, the bins and the confidence */
    char goal[400];    /* those three in words */
    uint64_t draws;
    char reach[64]; /* how closely the goal's quantities were known: "12.5%" */
};

/* Sets of shards, written as ranges. */

/* Appends "2,5-7", where flags[0] stands for 1. */
void shard_set_ranges(struct text *text, const bool *flags, uint64_t count, const char *separator);

/* Appends "shard 2 of 8" or "shards 2, 5-7 of 8". */
void shard_set_name(struct text *text, const bool *flags, uint64_t count);

/* How many flags are set. */
uint64_t shard_set_count(const bool *flags, uint64_t count);

#endif
