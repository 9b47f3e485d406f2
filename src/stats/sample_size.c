/* How large a sample must be.
 *
 * Bounds on the tails settle every size from a horizon on, and most sizes well below it. Each
 * size that is left is judged on its own: upward until one reaches the confidence, which is
 * `first`, and downward from the horizon until one does not, which is just below `safe`. A size is
 * judged from a spectrum that is only as accurate as its distance from the confidence demands. */
#include "stats/sample_size.h"

#include <math.h>

#include "base/stop.h"
#include "base/util.h"
#include "stats/chance.h"
#include "stats/distributions.h"
#include "stats/spectrum.h"

/* Bounds --------------------------------------------------------------------------------------- */

/* Zubkov and Serov (2013) prove, for a binomial X and a whole k from its mean to n, that
 *
 *     P(X > k) <= G(k / n) <= P(X >= k),   where G(s) = Phi(-sqrt(2 n KL(s, p)))
 *
 * and KL is the Kullback-Leibler divergence. The last count inside a window is less than one from
 * the window's edge, so moving the edge by 1 / n, in or out, bounds the tail from above or below.
 */

/* G(p + gap) */
static double tail_bound(double n, double p, double q, double gap) {
    double divergence = deviance(p + gap, p, gap) + deviance(fmax(q - gap, 0), q, -gap);
    return erfc(sqrt(n * divergence)) / 2;
}

static double tail_at_most(double n, double p, double q, double tolerance) {
    /* No share can pass 1. The margin leaves a tie, which doubles cannot judge, to the bound. */
    if (q < tolerance * (1 - 1e-9))
        return 0;
    double gap = tolerance - 1 / n;
    return gap > 0 ? tail_bound(n, p, q, gap) : 1;
}

/* The first rank that needs watching: of only two bins, either decides the other. */
static size_t first_free_rank(const struct shares *shares) {
    return shares->filled <= 2;
}

double bin_miss_at_most(const struct shares *shares, size_t bin, double tolerance, uint64_t size) {
    double p = shares->share[bin];
    double q = shares->rest[bin];
    return tail_at_most((double)size, p, q, tolerance) +
           tail_at_most((double)size, q, p, tolerance);
}

double miss_at_most(const struct shares *shares, double tolerance, uint64_t size) {
    double sum = 0;
    for (size_t i = first_free_rank(shares); i < shares->filled; i++)
        sum += bin_miss_at_most(shares, shares->rank[i], tolerance, size);
    return sum;
}

/* Multinomial counts are negatively associated: that none is too high is at most as likely as if
 * they were independent, and so is that none is too low. */
double miss_at_least(const struct shares *shares, double tolerance, uint64_t first, uint64_t last) {
    double gap = tolerance + 1 / (double)first;
    double some_high = 0;
    double some_low = 0;
    double worst_bin = 0;
    for (size_t i = first_free_rank(shares); i < shares->filled; i++) {
        double p = shares->share[shares->rank[i]];
        double q = shares->rest[shares->rank[i]];
        double high = gap < q ? tail_bound((double)last, p, q, gap) : 0;
        double low = gap < p ? tail_bound((double)last, q, p, gap) : 0;
        some_high += (1 - some_high) * high;
        some_low += (1 - some_low) * low;
        worst_bin = fmax(worst_bin, high + low);
    }
    return fmax(worst_bin, fmax(some_high, some_low));
}

/* The search ----------------------------------------------------------------------------------- */

/* A chance of a miss this little above the risk is a tie but for rounding, and a tie reaches. */
#define TIE 1e-11

/* The range of a spectrum's accuracy, as parts of the risk. */
#define COARSEST 0.05
#define FINEST 1e-6

/* Work is counted, not timed, so that every machine gives up at the same point. The unit is one
 * frequency of one bin. From this tolerance up there is no limit. */
#define WORK_LIMIT 2e9
#define ALWAYS_EXACT 0.001
enum { WORK_PER_SIZE = 400, WORK_PER_WINDOW = 3, WORK_PER_POINT = 6, WORK_PER_BIN = 200 };

struct size_search {
    struct shares shares;
    double tolerance;
    double risk; /* the largest chance of a miss that reaches the confidence */
    const atomic_bool *stop;
    uint64_t horizon; /* every size from here on is proved to reach it */
    struct spectrum spectrum;
    double accuracy; /* of the spectrum */
    double margin;   /* between the risk and the latest size's chance of a miss */
    double work_left;
    enum ps_stats_status status;
};

static bool stopped(struct size_search *search) {
    if (told_to_stop(search->stop))
        search->status = PS_STATS_STOPPED;
    return search->status != PS_STATS_OK;
}

static bool keep_searching(struct size_search *search) {
    return !stopped(search) && search->work_left > 0;
}

static uint64_t find_horizon(const struct size_search *search) {
    uint64_t low = 0;
    uint64_t high = UINT64_C(1) << 50;
    while (high - low > 1) {
        uint64_t middle = low + (high - low) / 2;
        if (miss_at_most(&search->shares, search->tolerance, middle) < search->risk * (1 - FINEST))
            high = middle;
        else
            low = middle;
    }
    return high;
}

static bool all_fall_short(const struct size_search *search, uint64_t first, uint64_t last) {
    return miss_at_least(&search->shares, search->tolerance, first, last) >
           search->risk * (1 + FINEST);
}

/* The least size from `size` on that the bounds do not prove to fall short. */
static uint64_t skip_short_sizes(const struct size_search *search, uint64_t size) {
    while (all_fall_short(search, size, size)) {
        uint64_t low = size;
        uint64_t high = search->horizon;
        while (high - low > 1) {
            uint64_t middle = low + (high - low) / 2;
            if (all_fall_short(search, size, middle))
                low = middle;
            else
                high = middle;
        }
        size = low + 1;
    }
    return size;
}

static uint64_t block_length(uint64_t size) {
    return 2 * (uint64_t)sqrt((double)size) + 4;
}

static void count_transforms(struct size_search *search, size_t bins, uint64_t size) {
    if (bins > 1)
        search->work_left -= WORK_PER_POINT * (double)(bins * spectrum_period(size));
}

/* Half of the accuracy goes to the bins that are not watched, and half to the frequencies. */
static void open_block(struct size_search *search, uint64_t size, bool upward, double accuracy) {
    const struct shares *shares = &search->shares;
    search->accuracy = fmin(fmax(accuracy, search->risk * FINEST), search->risk * COARSEST);
    uint64_t length = block_length(size);
    struct block block = {.first = upward ? size : size - MIN(length, size - 1),
                          .last = upward ? size + length : size,
                          .accuracy = search->accuracy / 2};
    for (size_t i = first_free_rank(shares); i < shares->filled; i++) {
        size_t bin = shares->rank[i];
        if (bin_miss_at_most(shares, bin, search->tolerance, block.first) <
            block.accuracy / (double)shares->filled)
            continue;
        block.bin[block.watched] = bin;
        block.inner[block.watched++] =
            (struct window){shares_window(shares, bin, block.last, search->tolerance).low,
                            shares_window(shares, bin, block.first, search->tolerance).high};
    }
    count_transforms(search, block.watched, size);
    if (!spectrum_open(&search->spectrum, shares, &block))
        search->status = PS_STATS_NO_MEMORY;
}

static bool reaches_exactly(struct size_search *search, uint64_t size,
                            const struct window *windows) {
    double miss;
    count_transforms(search, search->spectrum.watched, size);
    search->status = miss_windows(&search->shares, size, windows, &miss);
    if (isnan(miss))
        search->work_left = 0;
    return miss <= search->risk;
}

/* The answer means nothing unless keep_searching still holds. */
static bool reaches(struct size_search *search, uint64_t size, bool upward) {
    struct spectrum *spectrum = &search->spectrum;
    struct window windows[PS_MAX_BINS];
    search->work_left -= WORK_PER_WINDOW * (double)search->shares.bins;
    if (!shares_windows(&search->shares, size, search->tolerance, windows))
        return false;
    if (size < spectrum->first || size > spectrum->last)
        open_block(search, size, upward, search->margin / 2);
    while (search->status == PS_STATS_OK) {
        double miss = spectrum_miss(spectrum, size, windows);
        search->work_left -= WORK_PER_SIZE + (double)((spectrum->watched + 2) * spectrum->terms);
        search->margin = fabs(miss - search->risk);
        if (search->margin > search->accuracy * 1.25) /* the quarter is for rounding */
            return miss < search->risk;
        if (search->accuracy <= search->risk * FINEST)
            return reaches_exactly(search, size, windows);
        open_block(search, size, upward, search->accuracy / 4);
    }
    return false;
}

static uint64_t find_first(struct size_search *search) {
    uint64_t size = 1;
    for (uint64_t next_skip = 1; keep_searching(search); size++) {
        if (size == next_skip) {
            size = skip_short_sizes(search, size);
            next_skip = size + block_length(size);
        }
        if (size == search->horizon || reaches(search, size, true))
            break;
    }
    return size;
}

static uint64_t find_safe(struct size_search *search, uint64_t first) {
    uint64_t size = search->horizon;
    search->margin = search->risk;
    while (size > first && keep_searching(search) && reaches(search, size - 1, false))
        size--;
    return size;
}

/* A guess, so that a search that would be given up is not begun. */
static double likely_work(const struct size_search *search, uint64_t start) {
    const struct shares *shares = &search->shares;
    double per_size = WORK_PER_SIZE;
    for (size_t i = 0; i < shares->filled; i++)
        if (bin_miss_at_most(shares, shares->rank[i], search->tolerance, start) >
            search->risk * FINEST)
            per_size += WORK_PER_BIN;
    return per_size * (double)(search->horizon - start);
}

/* Bisects to four digits for a size where the chance crosses the confidence. Rounding the windows
 * to whole counts scatters the crossings over about 1 / tolerance sizes. */
static void approximate(struct size_search *search, uint64_t low, struct ps_plan *plan) {
    uint64_t high = search->horizon;
    uint64_t scatter = (uint64_t)(1 / search->tolerance);
    while (high - low > MAX(scatter / 2, high / 20000) && !stopped(search)) {
        uint64_t middle = low + (high - low) / 2;
        struct ps_chance miss;
        search->status = miss_tolerance(&search->shares, middle, search->tolerance, &miss);
        if (miss.value <= search->risk)
            high = middle;
        else
            low = middle;
    }
    plan->first = low - MIN(scatter / 2, low / 2);
    plan->safe = MIN(high + scatter / 2, search->horizon);
}

/* The shares are set. Returns a size below which the safe one is unlikely to lie. */
static uint64_t begin_search(struct size_search *search, double tolerance, double confidence) {
    search->tolerance = tolerance;
    search->work_left = tolerance < ALWAYS_EXACT ? WORK_LIMIT : INFINITY;
    search->risk = search->margin = risk_of(confidence) * (1 + TIE);
    search->horizon = find_horizon(search);
    return skip_short_sizes(search, search->horizon / 16 + 1);
}

enum ps_stats_status ps_plan(const ps_count *census, size_t bins, double tolerance,
                             double confidence, const atomic_bool *stop, struct ps_plan *plan) {
    struct size_search search = {.stop = stop};
    struct ps_plan found = {.thompson = ps_thompson(tolerance, confidence)};
    if (found.thompson == 0 || !shares_init(&search.shares, census, bins))
        return PS_STATS_DOMAIN;
    uint64_t likely_start = begin_search(&search, tolerance, confidence);
    if (likely_work(&search, likely_start) < search.work_left) {
        found.first = find_first(&search);
        found.safe = find_safe(&search, found.first);
        found.exact = keep_searching(&search);
        spectrum_free(&search.spectrum);
    }
    if (!found.exact)
        approximate(&search, likely_start, &found);
    if (search.status == PS_STATS_OK)
        *plan = found;
    return search.status;
}

/* The worst shares are m equal ones and the rest 0, for some small m. */
uint64_t ps_thompson(double tolerance, double confidence) {
    if (!tolerance_in_domain(tolerance) ||
        !(confidence >= PS_MIN_CONFIDENCE && confidence <= PS_MAX_CONFIDENCE))
        return 0;
    double worst = 0;
    for (int m = 2; m <= 20; m++) {
        double z = normal_critical(risk_of(confidence) / m);
        worst = fmax(worst, z * z * (m - 1) / (m * m));
    }
    return (uint64_t)ceil(worst / (tolerance * tolerance));
}
