/* Comparing figures that different machines worked out. */
#ifndef BASE_ROUNDING_H
#define BASE_ROUNDING_H

#include <math.h>
#include <stdbool.h>

/* Mathematical libraries differ in their last bits, and a sum that cancels magnifies that. */
static inline bool same_but_for_rounding(double a, double b) {
    if (!isfinite(a) || !isfinite(b))
        return a == b || (isnan(a) && isnan(b));
    return fabs(a - b) <= 1e-10 * fabs(a) + 1e-12;
}

#endif
