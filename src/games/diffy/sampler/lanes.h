/* Plays the Diffys in Philox words side by side, in 16-bit lanes. */
#ifndef GAMES_DIFFY_SAMPLER_LANES_H
#define GAMES_DIFFY_SAMPLER_LANES_H

#include <stddef.h>
#include <stdint.h>

#include "base/simd.h"

enum {
    DIFFY_LANES = 16,
    LANE_VALUES = 1 << 15,        /* the most values that an entry can take */
    LANE_WORDS = 2 * DIFFY_LANES, /* words come in multiples of this */
    LANE_BATCH = 1536,            /* the most Diffys in one call */
};

/* Fair words, each of `diffys` Diffys with entries below `base`. Words of 0 can fill the gap to a
 * multiple of LANE_WORDS, since their Diffys are never alive. */
struct packed_diffys {
    const uint64_t *words;
    size_t count; /* of words */
    unsigned diffys;
    uint32_t base;
};

/* Adds to alive[t] the number of Diffys that are not zero after t turns. */
void lanes_play(struct packed_diffys packed, uint64_t *alive);

#if SIMD_X86
void lanes_play_avx2(struct packed_diffys packed, uint64_t *alive);
void lanes_play_avx512(struct packed_diffys packed, uint64_t *alive);

/* Likewise in 64-bit lanes, for Diffys given entry by entry, each below 2^63. */
enum { WIDE_LANES = 8 }; /* `count` is a multiple of this */
void wide_lanes_play_avx2(const uint64_t *entries, size_t count, uint64_t *alive);
#endif

#endif
