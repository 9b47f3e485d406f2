/* docs/methods/proofs.md has the proofs. Which test is used depends on the census and the size
 * alone, never on the counts. */
#include "stats/judge.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "base/util.h"
#include "stats/distributions.h"
#include "stats/fit.h"

/* Statistics this near are a tie, however they were rounded. */
#define TIE 1e-9

static void sum_cells(struct judge *judge, size_t count) {
    const struct shares *shares = judge->shares;
    struct cells *cells = &judge->law.cells;
    *cells = (struct cells){.size = cells->size, .count = count};
    for (size_t i = 0; i < shares->filled; i++) {
        size_t bin = shares->rank[i];
        cells->expected[judge->cell_of[bin]] += shares->share[bin] * (double)cells->size;
    }
    for (size_t cell = count - 1; cell > 0; cell--)
        cells->later[cell - 1] = cells->later[cell] + cells->expected[cell];
    judge->exact = count >= 2 && multinomial_is_small(cells);
}

/* Thin bins are pooled only where the law is too large without. */
void judge_init(struct judge *judge, const struct shares *shares, uint64_t size) {
    *judge = (struct judge){.shares = shares, .law.cells.size = size};
    for (size_t i = 0; i < shares->filled; i++)
        judge->cell_of[shares->rank[i]] = i;
    sum_cells(judge, shares->filled);
    if (judge->exact)
        return;
    struct fit_model pooled;
    fit_model_init(&pooled, shares, size, PS_MAX_TOLERANCE, FIT_G);
    if (pooled.pools < 2)
        return;
    for (size_t i = 0; i < shares->filled; i++)
        judge->cell_of[shares->rank[i]] = pooled.pool_of[shares->rank[i]];
    sum_cells(judge, pooled.pools);
}

static struct window sum_windows(const struct window *windows, size_t count) {
    struct window sum = {0};
    for (size_t i = 0; i < count; i++) {
        sum.low += windows[i].low;
        sum.high += windows[i].high;
    }
    return sum;
}

/* Of a part of the windows whose sum is `all`. */
static struct window narrowed(struct window part, struct window all, uint64_t size) {
    return (struct window){MAX(part.low, (int64_t)size - (all.high - part.high)),
                           MIN(part.high, (int64_t)size - (all.low - part.low))};
}

bool windows_narrow(struct window *windows, size_t count, uint64_t size) {
    struct window all = sum_windows(windows, count);
    for (size_t i = 0; i < count; i++)
        if (windows[i].low > windows[i].high)
            return false;
    if (!window_holds(all, (int64_t)size))
        return false;
    for (size_t i = 0; i < count; i++)
        windows[i] = narrowed(windows[i], all, size);
    return true;
}

static struct judgement judge_exactly(struct multinomial *law, const struct window *counts) {
    double least = 0;
    double most = 0;
    for (size_t cell = 0; cell < law->cells.count; cell++) {
        double mean = law->cells.expected[cell];
        double low = (double)counts[cell].low;
        double high = (double)counts[cell].high;
        double nearest = fmin(fmax(mean, low), high);
        least += 2 * deviance(nearest, mean, nearest - mean);
        most += 2 * fmax(deviance(low, mean, low - mean), deviance(high, mean, high - mean));
    }
    /* The longest walks are spared, as their answer is all but 1. */
    bool is_far = most > chi_square_critical(1e-6, (double)law->cells.count - 1);
    double p_far = multinomial_tail(law, least - TIE);
    return (struct judgement){p_far, is_far ? 1 : 1 - multinomial_tail(law, most + TIE)};
}

static double normal_score(struct tails tails) {
    return tails.below < tails.above ? gsl_cdf_ugaussian_Pinv(tails.below)
                                     : gsl_cdf_ugaussian_Qinv(tails.above);
}

/* Each cell's count, given the draws left, covers a stretch of its binomial's distribution
 * function. A random point in each stretch would give independent normal scores, and so exactly a
 * chi-square. The stretches' ends bound it on both sides. */
static struct judgement judge_by_bounds(const struct cells *cells, const struct window *counts) {
    struct window all = sum_windows(counts, cells->count);
    struct window later = all;
    double least = 0;
    double most = 0;
    for (size_t cell = 0; cell + 1 < cells->count; cell++) {
        struct window own = counts[cell];
        later = (struct window){later.low - own.low, later.high - own.high};
        struct window rest = narrowed(later, all, cells->size);
        double both = cells->expected[cell] + cells->later[cell];
        double p = cells->expected[cell] / both;
        double q = cells->later[cell] / both;
        double low = normal_score(binomial_tails(own.low - 1, own.low + rest.high, p, q));
        double high = normal_score(binomial_tails(own.high, own.high + rest.low, p, q));
        double nearest = fmin(fmax(0, low), high);
        least += nearest * nearest;
        most += fmax(low * low, high * high);
    }
    double degrees = (double)cells->count - 1;
    return (struct judgement){chi_square_tails(least, degrees).above,
                              chi_square_tails(most, degrees).below};
}

/* False if every sample that the windows allow has a member in an empty bin. */
static bool gather_cells(const struct judge *judge, const struct window *counts,
                         struct window *in_cell) {
    for (size_t bin = 0; bin < judge->shares->bins; bin++) {
        if (judge->shares->count[bin] > 0) {
            in_cell[judge->cell_of[bin]].low += counts[bin].low;
            in_cell[judge->cell_of[bin]].high += counts[bin].high;
        } else if (counts[bin].low > 0) {
            return false;
        }
    }
    return windows_narrow(in_cell, judge->law.cells.count, judge->law.cells.size);
}

struct judgement judge_sample(struct judge *judge, const struct window *counts) {
    struct window in_cell[PS_MAX_BINS] = {0};
    if (!gather_cells(judge, counts, in_cell))
        return (struct judgement){.p_far = 0, .p_close = 1};
    if (judge->law.cells.count < 2)
        return (struct judgement){.p_far = 1, .p_close = 1};
    return judge->exact ? judge_exactly(&judge->law, in_cell)
                        : judge_by_bounds(&judge->law.cells, in_cell);
}

void judge_free(struct judge *judge) {
    multinomial_free(&judge->law);
}

double judge_level(double confidence, size_t samples) {
    return risk_of(confidence) / (2 * (double)samples);
}

enum fit_verdict judge_verdict(struct judgement judgement, double level) {
    if (judgement.p_far <= level)
        return VERDICT_TOO_FAR;
    return judgement.p_close <= level ? VERDICT_TOO_CLOSE : VERDICT_FITS;
}
