/* What ps_plan would take, without running it. */
#ifndef STATS_SAMPLE_SIZE_H
#define STATS_SAMPLE_SIZE_H

#include "stats/shares.h"

struct plan_effort {
    uint64_t size;    /* a little above the safe one */
    double work;      /* in frequencies of one bin */
    unsigned chances; /* calls of ps_chance_within near that size, or their like */
};

struct plan_effort plan_effort(const struct shares *shares, double tolerance, double confidence);

#endif
