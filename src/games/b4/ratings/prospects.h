/* What lies ahead of a list of lines, given that the next swipe is along them. */
#ifndef GAMES_B4_RATINGS_PROSPECTS_H
#define GAMES_B4_RATINGS_PROSPECTS_H

#include <stdint.h>

/* Counts stick at their limits, and a search on positions must then take over. */
enum { TOO_FAR = 254, NEVER = 255 };
#define TOO_MANY_SOLUTIONS UINT32_MAX

struct b4_prospects {
    double luck;
    uint32_t solutions;
    uint8_t length, first_trap; /* in moves, or TOO_FAR, or NEVER */
};

#endif
