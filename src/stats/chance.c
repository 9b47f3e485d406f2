/* The chance that every bin is within a tolerance, at one size. */
#include "stats/chance.h"

#include <math.h>

#include "stats/distributions.h"
#include "stats/spectrum.h"

/* The most points to transform for one chance, over all bins. */
enum { POINT_LIMIT = 1 << 22 };

/* Leaving out less than this part of a chance changes nothing in a double. */
#define NEGLIGIBLE_PART 1e-16

/* Nor does this part of the chance of a hit change the ten digits that a chart's file has. */
#define UNSEEN_PART 1e-12

/* A chance of a hit below this is lost in the rounding of the chance of a miss. */
#define ROUNDING_NOISE 1e-13

/* Watches the bins whose own chance of a miss matters beside the others'. `spare` is a part of
 * the chance of a hit that may be lost too, taken as if the bins were independent. */
static void choose_bins(const struct shares *shares, uint64_t size, const struct window *windows,
                        double spare, struct block *block) {
    double alone[PS_MAX_BINS];
    double worst = 0;
    double hit = 1;
    for (size_t i = 0; i < shares->filled; i++) {
        size_t bin = shares->rank[i];
        alone[i] = binomial_outside(windows[bin].low, windows[bin].high, size, shares->share[bin],
                                    shares->rest[bin]);
        worst = fmax(worst, alone[i]);
        hit *= 1 - alone[i];
    }
    *block = (struct block){.first = size, .last = size};
    block->accuracy = fmax(NEGLIGIBLE_PART * fmax(worst, 1 - PS_MAX_CONFIDENCE), spare * hit);
    for (size_t i = 0; i < shares->filled; i++)
        if (alone[i] > block->accuracy) {
            block->bin[block->watched] = shares->rank[i];
            block->inner[block->watched++] = windows[shares->rank[i]];
        }
}

static enum ps_stats_status find_miss(const struct shares *shares, uint64_t size,
                                      const struct window *windows, double spare, double *miss) {
    *miss = 1;
    if (!windows_possible(shares, size, windows))
        return PS_STATS_OK;
    if (shares->filled == 2) {
        *miss = pair_miss(shares, shares->rank, size, windows);
        return PS_STATS_OK;
    }
    struct block block;
    choose_bins(shares, size, windows, spare, &block);
    if (block.watched > 1 && block.watched * spectrum_period(size) > POINT_LIMIT) {
        *miss = NAN;
        return PS_STATS_OK;
    }
    struct spectrum spectrum = {0};
    bool opened = spectrum_open(&spectrum, shares, &block);
    if (opened) {
        double sum = spectrum_miss(&spectrum, size, windows);
        *miss = sum > 1 - ROUNDING_NOISE ? 1 : fmax(sum, 0);
    }
    spectrum_free(&spectrum);
    return opened ? PS_STATS_OK : PS_STATS_NO_MEMORY;
}

enum ps_stats_status miss_windows(const struct shares *shares, uint64_t size,
                                  const struct window *windows, double *miss) {
    return find_miss(shares, size, windows, 0, miss);
}

/* In the normal limit the chance depends on size * tolerance^2 alone, so a sample that is too large
 * is stood in for by a smaller one with a wider tolerance. */
static enum ps_stats_status find_any_miss(const struct shares *shares, uint64_t size,
                                          double tolerance, double spare, struct ps_chance *miss) {
    struct window windows[PS_MAX_BINS];
    for (miss->exact = true;; miss->exact = false) {
        shares_windows(shares, size, tolerance, windows);
        enum ps_stats_status status = find_miss(shares, size, windows, spare, &miss->value);
        if (status != PS_STATS_OK || !isnan(miss->value))
            return status;
        size /= 4;
        tolerance *= 2;
    }
}

enum ps_stats_status miss_tolerance(const struct shares *shares, uint64_t size, double tolerance,
                                    struct ps_chance *miss) {
    return find_any_miss(shares, size, tolerance, 0, miss);
}

double chance_hedged(const struct shares *shares, uint64_t size, double tolerance, double chance) {
    struct window windows[PS_MAX_BINS];
    if (!shares_windows(shares, size, tolerance, windows))
        return 0;
    bool may_miss = false;
    for (size_t i = 0; shares->filled > 1 && i < shares->filled; i++) {
        struct window window = windows[shares->rank[i]];
        may_miss |= !window_holds(window, 0) || !window_holds(window, (int64_t)size);
    }
    return may_miss ? fmax(ROUNDING_NOISE, fmin(chance, 1 - ROUNDING_NOISE)) : 1;
}

static enum ps_stats_status find_chance(const ps_count *census, size_t bins, uint64_t size,
                                        double tolerance, double spare, struct ps_chance *chance) {
    struct shares shares;
    if (size < 1 || size > PS_MAX_SAMPLE || !tolerance_in_domain(tolerance) ||
        !shares_init(&shares, census, bins))
        return PS_STATS_DOMAIN;
    struct ps_chance miss;
    enum ps_stats_status status = find_any_miss(&shares, size, tolerance, spare, &miss);
    if (status == PS_STATS_OK)
        *chance = (struct ps_chance){1 - miss.value, miss.exact};
    return status;
}

enum ps_stats_status ps_chance_within(const ps_count *census, size_t bins, uint64_t size,
                                      double tolerance, struct ps_chance *chance) {
    return find_chance(census, bins, size, tolerance, 0, chance);
}

enum ps_stats_status chance_to_chart(const ps_count *census, size_t bins, uint64_t size,
                                     double tolerance, struct ps_chance *chance) {
    return find_chance(census, bins, size, tolerance, UNSEEN_PART, chance);
}
