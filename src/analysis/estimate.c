#include "analysis/estimate.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#include "base/memory.h"
#include "base/ratio.h"
#include "stats/betting.h"

#define NO_LIMITS ((struct ps_interval){NAN, NAN})

const struct bin any_value = {.kind = BIN_VALUES, .low = 0, .high = BIN_OPEN};

/* Shares ------------------------------------------------------------------------------------- */

enum { CACHE_BITS = 13 };

/* An exact limit takes microseconds to find, and a study meets the same counts again and again. */
static struct ps_interval cached_interval(const struct rule *rule, uint64_t count, uint64_t draws) {
    static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    static struct cached {
        struct rule rule;
        uint64_t count, draws;
        struct ps_interval interval;
    } cache[1 << CACHE_BITS];
    struct cached *slot =
        &cache[(count + draws * 4999 + (uint64_t)ilogb(rule->risk) * 2003) % (1 << CACHE_BITS)];
    pthread_mutex_lock(&mutex);
    if (slot->count != count || slot->draws != draws || slot->rule.limits != rule->limits ||
        slot->rule.risk != rule->risk || slot->rule.z != rule->z)
        *slot = (struct cached){*rule, count, draws, rule_interval(rule, count, draws)};
    const struct ps_interval interval = slot->interval;
    pthread_mutex_unlock(&mutex);
    return interval;
}

/* The method that never misses more than it says, for these counts. */
static const struct ps_method *sure_method(const struct pooled_counts *counts) {
    return counts->until ? anytime_method : default_method;
}

/* The parts for 0, 1, 2 and so on add up to 1. */
static double part_of_risk(double index) {
    return 1 / ((index + 1) * (index + 2));
}

/* A bin that the sample itself picked would be missed too often by the usual limits. A value that
 * has its bin because it was seen gets limits that hold given that. Other such bins share the risk
 * with every range that could have been picked. */
static struct rule rule_for_bin(struct rule rule, const struct bin *bin) {
    if (bin->origin == BIN_SEEN && rule.limits == clopper_pearson_limits)
        rule.limits = seen_limits;
    else if (bin->origin != BIN_GIVEN &&
             (rule.limits == clopper_pearson_limits || rule.limits == anytime_limits))
        rule.risk *= part_of_risk((double)bin->low) *
                     part_of_risk(bin->high == BIN_OPEN ? 0 : (double)(bin->high - bin->low) + 1);
    return rule;
}

struct ps_interval share_limits(struct rule rule, const struct bin *bin, ps_count count,
                                ps_count unknown, ps_count draws) {
    if (draws > PS_MAX_SAMPLE)
        return NO_LIMITS;
    rule = rule_for_bin(rule, bin);
    struct ps_interval limits = cached_interval(&rule, (uint64_t)count, (uint64_t)draws);
    if (unknown > 0 && bin->kind != BIN_UNKNOWN)
        limits.high = cached_interval(&rule, (uint64_t)(count + unknown), (uint64_t)draws).high;
    return limits;
}

static struct ps_interval watched_limits(const struct until *until, const struct watched *bin,
                                         ps_count count, const struct estimate *share) {
    const struct bin_count drawn = {(uint64_t)count, (uint64_t)share->unknown,
                                    (uint64_t)share->total};
    return look_limits(&until->bin_risks, drawn, goal_is_set(bin->goal));
}

/* The limits that `until` has planned for the bin at a look. False if it has none. The members with
 * a value are those that are not in the bin for none, whose limits may be the narrower. */
static bool planned_limits(const struct bin *bin, const struct pooled_counts *counts,
                           struct estimate *share) {
    const struct until *until = counts->until;
    size_t looks = looks_within(&until->looks, (uint64_t)share->total);
    if (looks == 0 || until->looks.draws[looks - 1] != share->total)
        return false;
    const struct bin none = {.kind = BIN_NONE, .low = VALUE_NONE, .high = VALUE_NONE};
    const struct watched *own = until_find(until, counts->measurement, bin);
    const struct watched *rest = bin->low == 0 && bin->high == BIN_OPEN
                                     ? until_find(until, counts->measurement, &none)
                                     : NULL;
    if (rest && (!own || goal_is_set(rest->goal) > goal_is_set(own->goal))) {
        struct ps_interval limits =
            watched_limits(until, rest, histogram_count(&counts->histogram, VALUE_NONE), share);
        share->interval = (struct ps_interval){1 - limits.high, 1 - limits.low};
    } else if (own) {
        share->interval = watched_limits(until, own, share->count, share);
    }
    return own || rest;
}

/* `planned` allows the limits that `until` has planned, which take up to the whole risk. */
static struct estimate estimate_share(const struct bin *bin, const struct pooled_counts *counts,
                                      double risk, bool planned) {
    const struct histogram *histogram = &counts->histogram;
    struct estimate share = {.total = histogram->total, .count = bin_members(bin, histogram)};
    if (bin->kind != BIN_UNKNOWN)
        share.unknown = histogram_count(histogram, VALUE_UNKNOWN);
    share.value = ratio_of(share.count, share.total);
    if (counts->census) {
        share.interval =
            (struct ps_interval){share.value, ratio_of(share.count + share.unknown, share.total)};
        share.method = BY_CENSUS;
    } else if (counts->until && planned && planned_limits(bin, counts, &share)) {
        share.method = BY_LOOKS;
    } else {
        const struct ps_method *method =
            counts->method && !counts->until ? counts->method : sure_method(counts);
        share.interval = share_limits(rule_at_risk(method, risk, 1), bin, share.count,
                                      share.unknown, share.total);
        share.method = method->name;
    }
    return share;
}

/* Means -------------------------------------------------------------------------------------- */

/* Sets the value and the limits. `sample.most` is NAN or its `least` is, if no bound is known. A
 * sample that `stopped` by what it drew may have a `goal`. */
static void estimate_bounded_mean(struct estimate *mean, const struct bounded_sample *sample,
                                  bool census, bool stopped, double risk, double goal) {
    long double sum = 0;
    for (size_t i = 0; i < sample->size; i++)
        sum += (long double)sample->mass[i].value * sample->mass[i].count;
    mean->value = mean->count > 0 ? (double)(sum / (long double)mean->count) : NAN;
    long double members = (long double)(mean->count + mean->unknown);
    mean->interval = NO_LIMITS;
    mean->method = census ? BY_CENSUS : BY_BETTING;
    if (census && mean->unknown == 0)
        mean->interval = (struct ps_interval){mean->value, mean->value};
    else if (mean->count == 0 || isnan(sample->most - sample->least))
        return;
    else if (census)
        mean->interval =
            (struct ps_interval){(double)((sum + sample->unknown * sample->least) / members),
                                 (double)((sum + sample->unknown * sample->most) / members)};
    else
        mean->interval =
            stopped ? mean_limits_anytime(sample, risk, goal) : mean_limits(sample, risk);
}

static double bound_of(const struct pooled_counts *counts) {
    return counts->bound == NO_BOUND ? NAN : (double)counts->bound;
}

/* An estimate that knows how many members have a value, and how many are unknown. */
static struct estimate count_values(const struct histogram *histogram) {
    return (struct estimate){.total = histogram->total,
                             .count = histogram_valued(histogram),
                             .unknown = histogram_count(histogram, VALUE_UNKNOWN)};
}

/* An entry with fractions is split between its value and the next, so that it keeps its mean. That
 * can only widen the limits. A fraction that is not known is taken to be `lost`. */
static struct estimate estimate_split_mean(const struct pooled_counts *counts, double lost,
                                           double risk, bool planned) {
    const struct histogram *histogram = &counts->histogram;
    struct estimate mean = count_values(histogram);
    size_t entries = histogram_value_entries(histogram);
    struct mass *mass = allocate(2 * entries, sizeof *mass);
    size_t size = 0;
    for (size_t i = 0; i < entries; i++) {
        const struct value_count *entry = &histogram->entry[i];
        double above = (double)entry->fractions / FRACTION_PARTS;
        if (entry->value != counts->bound)
            above += lost * (double)entry->rounded;
        if (above < (double)entry->count)
            mass[size++] = (struct mass){(double)entry->value, (double)entry->count - above};
        if (above > 0)
            mass[size++] = (struct mass){(double)entry->value + 1, above};
        mean.rounded |= entry->rounded > 0;
    }
    struct bounded_sample sample = {mass, size, (double)mean.unknown, 0, bound_of(counts)};
    const struct watched *watched =
        counts->until && planned ? until_find(counts->until, counts->measurement, NULL) : NULL;
    if (watched) {
        sample.most = (double)watched->bound;
        risk = counts->until->mean_risk;
    }
    estimate_bounded_mean(&mean, &sample, counts->census, counts->until != NULL, risk,
                          watched ? watched->goal.tolerance : 0);
    free(mass);
    return mean;
}

static struct estimate estimate_mean(const struct pooled_counts *counts, double risk,
                                     bool planned) {
    struct estimate mean = estimate_split_mean(counts, 0, risk, planned);
    if (mean.rounded)
        mean.interval.high = estimate_split_mean(counts, 1, risk, planned).interval.high;
    return mean;
}

/* Percentiles -------------------------------------------------------------------------------- */

/* The value of the member with this rank, counted from 1. Ranks up to `zeros` have the value 0, and
 * those beyond the last value have `beyond`. */
static int64_t value_at_rank(const struct histogram *histogram, ps_count rank, ps_count zeros,
                             int64_t beyond) {
    if (rank <= zeros)
        return 0;
    ps_count passed = zeros;
    for (size_t i = 0, end = histogram_value_entries(histogram); i < end; i++)
        if ((passed += histogram->entry[i].count) >= rank)
            return histogram->entry[i].value;
    return beyond;
}

static ps_count rank_at(uint64_t percent, ps_count members) {
    struct quotient rank = ratio_scale(members, percent, 100 * (ps_count)PERCENT_PARTS);
    return rank.floor + rank.rounded;
}

/* The least count out of `draws` whose high or low limit reaches `share`; `draws` + 1 if none. */
static uint64_t least_count_to_reach(const struct rule *rule, uint64_t draws, double share,
                                     bool high_limit) {
    uint64_t least = 0;
    for (uint64_t most = draws + 1; least < most;) {
        uint64_t count = least + (most - least) / 2;
        struct ps_interval limits = cached_interval(rule, count, draws);
        if ((high_limit ? limits.high : limits.low) >= share)
            most = count;
        else
            least = count + 1;
    }
    return least;
}

static double value_or_nan(int64_t value) {
    return value < 0 ? NAN : (double)value;
}

/* The limits are the values at two ranks, which follow from the limits of a share. */
static struct estimate estimate_percentile(uint64_t percent, const struct pooled_counts *counts,
                                           double risk) {
    const struct histogram *histogram = &counts->histogram;
    struct estimate found = count_values(histogram);
    ps_count members = found.count + found.unknown;
    found.whole = (struct whole_values){-1, -1, -1};
    found.method = counts->census ? BY_CENSUS : sure_method(counts)->name;
    if (found.count > 0)
        found.whole.value = value_at_rank(histogram, rank_at(percent, found.count), 0, -1);
    if (found.count > 0 && (counts->census || members <= PS_MAX_SAMPLE)) {
        ps_count low = rank_at(percent, members);
        ps_count high = low;
        if (!counts->census) {
            const struct rule rule = rule_at_risk(sure_method(counts), risk, 1);
            double share = (double)percent / (100.0 * PERCENT_PARTS);
            low = least_count_to_reach(&rule, (uint64_t)members, share, true);
            high = least_count_to_reach(&rule, (uint64_t)members, share, false);
        }
        found.whole.low = value_at_rank(histogram, low, found.unknown, -1);
        found.whole.high = value_at_rank(histogram, high, 0, counts->bound);
        /* The member with that rank may have been rounded down. */
        if (found.whole.high != counts->bound &&
            !is_whole(histogram_entry(histogram, found.whole.high)))
            found.whole.high++;
    }
    found.value = value_or_nan(found.whole.value);
    found.interval =
        (struct ps_interval){value_or_nan(found.whole.low), value_or_nan(found.whole.high)};
    return found;
}

/* Any quantity ------------------------------------------------------------------------------- */

static struct estimate concluded(struct estimate estimate, bool census) {
    estimate.exact = census && estimate.interval.low == estimate.interval.high;
    if (isnan(estimate.interval.low) && isnan(estimate.interval.high))
        estimate.method = NULL;
    return estimate;
}

static struct estimate estimate_any(struct quantity quantity, const struct pooled_counts *counts,
                                    double risk, bool planned) {
    struct estimate estimate = {.value = NAN, .interval = NO_LIMITS};
    if (quantity.kind == QUANTITY_MEAN)
        estimate = estimate_mean(counts, risk, planned);
    else if (quantity.kind == QUANTITY_PERCENTILE)
        estimate = estimate_percentile(quantity.percent, counts, risk);
    else if (counts->histogram.total > 0)
        estimate = estimate_share(quantity.bin, counts, risk, planned);
    return concluded(estimate, counts->census);
}

struct estimate estimate_of(struct quantity quantity, const struct pooled_counts *counts,
                            double risk) {
    return estimate_any(quantity, counts, risk, true);
}

/* Differences -------------------------------------------------------------------------------- */

struct estimate estimate_side(struct quantity quantity, const struct pooled_counts *counts,
                              bool against_census, double risk) {
    struct pooled_counts sure = *counts;
    sure.method = NULL;
    struct estimate side = estimate_any(quantity, &sure, against_census ? risk : risk / 2, false);
    /* Two experiments do not differ in truth by what their searches left unknown. */
    if (quantity.kind == QUANTITY_SHARE && quantity.bin->kind == BIN_UNKNOWN)
        side.interval.low = 0;
    return concluded(side, counts->census);
}

/* It can miss only if one of the two does. */
static struct ps_interval interval_less(struct ps_interval one, struct ps_interval other) {
    return (struct ps_interval){one.low - other.high, one.high - other.low};
}

/* Only the members that are in the bin on one side alone make a difference. These are two shares,
 * which divide the risk between them. */
static struct estimate paired_share(const struct bin *bin, const struct pooled_counts *counts,
                                    const struct value_pairs *pairs, double risk) {
    struct {
        uint64_t seen, least, most; /* the last two allow for unknowns */
    } alone[2] = {0};
    for (const struct value_pair *pair = pairs->pair; pair < pairs->pair + pairs->count; pair++) {
        const bool in[] = {bin_holds(bin, pair->first), bin_holds(bin, pair->second)};
        const bool unknown[] = {pair->first == VALUE_UNKNOWN, pair->second == VALUE_UNKNOWN};
        for (int own = 0, other = 1; own < 2; own++, other--) {
            alone[own].seen += pair->count * (in[own] && !in[other]);
            alone[own].least +=
                pair->count * (in[own] && !in[other] && !unknown[own] && !unknown[other]);
            alone[own].most +=
                pair->count * ((in[own] || unknown[own]) && (!in[other] || unknown[other]));
        }
    }
    double members = (double)pairs->members;
    struct ps_interval limits[2];
    struct rule rule = rule_for_bin(rule_at_risk(sure_method(counts), risk / 2, 1), bin);
    for (int i = 0; i < 2; i++)
        limits[i] =
            counts->census
                ? (struct ps_interval){(double)alone[i].least / members,
                                       (double)alone[i].most / members}
                : (struct ps_interval){cached_interval(&rule, alone[i].least, pairs->members).low,
                                       cached_interval(&rule, alone[i].most, pairs->members).high};
    return (struct estimate){.value =
                                 (double)alone[0].seen / members - (double)alone[1].seen / members,
                             .interval = interval_less(limits[0], limits[1]),
                             .method = counts->census ? BY_CENSUS : sure_method(counts)->name};
}

static int by_value(const void *a, const void *b) {
    double left = ((const struct mass *)a)->value;
    double right = ((const struct mass *)b)->value;
    return (left > right) - (left < right);
}

/* A member's difference is one more bounded value. */
static struct estimate paired_mean(const struct pooled_counts *counts,
                                   const struct pooled_counts *other,
                                   const struct value_pairs *pairs, double risk) {
    struct estimate mean = {0};
    struct mass *mass = allocate(pairs->count, sizeof *mass);
    size_t size = 0;
    for (const struct value_pair *pair = pairs->pair; pair < pairs->pair + pairs->count; pair++)
        if (pair->first >= 0 && pair->second >= 0) {
            mass[size++] = (struct mass){(double)(pair->first - pair->second), (double)pair->count};
            mean.count += pair->count;
        } else if (pair->first != VALUE_NONE && pair->second != VALUE_NONE) {
            mean.unknown += pair->count;
        }
    qsort(mass, size, sizeof *mass, by_value);
    const struct bounded_sample sample = {mass, size, (double)mean.unknown, -bound_of(other),
                                          bound_of(counts)};
    estimate_bounded_mean(&mean, &sample, counts->census, counts->until || other->until, risk, 0);
    free(mass);
    return mean;
}

struct estimate estimate_difference(struct quantity quantity, const struct pooled_counts *counts,
                                    const struct pooled_counts *other,
                                    const struct value_pairs *pairs, double risk) {
    bool may_pair = pairs && quantity.kind != QUANTITY_PERCENTILE;
    /* The pairs hold whole values, so they would round a mean. */
    if (quantity.kind == QUANTITY_MEAN)
        may_pair &= histogram_is_whole(&counts->histogram) && histogram_is_whole(&other->histogram);
    /* Samples that grow may pass from one kind of limits to the other, so each takes half. */
    if (may_pair && (counts->until || other->until))
        risk /= 2;
    struct estimate difference;
    if (may_pair &&
        2 * (ps_count)pairs->members >= MIN(counts->histogram.total, other->histogram.total)) {
        difference = quantity.kind == QUANTITY_MEAN
                         ? paired_mean(counts, other, pairs, risk)
                         : paired_share(quantity.bin, counts->until ? counts : other, pairs, risk);
        difference.total = pairs->members;
        difference.paired = true;
    } else {
        struct estimate one = estimate_side(quantity, counts, other->census, risk);
        struct estimate two = estimate_side(quantity, other, counts->census, risk);
        difference = (struct estimate){.value = one.value - two.value,
                                       .interval = interval_less(one.interval, two.interval),
                                       .method = counts->census ? two.method : one.method};
    }
    return concluded(difference, counts->census && other->census);
}

/* Names -------------------------------------------------------------------------------------- */

const char *quantity_name(enum quantity_kind kind) {
    static const char *const names[] = {
        [QUANTITY_SHARE] = "share", [QUANTITY_MEAN] = "mean", [QUANTITY_PERCENTILE] = "percentile"};
    return names[kind];
}

const char *estimate_method_title(const struct estimate *estimate) {
    const struct ps_method *method = ps_method_find(estimate->method);
    if (method)
        return method->title;
    return strcmp(estimate->method, BY_LOOKS) == 0 ? "planned-look" : estimate->method;
}
