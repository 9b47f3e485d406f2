/* A ring's preperiod and period, without going round its cycle.
 *
 * A ring is on its cycle just when its entries are all 0 or one other number, and it passes a test
 * of parity. From there a turn is an exclusive or with the neighbour, so 2^j turns are one
 * exclusive or with the entry 2^j places on, and a period is found in a few jumps.
 * docs/methods/diffy.md has the proof. The plain twin is ring_fate. */
#ifndef GAMES_DIFFY_RINGS_CYCLES_H
#define GAMES_DIFFY_RINGS_CYCLES_H

#include "base/stop.h"
#include "games/diffy/rules/range.h"

/* An orbit is a preperiod and a period in one value that sorts by both, or else VALUE_UNKNOWN.
 * Only zero has the period 1. */
static inline int64_t orbit_of(uint64_t preperiod, uint64_t period) {
    return (int64_t)(preperiod << 32 | period);
}

/* Each is VALUE_UNKNOWN for an unknown orbit. A ring that cycles has the length VALUE_NONE. */
int64_t orbit_preperiod(int64_t orbit);
int64_t orbit_period(int64_t orbit);
int64_t orbit_length(int64_t orbit);

enum { ORBIT_CAP_LIMIT = 1000000000, KNOWN_PERIODS = 1 << 16 };

/* A pattern has bit i set where entry i of a ring on its cycle is not 0. */
struct cycle_finder {
    unsigned size;
    uint32_t longest;   /* every period divides it */
    uint32_t prime[10]; /* its prime factors, then 0 */
    struct known_period {
        uint32_t pattern, period; /* period 0 for an empty place */
    } known[KNOWN_PERIODS];
};

/* `finder` starts as zero. */
void cycle_finder_start(struct cycle_finder *finder, unsigned size);

/* Works the period out, and remembers it. */
uint32_t cycle_learn_period(struct cycle_finder *finder, uint32_t pattern);

static inline uint32_t cycle_period(struct cycle_finder *finder, uint32_t pattern) {
    struct known_period known = finder->known[pattern % KNOWN_PERIODS];
    return known.pattern == pattern && known.period != 0 ? known.period
                                                         : cycle_learn_period(finder, pattern);
}

/* Unknown if the preperiod is above `cap`, or if told to stop. */
int64_t ring_orbit(struct cycle_finder *finder, const struct short_ring *start, uint64_t cap,
                   const atomic_bool *stop);

/* The same, by waiting for a repeat. */
int64_t ring_orbit_plain(const struct cycle_finder *finder, const struct short_ring *start,
                         uint64_t cap);

/* The longest period that a ring of this size can have. */
uint32_t ring_longest_period(unsigned size);

#endif
