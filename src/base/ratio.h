/* One count as a part of another. */
#ifndef BASE_RATIO_H
#define BASE_RATIO_H

#include "puzzlestat/count.h"

/* Only the whole gives 1, though a double cannot tell it from nearly all of 2^128. */
static inline double ratio_of(ps_count part, ps_count whole) {
    double ratio = (double)part / (double)whole;
    return part < whole && ratio == 1 ? 1 - 0x1p-53 : ratio;
}

struct quotient {
    ps_count floor;
    bool rounded; /* there was a remainder */
};

/* factor * part / whole, exactly, for part <= whole. The product may need 256 bits. */
struct quotient ratio_scale(ps_count factor, ps_count part, ps_count whole);

#endif
