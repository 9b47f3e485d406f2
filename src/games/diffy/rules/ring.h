/* Rings of any size (Ducci sequences). Unless the size is a power of two, they may cycle. */
#ifndef GAMES_DIFFY_RULES_RING_H
#define GAMES_DIFFY_RULES_RING_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { RING_LIMIT = 4096 };

struct ring {
    size_t size; /* 2 to RING_LIMIT */
    uint64_t entry[RING_LIMIT];
};

struct fate {
    enum { FATE_ZERO, FATE_CYCLE, FATE_UNKNOWN } kind;
    uint64_t turns;  /* to zero, to the start of the cycle, or to the cap */
    uint64_t period; /* of the cycle; otherwise 0 */
};

/* Reads "2 3 5 1", "2,3,5,1", "(2, 3, 5, 1)", "[2; 3; 5; 1]" or, for digits, "2351". */
bool ring_parse(const char *text, struct ring *ring, struct error *error);

void ring_turn(struct ring *ring);

/* Looks for zero or a repeat in the first `cap` turns, in constant memory. A cycle is sure to be
 * found if its start and period add up to at most a third of the cap. */
struct fate ring_fate(const struct ring *start, uint64_t cap);

#endif
