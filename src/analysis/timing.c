#include "analysis/timing.h"

#include <math.h>

#include "analysis/prediction.h"
#include "analysis/replicates.h"
#include "base/clock.h"
#include "stats/chance.h"
#include "stats/sample_size.h"

/* The search for the safe size can take too long to try, so its work has a typical price. */
static const double PLAN_WORK_SECONDS = 7e-10;

/* The first replicates fill the cache of intervals, so they are slower than the rest. */
enum { WARMING_REPLICATES = 24, TIMED_REPLICATES = 8 };

/* Counts that stray from the shares about as far as a real sample's would. */
static bool make_up_sample(const struct histogram *shares, uint64_t size, uint64_t replicate,
                           struct tally *sample, struct error *error) {
    enum { STEPS = 1000 };
    const struct stream stream = {.rng = RNG_PHILOX, .size = size, .replicate = replicate};
    ps_count unshared = shares->total;
    uint64_t left = size;
    tally_clear(sample);
    for (size_t i = 0; i < shares->size && left > 0; i++) {
        uint64_t step;
        stream_draw(&stream, i, 1, 1, STEPS, &step);
        double share = (double)shares->entry[i].count / (double)unshared;
        double mean = share * (double)left;
        double stray = sqrt(12 * mean * (1 - share)) * ((double)step / STEPS - 0.5);
        uint64_t count = MIN((uint64_t)fmax(0, round(mean + stray)), left);
        if (count > 0 && !tally_add(sample, 0, shares->entry[i].value, count, error))
            return false;
        unshared -= shares->entry[i].count;
        left -= count;
    }
    return true;
}

static bool time_size(const struct analysis *analysis, struct scheme_analysis *scheme,
                      uint64_t size, double deadline, struct scheme_timing *timing,
                      struct error *error) {
    struct size_sums *sums = size_sums_new(analysis, scheme, size, error);
    struct tally tally = {0};
    bool ok = sums != NULL;
    *timing = (struct scheme_timing){0};
    for (uint64_t done = 0; ok && done < WARMING_REPLICATES + TIMED_REPLICATES; done++) {
        struct sample_analysis sample;
        ok = make_up_sample(&analysis->histogram, size, done + 1, &tally, error);
        double start = clock_cpu_seconds();
        ok = ok && size_sums_add(sums, done + 1, 0, &tally, &sample, error);
        double end = clock_cpu_seconds();
        double weight = done < WARMING_REPLICATES ? 1 : 1 / (double)(done - WARMING_REPLICATES + 1);
        timing->each_replicate += weight * (end - start - timing->each_replicate);
        if (end > deadline && done > 0)
            break;
    }
    double start = clock_cpu_seconds();
    ok = ok && size_sums_conclude(sums, error);
    timing->once = clock_cpu_seconds() - start;
    size_sums_free(sums);
    tally_free(&tally);
    return ok;
}

static bool time_sizes(const struct analysis *analysis, struct scheme_analysis *scheme,
                       double deadline, struct scheme_timing *timing, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    struct scheme_timing timed = {0};
    uint64_t timed_size = 0;
    for (size_t i = experiment->size_count; i-- > 0;) {
        uint64_t size = experiment->sizes[i];
        if (timed_size == 0 || clock_cpu_seconds() < deadline) {
            if (!time_size(analysis, scheme, size, deadline, &timed, error))
                return false;
            timed_size = size;
        }
        /* Exact coverage and chance are sums over a few standard deviations. */
        timing->once += timed.once * sqrt((double)size / (double)timed_size);
        timing->each_replicate += timed.each_replicate;
    }
    return true;
}

/* The safe size, and the curve of the chance, whose sizes lie around these parts of it. */
static bool time_theory(const struct analysis *analysis, const struct scheme_analysis *scheme,
                        struct scheme_timing *timing, struct error *error) {
    static const double parts[] = {0.03, 0.2, 1.4};
    const struct statistics *statistics = analysis->statistics;
    struct plan_effort effort =
        plan_effort(&scheme->shares, statistics->tolerance, statistics->confidence);
    double seconds = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        uint64_t size = MIN((uint64_t)(parts[i] * (double)effort.size) + 1, PS_MAX_SAMPLE);
        struct ps_chance chance;
        double start = clock_cpu_seconds();
        if (!stats_succeeded(chance_to_chart(scheme->counts, scheme->fixed.count, size,
                                             statistics->tolerance, &chance),
                             error))
            return false;
        seconds = clock_cpu_seconds() - start;
        timing->theory += seconds * CURVE_LIMIT / 3;
    }
    timing->theory += effort.work * PLAN_WORK_SECONDS + effort.chances * seconds;
    return true;
}

bool time_scheme(const struct analysis *analysis, const struct scheme *scheme, double deadline,
                 struct scheme_timing *timing, struct error *error) {
    struct scheme_analysis *own = scheme_analysis_new(analysis, scheme, error);
    if (!own)
        return false;
    *timing = (struct scheme_timing){.bins = own->fixed.count};
    bool ok = time_sizes(analysis, own, deadline, timing, error) &&
              (!analysis->exact || too_many_unknowns(analysis) ||
               time_theory(analysis, own, timing, error));
    scheme_analysis_free(own);
    return ok;
}
