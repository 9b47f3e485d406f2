/* Shares of a whole experiment. */
#include "analysis/pooled.h"

#include <math.h>

#include "base/ratio.h"
#include "stats/distributions.h"

/* Only a name: see stats/looks.h. */
static const struct ps_method planned_looks = {.name = "planned-looks", .title = "planned-look"};

const struct ps_method *pooled_method(const struct analysis *analysis) {
    if (analysis->trail)
        return &planned_looks;
    return analysis->method->simultaneous ? ps_method_at(0) : analysis->method;
}

static double last_look_risk(const struct until_trail *trail) {
    if (!trail || trail->progress.looks == 0)
        return 0;
    return look_risk(&trail->until->looks, trail->progress.looks - 1);
}

void evidence_init(struct evidence *evidence, const struct analysis *analysis) {
    *evidence = (struct evidence){
        .histogram = analysis->histogram,
        .total = analysis->total,
        .exact = analysis->exact,
        .method = pooled_method(analysis),
        .confidence = analysis->statistics->confidence,
        .look_risk = last_look_risk(analysis->trail),
    };
}

struct share sampled_share(const struct ps_method *method, ps_count count, ps_count size,
                           double confidence) {
    struct share share = {.value = ratio_of(count, size)};
    if (size > PS_MAX_SAMPLE || ps_interval(method, (uint64_t)count, (uint64_t)size, confidence,
                                            &share.interval) != PS_STATS_OK)
        share.interval = (struct ps_interval){NAN, NAN};
    return share;
}

struct share evidence_share(const struct evidence *evidence, ps_count count) {
    double value = ratio_of(count, evidence->total);
    if (evidence->exact)
        return (struct share){value, {value, value}};
    if (evidence->look_risk > 0)
        return (struct share){value,
                              interval_at_risk(evidence->look_risk, (uint64_t)evidence->total,
                                               (struct bin_count){.count = (uint64_t)count})};
    return sampled_share(evidence->method, count, evidence->total, evidence->confidence);
}

struct share evidence_solvable(const struct evidence *evidence) {
    ps_count solved = histogram_valued(&evidence->histogram);
    ps_count unknown = histogram_count(&evidence->histogram, VALUE_UNKNOWN);
    struct share share = evidence_share(evidence, solved);
    share.interval.high = evidence_share(evidence, solved + unknown).interval.high;
    return share;
}

/* Returns the draws. */
static ps_count count_drawn(const struct analysis *analysis, const struct scheme_analysis *scheme,
                            size_t bin, ps_count *count) {
    const struct until_trail *trail = analysis->trail;
    *count = 0;
    if (trail && trail->progress.looks > 0) {
        size_t look = trail->progress.looks - 1;
        *count = until_count(trail, look, analysis_first_watched(analysis, scheme) + bin).count;
        return trail->until->looks.draws[look];
    }
    ps_count draws = 0;
    for (size_t i = 0; i < scheme->size_count; i++) {
        *count += scheme->sizes[i].bins[bin].members;
        draws += (ps_count)scheme->sizes[i].size * scheme->sizes[i].figures.replicates;
    }
    return draws;
}

struct pooled_bin pool_bin(const struct analysis *analysis, const struct scheme_analysis *scheme,
                           size_t bin) {
    struct evidence samples;
    evidence_init(&samples, analysis);
    struct pooled_bin pooled = {.method = samples.method->name};
    pooled.draws = count_drawn(analysis, scheme, bin, &pooled.count);
    if (pooled.draws == 0)
        return pooled;
    samples.exact = false;
    samples.total = pooled.draws;
    pooled.share = evidence_share(&samples, pooled.count);
    size_t last = scheme->fixed.count - 1;
    ps_count unknown = 0;
    if (bin != last && scheme->fixed.bin[last].kind == BIN_UNKNOWN)
        count_drawn(analysis, scheme, last, &unknown);
    if (unknown > 0)
        pooled.share.interval.high = evidence_share(&samples, pooled.count + unknown).interval.high;
    return pooled;
}

struct mean pooled_mean(const struct analysis *analysis) {
    double risk = last_look_risk(analysis->trail);
    return mean_estimate(&analysis->histogram, analysis->exact,
                         risk > 0 ? risk : risk_of(analysis->statistics->confidence));
}

struct value_summary summarise_values(const struct histogram *histogram) {
    struct value_summary summary = {.members = histogram_valued(histogram)};
    ps_count below = 0;
    for (size_t i = 0, end = histogram_value_entries(histogram); i < end; i++) {
        const struct value_count *entry = &histogram->entry[i];
        if (below == 0)
            summary.least = entry->value;
        if (below < summary.members - below)
            summary.median = entry->value;
        summary.greatest = entry->value;
        summary.mean += (double)entry->value * (double)entry->count / (double)summary.members;
        below += entry->count;
    }
    return summary;
}
