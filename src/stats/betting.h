/* Limits for the mean of values that lie between two known bounds. They hold at least as often as
 * they say, whatever the shape of the values. docs/methods/proofs.md has the proof. */
#ifndef STATS_BETTING_H
#define STATS_BETTING_H

#include "puzzlestat/stats.h"

/* A value, and how many draws have it. */
struct mass {
    double value, count;
};

/* Independent draws. Those that are known to have no value are left out. */
struct bounded_sample {
    const struct mass *mass; /* in any order, though rising or falling is fastest */
    size_t size;
    double unknown;     /* further draws, each of which may have any value or none */
    double least, most; /* known before the draws; no value lies outside them */
};

/* For a number of draws that was fixed beforehand. The limits miss the mean with at most the chance
 * `risk`. With no draws they are the bounds. */
struct ps_interval mean_limits(const struct bounded_sample *sample, double risk);

/* For a sample that grows: `risk` is the chance that the limits miss at any size at all. They come
 * within `goal` of the mean about as soon as any such limits can. The goal is fixed beforehand, and
 * is 0 if there is none. */
struct ps_interval mean_limits_anytime(const struct bounded_sample *sample, double risk,
                                       double goal);

#endif
