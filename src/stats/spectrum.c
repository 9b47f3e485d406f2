/* A multinomial sample of n is a set of independent Poisson counts, given that their sum is n
 * (Levin, 1981). So the chance of a miss is one coefficient of a convolution, which is a product of
 * Fourier transforms. Three things make that quick and accurate:
 *
 * - The Poisson means need not sum to n. One set serves a block of sizes, and from one size to the
 *   next only a count or two crosses the edge of a window.
 * - High frequencies add almost nothing. They are dropped as far as a proved bound allows, and so
 *   are the far ends of the tails. The period is no longer than the accuracy needs.
 * - It sums the misses, not the hits, so a chance of 10^-9 keeps its digits. The largest bin's own
 *   misses come from the binomial law, since its Poisson count can be far more spread than it is.
 */
#include "stats/spectrum.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/ratio.h"
#include "base/util.h"
#include "stats/distributions.h"
#include "stats/fourier.h"
#include "stats/waves.h"

/* Two bins ------------------------------------------------------------------------------------- */

/* Given what the other bins hold, a pair splits the rest binomially. */

/* A binomial law at one count, kept up as trials are added. */
struct edge {
    int64_t count;
    double p, q;
    double mass;        /* at the count */
    struct tails tails; /* up to it, and above it */
};

static struct edge edge_at(int64_t count, int64_t trials, double p, double q) {
    double mass = count >= 0 && count <= trials ? binomial_mass(count, trials, p, q) : 0;
    return (struct edge){count, p, q, mass, binomial_tails(count, trials, p, q)};
}

/* From trials - 1 to `trials`. A mass that was too small for a double has to start afresh. */
static void add_trial(struct edge *edge, int64_t trials) {
    if (edge->count >= 0 && edge->count <= trials && edge->mass < 1e-300) {
        *edge = edge_at(edge->count, trials, edge->p, edge->q);
    } else if (edge->mass > 0) {
        edge->tails.below -= edge->p * edge->mass;
        edge->tails.above += edge->p * edge->mass;
        edge->mass *= edge->q * (double)trials / (double)(trials - edge->count);
    }
}

/* The counts of the other bins that the sum runs over. By Bernstein's inequality, those beyond
 * either end have a chance below e^-60. */
static struct window pair_others(const struct shares *shares, const size_t pair[2], uint64_t size) {
    ps_count others = shares->total - shares->count[pair[0]] - shares->count[pair[1]];
    double mean = (double)size * ratio_of(others, shares->total);
    double reach = others == 0 ? 0 : 20 + sqrt(400 + 120 * mean);
    return (struct window){(int64_t)fmax(mean - reach, 0),
                           (int64_t)fmin(mean + reach, (double)size)};
}

double pair_miss(const struct shares *shares, const size_t pair[2], uint64_t size,
                 const struct window *windows) {
    ps_count both = shares->count[pair[0]] + shares->count[pair[1]];
    struct window others = pair_others(shares, pair, size);
    int64_t trials = (int64_t)size - others.high;
    struct edge low[2];
    struct edge high[2];
    for (int i = 0; i < 2; i++) {
        double p = ratio_of(shares->count[pair[i]], both);
        double q = ratio_of(shares->count[pair[1 - i]], both);
        low[i] = edge_at(windows[pair[i]].low - 1, trials, p, q);
        high[i] = edge_at(windows[pair[i]].high, trials, p, q);
    }

    /* Weights relative to the first, rescaled before they overflow. */
    double against = ratio_of(shares->total - both, both);
    double weight = 1;
    double weights = 0;
    double sum = 0;
    for (int64_t count = others.high;; count--) {
        /* One bin too high and the other too low are nested events. */
        double miss = MAX(high[0].tails.above, low[1].tails.below) +
                      MAX(high[1].tails.above, low[0].tails.below);
        sum += weight * MIN(miss, 1);
        weights += weight;
        if (count == others.low)
            return sum / weights;
        trials++;
        weight *= (double)count / ((double)trials * against);
        if (weight > 1e100) {
            sum /= weight;
            weights /= weight;
            weight = 1;
        }
        for (int i = 0; i < 2; i++) {
            add_trial(&low[i], trials);
            add_trial(&high[i], trials);
        }
    }
}

/* Any number of bins --------------------------------------------------------------------------- */

/* The parts of a block's accuracy that go to high frequencies, to sums that are confused because
 * they differ by a period, to the far ends of the tails, and to transforms that have died away. */
#define FOR_FREQUENCIES 0.85
#define FOR_PERIOD 0.05
#define FOR_TAILS 0.05
#define FOR_DECAY 0.05

/* Twelve standard deviations are enough for any accuracy. */
size_t spectrum_period(uint64_t size) {
    size_t period = 64;
    while ((double)period < 12 * sqrt((double)size) + 64)
        period *= 2;
    return period;
}

/* The sums a period away from a size have less mass than this, and those further away far less. */
static double confused_mass(const struct spectrum *spectrum, size_t period) {
    return poisson_mass((int64_t)(spectrum->first + period), spectrum->mean) +
           poisson_mass((int64_t)spectrum->last - (int64_t)period, spectrum->mean);
}

static size_t period_needed(const struct spectrum *spectrum) {
    size_t period = spectrum_period(spectrum->last);
    while (period > 32 && period > 4 * (spectrum->last - spectrum->first) &&
           2 * confused_mass(spectrum, period / 2) < FOR_PERIOD * spectrum->allowance)
        period /= 2;
    return period;
}

static double angle_of(const struct spectrum *spectrum, double frequency) {
    return 2 * M_PI * frequency / (double)spectrum->period;
}

static double complex turn(double angle) {
    return cos(angle) + sin(angle) * I;
}

/* The largest mass below the window plus the largest above it. */
static double edge_mass(const struct factor *factor) {
    int64_t mode = (int64_t)factor->mean;
    return poisson_mass(MIN(factor->window.low - 1, mode), factor->mean) +
           poisson_mass(MAX(factor->window.high + 1, mode), factor->mean);
}

/* A bound on the size of spectrum_miss's term at this frequency and at every higher one. Summing by
 * parts bounds the transform of a tail by its largest mass over sin(angle / 2). */
static double term_bound(const struct spectrum *spectrum, const double *edges, size_t frequency) {
    double sine = sin(angle_of(spectrum, (double)frequency) / 2);
    double decay = -2 * sine * sine;
    double hit = exp(decay * spectrum->factor[spectrum->watched].mean);
    double miss = 0;
    for (size_t i = 0; i < spectrum->watched; i++) {
        double whole = exp(decay * spectrum->factor[i].mean);
        double outside = MIN(edges[i] / sine, 1);
        double inside = MIN(whole + outside, 1);
        miss = i + 1 < spectrum->watched ? miss * whole + hit * outside : miss * inside;
        hit *= inside;
    }
    return miss;
}

static size_t terms_needed(const struct spectrum *spectrum) {
    double edges[PS_MAX_BINS];
    for (size_t i = 0; i < spectrum->watched; i++)
        edges[i] = edge_mass(&spectrum->factor[i]);
    double allowance = FOR_FREQUENCIES * spectrum->allowance * (double)spectrum->period / 2;
    size_t terms = spectrum->period / 2 + 1;
    while (terms > 1) {
        size_t fewer = terms * 7 / 8;
        allowance -= (double)(terms - fewer) * term_bound(spectrum, edges, fewer);
        if (allowance < 0)
            break;
        terms = fewer;
    }
    return terms;
}

/* x - sin(x), without the cancellation near 0. */
static double sine_deficit(double x) {
    if (x > 0.1)
        return x - sin(x);
    double xx = x * x;
    return x * xx / 6 * (1 - xx / 20 * (1 - xx / 42 * (1 - xx / 72 * (1 - xx / 110))));
}

/* What the transform of any Poisson law needs, for some frequencies in a row. */
struct frequencies {
    size_t first;
    double angle[WAVE_LANES], deficit[WAVE_LANES];
    double decay[WAVE_LANES]; /* for a mean of 1 */
};

/* A transform stays 0 once its logarithm is `negligible`. */
static void transform_whole(const struct spectrum *spectrum, const struct factor *factor,
                            const struct frequencies *at, double negligible, enum simd simd) {
    if (at->decay[0] * factor->mean <= negligible)
        return;
    struct waves waves;
    double offset = (double)factor->origin - factor->mean;
    for (size_t lane = 0; lane < WAVE_LANES; lane++) {
        waves.decay[lane] = at->decay[lane] * factor->mean;
        waves.phase[lane] = at->deficit[lane] * factor->mean + offset * at->angle[lane];
    }
    waves_evaluate(&waves, simd);
    for (size_t lane = 0; lane < WAVE_LANES && at->first + lane < spectrum->terms; lane++)
        if (waves.decay[lane] > negligible)
            factor->whole[at->first + lane] = __builtin_complex(waves.re[lane], waves.im[lane]);
}

static void transform_wholes(const struct spectrum *spectrum) {
    /* What a factor is multiplied by in a term is a difference of transforms of chances. */
    double negligible =
        log(FOR_DECAY * spectrum->allowance / (4 * (double)(spectrum->watched + 1)));
    enum simd simd = simd_choose();
    for (struct frequencies at = {0}; at.first < spectrum->terms; at.first += WAVE_LANES) {
        for (size_t lane = 0; lane < WAVE_LANES; lane++) {
            at.angle[lane] = angle_of(spectrum, (double)(at.first + lane));
            at.deficit[lane] = sine_deficit(at.angle[lane]);
            double sine = sin(at.angle[lane] / 2);
            at.decay[lane] = -2 * sine * sine;
        }
        for (size_t i = 0; i <= spectrum->watched; i++)
            transform_whole(spectrum, &spectrum->factor[i], &at, negligible, simd);
    }
}

/* Adds the masses outside the window to one lane, from the mode outward. */
static void lay_out_tails(const struct spectrum *spectrum, const struct factor *factor,
                          const struct fourier *fourier, size_t lane) {
    struct window window = factor->window;
    double mean = factor->mean;
    /* A tail is at most 2 sqrt(mean) + 2 times its first mass. */
    double negligible =
        FOR_TAILS * spectrum->allowance / ((double)spectrum->watched * 4 * (sqrt(mean) + 1));
    for (int64_t step = -1; step <= 1; step += 2) {
        int64_t count = factor->origin + (step > 0);
        if (window_holds(window, count))
            count = step > 0 ? window.high + 1 : window.low - 1;
        for (double mass = poisson_mass(count, mean); mass > negligible; count += step) {
            if (!window_holds(window, count))
                fourier->values[(size_t)(count - factor->origin) & (fourier->period - 1)][lane] +=
                    mass;
            mass *= step > 0 ? mean / (double)(count + 1) : (double)count / mean;
        }
    }
}

static bool transform_outsides(const struct spectrum *spectrum) {
    struct fourier fourier;
    bool allocated = fourier_init(&fourier, spectrum->period);
    for (size_t first = 0; allocated && first < spectrum->watched; first += FOURIER_LANES) {
        size_t lanes = MIN(FOURIER_LANES, spectrum->watched - first);
        double complex *transforms[FOURIER_LANES];
        memset(fourier.values, 0, fourier.period * sizeof *fourier.values);
        for (size_t lane = 0; lane < lanes; lane++) {
            lay_out_tails(spectrum, &spectrum->factor[first + lane], &fourier, lane);
            transforms[lane] = spectrum->factor[first + lane].outside;
        }
        fourier_transform(&fourier, lanes, spectrum->terms, transforms);
    }
    fourier_free(&fourier);
    return allocated;
}

static void set_factors(struct spectrum *spectrum, const struct block *block) {
    const struct shares *shares = spectrum->shares;
    ps_count others = shares->total;
    for (size_t i = 0; i <= block->watched; i++) {
        struct factor *factor = &spectrum->factor[i];
        ps_count count = others;
        if (i < block->watched) {
            factor->bin = block->bin[i];
            factor->window = block->inner[i];
            count = shares->count[factor->bin];
            others -= count;
        }
        factor->mean = spectrum->mean * ((double)count / (double)shares->total);
        factor->origin = (int64_t)factor->mean;
    }
}

static bool transform_factors(struct spectrum *spectrum) {
    size_t terms = spectrum->terms;
    spectrum->memory = calloc(2 * (spectrum->watched + 2) * terms, sizeof *spectrum->memory);
    if (!spectrum->memory)
        return false;
    for (size_t i = 0; i <= spectrum->watched; i++) {
        struct factor *factor = &spectrum->factor[i];
        factor->whole = spectrum->memory + 2 * (i + 1) * terms;
        factor->outside = factor->whole + terms;
    }
    transform_wholes(spectrum);
    return transform_outsides(spectrum);
}

bool spectrum_open(struct spectrum *spectrum, const struct shares *shares,
                   const struct block *block) {
    spectrum_free(spectrum);
    *spectrum = (struct spectrum){
        .shares = shares,
        .first = block->first,
        .last = block->last,
        .mean = (double)(block->first + block->last) / 2,
        .watched = block->watched,
    };
    spectrum->factor = calloc(block->watched + 1, sizeof *spectrum->factor);
    if (!spectrum->factor)
        return false;
    set_factors(spectrum, block);
    if (block->watched < 2)
        return true;
    spectrum->allowance =
        block->accuracy * fmin(poisson_mass((int64_t)block->first, spectrum->mean),
                               poisson_mass((int64_t)block->last, spectrum->mean));
    spectrum->period = period_needed(spectrum);
    spectrum->terms = terms_needed(spectrum);
    if (block->watched == 2) {
        struct window others = pair_others(shares, block->bin, block->last);
        size_t counts = (size_t)(others.high - others.low + 1);
        if (counts < spectrum->terms) {
            spectrum->terms = counts;
            spectrum->as_pair = true;
            return true;
        }
    }
    return transform_factors(spectrum);
}

/* Moves the counts from `first` to `last` across the edge, if the new window says so. */
static void move_counts(const struct spectrum *spectrum, struct factor *factor,
                        struct window window, int64_t first, int64_t last) {
    for (int64_t count = first; count <= last; count++) {
        int change = window_holds(factor->window, count) - window_holds(window, count);
        if (change == 0)
            continue;
        double complex term = change * poisson_mass(count, factor->mean);
        double complex step = turn(angle_of(spectrum, (double)(factor->origin - count)));
        for (size_t j = 0; j < spectrum->terms; j++) {
            factor->outside[j] += term;
            term = complex_times(term, step);
        }
    }
}

static void move_window(const struct spectrum *spectrum, struct factor *factor,
                        struct window window) {
    struct window old = factor->window;
    int64_t lows_end = MAX(old.low, window.low);
    move_counts(spectrum, factor, window, MIN(old.low, window.low), lows_end - 1);
    move_counts(spectrum, factor, window, MAX(MIN(old.high, window.high) + 1, lows_end),
                MAX(old.high, window.high));
    factor->window = window;
}

/* The chance that the largest watched bin is inside its window while another is not. */
static double others_miss(struct spectrum *spectrum, uint64_t size, const struct window *windows) {
    size_t terms = spectrum->terms;
    double complex *hit = spectrum->memory; /* no bin so far is outside */
    double complex *miss = hit + terms;     /* some bin is */
    const struct factor *unwatched = &spectrum->factor[spectrum->watched];
    const struct factor *largest = unwatched - 1;
    memcpy(hit, unwatched->whole, terms * sizeof *hit);
    memset(miss, 0, terms * sizeof *miss);
    int64_t offset = (int64_t)size - unwatched->origin;
    for (struct factor *factor = spectrum->factor; factor <= largest; factor++) {
        move_window(spectrum, factor, windows[factor->bin]);
        offset -= factor->origin;
        for (size_t j = 0; factor < largest && j < terms; j++) {
            miss[j] = complex_times(miss[j], factor->whole[j]) +
                      complex_times(hit[j], factor->outside[j]);
            hit[j] = complex_times(hit[j], factor->whole[j] - factor->outside[j]);
        }
    }

    /* The inverse transform at one point, by Horner's rule. Negative frequencies mirror these. */
    double complex step = turn(angle_of(spectrum, (double)offset));
    double complex sum = 0;
    for (size_t j = terms; j-- > 0;) {
        double weight = j == 0 || j == spectrum->period / 2 ? 1 : 2;
        sum = complex_times(sum, step) +
              weight * complex_times(miss[j], largest->whole[j] - largest->outside[j]);
    }
    return creal(sum) / ((double)spectrum->period * poisson_mass((int64_t)size, spectrum->mean));
}

static double own_miss(struct spectrum *spectrum, size_t bin, uint64_t size, struct window window) {
    double p = spectrum->shares->share[bin];
    double q = spectrum->shares->rest[bin];
    if (spectrum->first == spectrum->last || window.low > window.high)
        return binomial_outside(window.low, window.high, size, p, q);
    return binomial_walk_to(&spectrum->too_few, window.low - 1, size, p, q) +
           binomial_walk_to(&spectrum->too_many, (int64_t)size - window.high - 1, size, q, p);
}

double spectrum_miss(struct spectrum *spectrum, uint64_t size, const struct window *windows) {
    if (spectrum->watched == 0)
        return 0;
    size_t largest = spectrum->factor[spectrum->watched - 1].bin;
    if (spectrum->as_pair)
        return pair_miss(spectrum->shares, (size_t[]){spectrum->factor[0].bin, largest}, size,
                         windows);
    double miss = own_miss(spectrum, largest, size, windows[largest]);
    return spectrum->watched == 1 ? miss : miss + others_miss(spectrum, size, windows);
}

void spectrum_free(struct spectrum *spectrum) {
    free(spectrum->factor);
    free(spectrum->memory);
    *spectrum = (struct spectrum){0};
}
