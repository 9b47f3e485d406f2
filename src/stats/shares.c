/* Shares of a census, and the exact edges of a tolerance around them. */
#include "stats/shares.h"

#include <math.h>

#include "base/ratio.h"
#include "base/util.h"

/* A tolerance is a whole number of these parts of 1. */
#define PARTS UINT64_C(1000000000000000)

bool shares_init(struct shares *shares, const ps_count *census, size_t bins) {
    if (bins > PS_MAX_BINS)
        return false;
    shares->bins = bins;
    shares->total = 0;
    shares->filled = 0;
    for (size_t i = 0; i < bins; i++)
        if (__builtin_add_overflow(shares->total, census[i], &shares->total))
            return false;
    if (shares->total == 0)
        return false;
    for (size_t i = 0; i < bins; i++) {
        shares->count[i] = census[i];
        shares->share[i] = ratio_of(census[i], shares->total);
        shares->rest[i] = (double)(shares->total - census[i]) / (double)shares->total;
        if (census[i] == 0)
            continue;
        size_t place = shares->filled++;
        for (; place > 0 && census[shares->rank[place - 1]] > census[i]; place--)
            shares->rank[place] = shares->rank[place - 1];
        shares->rank[place] = i;
    }
    return true;
}

struct window shares_window_plain(const struct shares *shares, size_t bin, uint64_t size,
                                  double tolerance) {
    struct quotient centre = ratio_scale((ps_count)size * PARTS, shares->count[bin], shares->total);
    ps_count ceiling = centre.floor + centre.rounded;
    ps_count reach = (ps_count)size * (uint64_t)llround(tolerance * (double)PARTS);
    ps_count low = ceiling > reach ? (ceiling - reach + PARTS - 1) / PARTS : 0;
    return (struct window){(int64_t)low, (int64_t)MIN((centre.floor + reach) / PARTS, size)};
}

static bool is_near_whole(double value, double doubt) {
    double fraction = fabs(value - (double)(int64_t)value);
    return fraction <= doubt || fraction >= 1 - doubt;
}

/* Doubles decide, unless an edge is too near a whole number for them. */
struct window shares_window(const struct shares *shares, size_t bin, uint64_t size,
                            double tolerance) {
    double n = (double)size;
    double low = n * (shares->share[bin] - tolerance);
    double high = n * (shares->share[bin] + tolerance);
    double doubt = n * 4e-15;
    if (is_near_whole(low, doubt) || is_near_whole(high, doubt))
        return shares_window_plain(shares, bin, size, tolerance);
    return (struct window){low > 0 ? (int64_t)low + 1 : 0, MIN((int64_t)high, (int64_t)size)};
}

bool shares_windows(const struct shares *shares, uint64_t size, double tolerance,
                    struct window *windows) {
    for (size_t i = 0; i < shares->bins; i++)
        windows[i] = shares_window(shares, i, size, tolerance);
    return windows_possible(shares, size, windows);
}

bool windows_possible(const struct shares *shares, uint64_t size, const struct window *windows) {
    struct window sum = {0, 0};
    for (size_t i = 0; i < shares->filled; i++) {
        struct window window = windows[shares->rank[i]];
        if (window.low > window.high)
            return false;
        sum.low += window.low;
        sum.high += window.high;
    }
    return window_holds(sum, (int64_t)size);
}
