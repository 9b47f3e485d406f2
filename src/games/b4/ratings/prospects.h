/* What lies ahead of a list of lines, given that the next swipe is along them. */
#ifndef GAMES_B4_RATINGS_PROSPECTS_H
#define GAMES_B4_RATINGS_PROSPECTS_H

#include <stdint.h>

/* Counts stick at their limits, and a search on positions must then take over. */
enum { TOO_FAR = 254, NEVER = 255, TOO_MANY_SOLUTIONS = UINT16_MAX };

struct b4_prospects {
    double luck;
    uint16_t solutions;
    uint8_t length, first_trap; /* in moves, or TOO_FAR, or NEVER */
};

/* The prospects of leaving a chain by each of its two ends, packed tightly. */
struct b4_exits {
    double luck[2];
    uint16_t solutions[2];
    uint8_t length[2], first_trap[2];
};

static inline struct b4_prospects b4_exit(const struct b4_exits *exits, int end) {
    return (struct b4_prospects){exits->luck[end], exits->solutions[end], exits->length[end],
                                 exits->first_trap[end]};
}

static inline struct b4_exits b4_exits_of(struct b4_prospects a, struct b4_prospects b) {
    return (struct b4_exits){{a.luck, b.luck},
                             {a.solutions, b.solutions},
                             {a.length, b.length},
                             {a.first_trap, b.first_trap}};
}

#endif
