/* Shares of a whole experiment. */
#include "analysis/pooled.h"

#include <math.h>

#include "base/ratio.h"

const struct ps_method *pooled_method(const struct analysis *analysis) {
    return analysis->method->simultaneous ? ps_method_at(0) : analysis->method;
}

void evidence_init(struct evidence *evidence, const struct analysis *analysis) {
    *evidence = (struct evidence){
        .histogram = analysis->histogram,
        .total = analysis->total,
        .exact = analysis->exact,
        .method = pooled_method(analysis),
        .confidence = analysis->statistics->confidence,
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
    if (!evidence->exact)
        return sampled_share(evidence->method, count, evidence->total, evidence->confidence);
    double value = ratio_of(count, evidence->total);
    return (struct share){value, {value, value}};
}

struct share evidence_solvable(const struct evidence *evidence) {
    ps_count solved = histogram_valued(&evidence->histogram);
    ps_count unknown = histogram_count(&evidence->histogram, VALUE_UNKNOWN);
    struct share share = evidence_share(evidence, solved);
    share.interval.high = evidence_share(evidence, solved + unknown).interval.high;
    return share;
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
