/* Every default interval, and the verdict "large enough", against censuses of awkward shapes. Each
 * may be wrong at most as often as it says. */
#include "unit.h"

#include <gsl/gsl_randist.h>
#include <math.h>

#include "analysis/replicates.h"
#include "analysis/verdict.h"

enum { TRIALS = 600, MOST_KINDS = 200, MOST_CLAIMS = 64, LOOKS = 12, TOP = 1000 };

/* A low confidence shows a fault in fewer trials. */
static const double RISK = 0.1;

/* Members that are alike. A search may fail to find their value, and they may have another in a
 * second experiment. */
struct kind {
    int64_t value;
    double share;
    bool hidden;
    int64_t change;
};

struct shape {
    const char *name;
    unsigned draws;
    const char *bins;
    struct kind kind[MOST_KINDS]; /* unused ones have the share 0 */
};

static struct shape tail(const char *name, unsigned draws, double ratio, int kinds) {
    struct shape shape = {name, draws, .bins = "0-1,2-9,10+"};
    for (int i = 0; i < kinds; i++)
        shape.kind[i] = (struct kind){i, pow(ratio, i), .change = i % 3 == 0};
    return shape;
}

static size_t list_shapes(struct shape *shapes) {
    const struct shape all[] = {
        {"a rare share",
         3000,
         "0-4,5+",
         {{1, .share = 1 - 0.0000528}, {9, 0.0000528, .change = -8}}},
        {"a mean near its bound", 300, "0-2,3+", {{TOP, .share = 0.995}, {1, 0.005, .change = 5}}},
        {"a far outlier", 500, "0,1+", {{0, .share = 0.999}, {TOP, 0.001, .change = -TOP}}},
        {"two halves", 400, "0,1+", {{0, 0.5, .change = 1}, {1, 0.5, .change = -1}}},
        {"three thirds", 101, "0,1,2+", {{0, .share = 1}, {1, .share = 1}, {2, 1, .change = 1}}},
        {"hidden long ones",
         2000,
         "0-12,13+",
         {{10, .share = 0.6}, {14, .share = 0.37}, {90, 0.03, true, -80}}},
        {"hidden failures",
         900,
         "0-12,13+",
         {{10, .share = 0.5}, {14, .share = 0.46}, {VALUE_NONE, 0.04, true, 4}}},
        {"few with a value",
         400,
         "0-5,6+",
         {{VALUE_NONE, .share = 0.99}, {2, 0.008, .change = -3}, {700, .share = 0.002}}},
        {"dust beside a lump",
         100,
         "0-3,4+",
         {{3, .share = 0.999}, {7, .share = 0.0002}, {9, .share = 0.0008}}},
        tail("a steep tail", 300, 0.3, 12),
        tail("a slow tail", 300, 0.9, 120),
        tail("more values than draws", 30, 1, MOST_KINDS),
    };
    for (size_t i = 0; i < COUNT_OF(all); i++)
        shapes[i] = all[i];
    return COUNT_OF(all);
}

/* The truth ---------------------------------------------------------------------------------- */

/* The values that experiment 0 or 1 gives. */
static int64_t true_value(const struct kind *kind, int side) {
    return kind->value + side * kind->change;
}

static int64_t found_value(const struct kind *kind, int side) {
    return kind->hidden && side == 0 ? VALUE_UNKNOWN : true_value(kind, side);
}

static double share_in(const struct shape *shape, int side, int64_t low, int64_t high) {
    double inside = 0;
    double all = 0;
    for (const struct kind *kind = shape->kind; kind < shape->kind + MOST_KINDS; kind++) {
        int64_t value = true_value(kind, side);
        all += kind->share;
        inside += kind->share * (value >= low && value <= high);
    }
    return inside / all;
}

static double true_share(const struct shape *shape, int side, const struct bin *bin) {
    bool open = bin->kind == BIN_VALUES && bin->high == BIN_OPEN;
    return share_in(shape, side, bin->low, open ? TOP : bin->high);
}

/* Of `one` times the first experiment's value and `two` times the second's. */
static double true_mean(const struct shape *shape, int one, int two) {
    double sum = 0;
    double valued = 0;
    for (const struct kind *kind = shape->kind; kind < shape->kind + MOST_KINDS; kind++)
        if ((!one || true_value(kind, 0) >= 0) && (!two || true_value(kind, 1) >= 0)) {
            sum += kind->share * (double)(one * true_value(kind, 0) + two * true_value(kind, 1));
            valued += kind->share;
        }
    return sum / valued;
}

static double true_percentile(const struct shape *shape, double percent) {
    double wanted = percent / 100 * share_in(shape, 0, 0, TOP) - 1e-12;
    int64_t value = 0;
    while (share_in(shape, 0, 0, value) < wanted)
        value++;
    return (double)value;
}

/* Keeping the score -------------------------------------------------------------------------- */

static struct score {
    const char *name;
    int index;
    unsigned made, wrong;
    int last_made, last_wrong; /* trials, from 1 */
} scores[MOST_CLAIMS];
static int trial;

/* A claim that is made several times in a trial, as at each look, is wrong if it ever is. */
static void claim(const char *name, int index, bool right) {
    struct score *score = scores;
    while (score->name && (score->name != name || score->index != index))
        assert_true(++score < scores + MOST_CLAIMS);
    score->name = name;
    score->index = index;
    score->made += score->last_made != trial;
    score->last_made = trial;
    if (!right) {
        score->wrong += score->last_wrong != trial;
        score->last_wrong = trial;
    }
}

/* A limit that is not known claims nothing. */
static void claim_holds(const char *name, int index, struct ps_interval limits, double truth) {
    claim(name, index, !(limits.low > truth + 1e-12) && !(limits.high < truth - 1e-12));
}

/* How many claims were wrong more often than chance explains. Clears the scores. */
static int count_failures(const struct shape *shape, bool aloud) {
    int failures = 0;
    for (struct score *score = scores; score < scores + MOST_CLAIMS && score->name; score++) {
        bool failed = score->wrong > RISK * score->made + 3 * sqrt(RISK * score->made);
        if (failed && aloud)
            print_error("%s: %s %d is wrong in %u of %u\n", shape->name, score->name, score->index,
                        score->wrong, score->made);
        failures += failed;
        *score = (struct score){0};
    }
    return failures;
}

/* Drawing and analysing ---------------------------------------------------------------------- */

static gsl_rng *generator;

/* Two experiments that play the same members. */
struct draws {
    struct histogram side[2];
    struct value_pair pair[MOST_KINDS];
    struct value_pairs pairs;
};

static void draw_more(struct draws *draws, const struct shape *shape, unsigned count) {
    double shares[MOST_KINDS];
    unsigned drawn[MOST_KINDS];
    size_t kinds = 0;
    for (; kinds < MOST_KINDS && shape->kind[kinds].share > 0; kinds++)
        shares[kinds] = shape->kind[kinds].share;
    gsl_ran_multinomial(generator, kinds, count, shares, drawn);
    for (size_t i = 0; i < kinds; i++) {
        const struct kind *kind = &shape->kind[i];
        for (int side = 0; side < 2; side++)
            assert_true(histogram_add(&draws->side[side], found_value(kind, side), drawn[i],
                                      &(struct error){0}));
        draws->pair[i] = (struct value_pair){found_value(kind, 0), found_value(kind, 1),
                                             draws->pair[i].count + drawn[i]};
    }
    draws->pairs = (struct value_pairs){draws->pair, kinds, draws->pairs.members + count};
}

static void draws_free(struct draws *draws) {
    histogram_free(&draws->side[0]);
    histogram_free(&draws->side[1]);
}

static int64_t top(const struct population *population, const struct measure *measure) {
    (void)population, (void)measure;
    return TOP;
}

static const struct game game = {.name = "shapes"};
static const struct measure measure = {
    .name = LENGTH_MEASURE, .none = "none", .capped = true, .bound = top};

struct setup {
    struct experiment experiment;
    struct statistics statistics;
    struct scheme given, lengths, even;
    double percentile[4];
};

static const double PERCENTS[] = {10, 50, 90, 99.9};

static void set_up(struct setup *setup, const struct shape *shape, const struct ps_method *method) {
    *setup = (struct setup){.experiment = {.population.game = &game,
                                           .measurement = {{.measure = &measure}},
                                           .size_count = 1},
                            .statistics = {1 - RISK, 0.1, method->name, "chi-square"}};
    struct error error;
    assert_true(scheme_parse_option(&setup->given, shape->bins, NULL, &error) &&
                scheme_parse_option(&setup->lengths, PER_VALUE_NAME, NULL, &error) &&
                scheme_parse_option(&setup->even, "auto:3", NULL, &error));
    for (size_t i = 0; i < COUNT_OF(PERCENTS); i++)
        setup->percentile[i] = true_percentile(shape, PERCENTS[i]);
}

/* With a census if `census` is not NULL. */
static struct analysis analysis_of(const struct setup *setup, const struct histogram *sample,
                                   const struct histogram *census) {
    struct analysis analysis = {&setup->experiment, setup->experiment.measurement,
                                &setup->statistics, .checks = 1, .exact = census != NULL};
    struct error error;
    assert_true(histogram_merge(&analysis.tally.facet[0], census ? census : sample, &error) &&
                histogram_merge(&analysis.samples.histogram, sample, &error) &&
                analysis_prepare(&analysis, &error));
    return analysis;
}

/* Both ways to a bin's interval: as one replicate, and as all samples pooled. */
static struct scheme_analysis *bin_sample(const struct analysis *analysis,
                                          const struct scheme *scheme,
                                          struct ps_interval *intervals) {
    struct error error;
    struct scheme_analysis *binned = scheme_analysis_new(analysis, scheme, &error);
    assert_non_null(binned);
    const struct tally tally = {{analysis->samples.histogram}};
    struct size_sums *sums = size_sums_new(analysis, binned, (uint64_t)tally_total(&tally), &error);
    struct sample_analysis sample;
    assert_true(size_sums_add(sums, 1, 0, &tally, &sample, &error));
    for (size_t i = 0; i < binned->fixed.count; i++) {
        intervals[i] =
            analysis_estimate_samples(analysis, SHARE_OF(&binned->fixed.bin[i])).interval;
        assert_memory_equal(&intervals[i], &sample.bins[i].interval, sizeof *intervals);
    }
    size_sums_free(sums);
    return binned;
}

static void claim_bins(const char *name, const struct shape *shape, const struct analysis *analysis,
                       const struct scheme *scheme) {
    struct ps_interval intervals[BIN_LIMIT] = {0};
    struct scheme_analysis *binned = bin_sample(analysis, scheme, intervals);
    const struct bin *bins = binned->fixed.bin;
    int64_t longest = histogram_greatest(&analysis->samples.histogram);
    for (const struct bin *bin = bins; bin->kind != BIN_UNKNOWN; bin++) {
        struct ps_interval limits = intervals[bin - bins];
        if (bin_holds(bin, longest))
            claim_holds(name, -1, limits, true_share(shape, 0, bin));
        if (scheme->kind != SCHEME_PER_VALUE || bin == bins)
            claim_holds(name, bin->kind == BIN_NONE ? -2 : (int)(bin - bins), limits,
                        true_share(shape, 0, bin));
    }
    scheme_analysis_free(binned);
}

static void claim_values(const struct setup *setup, const struct shape *shape,
                         const struct pooled_counts *counts, const char *name) {
    claim_holds(name, -2, estimate_of(SHARE_OF(&any_value), counts, RISK).interval,
                true_share(shape, 0, &any_value));
    claim_holds(name, -1, estimate_of(MEAN_VALUE, counts, RISK).interval, true_mean(shape, 1, 0));
    for (size_t i = 0; i < COUNT_OF(PERCENTS); i++) {
        struct quantity percentile = PERCENTILE_AT((uint64_t)round(PERCENTS[i] * PERCENT_PARTS));
        claim_holds(name, (int)i, estimate_of(percentile, counts, RISK).interval,
                    setup->percentile[i]);
    }
}

static void claim_differences(const struct setup *setup, const struct shape *shape,
                              const struct draws *draws, const struct until *until,
                              const char *name) {
    const struct pooled_counts one = {draws->side[0], .bound = TOP, .until = until};
    const struct pooled_counts two = {draws->side[1], .bound = TOP, .until = until};
    const struct bin *bin = setup->given.bin;
    for (int paired = 0; paired < 2; paired++) {
        const struct value_pairs *pairs = paired ? &draws->pairs : NULL;
        struct estimate share = estimate_difference(SHARE_OF(bin), &one, &two, pairs, RISK);
        struct estimate mean = estimate_difference(MEAN_VALUE, &one, &two, pairs, RISK);
        assert_true(share.paired == paired && mean.paired == paired);
        claim_holds(name, paired, share.interval,
                    true_share(shape, 0, bin) - true_share(shape, 1, bin));
        claim_holds(name, 2 + paired, mean.interval,
                    paired ? true_mean(shape, 1, -1)
                           : true_mean(shape, 1, 0) - true_mean(shape, 0, 1));
    }
}

/* As `interval` gives a list, which knows nothing of unknowns. */
static void claim_list(const struct shape *shape, const struct histogram *sample) {
    uint64_t counts[MOST_KINDS] = {0};
    struct ps_interval intervals[MOST_KINDS];
    size_t bins = 4;
    const struct bin list[] = {bin_of_value(VALUE_NONE),
                               {.low = 0, .high = 1},
                               {.low = 2, .high = 8},
                               {.low = 9, .high = BIN_OPEN}};
    const struct ps_method *method = default_method;
    for (size_t i = 0; !method->simultaneous; i++)
        method = ps_method_at(i);
    for (size_t i = 0; i < bins; i++)
        counts[i] = (uint64_t)bin_members(&list[i], sample);
    assert_int_equal(ps_intervals(method, counts, bins, 1 - RISK, intervals), PS_STATS_OK);
    for (size_t i = 0; i < bins; i++)
        claim_holds("all of a list", 0, intervals[i], true_share(shape, 1, &list[i]));
}

static struct histogram census_of(const struct shape *shape) {
    struct histogram census = {0};
    for (const struct kind *kind = shape->kind; kind < shape->kind + MOST_KINDS; kind++)
        assert_true(histogram_add(&census, found_value(kind, 0),
                                  (uint64_t)round(kind->share * 1e12), &(struct error){0}));
    return census;
}

static void try_fixed_sizes(const struct setup *setup, const struct shape *shape) {
    struct histogram census = census_of(shape);
    for (trial = 1; trial <= TRIALS; trial++) {
        struct draws draws = {0};
        draw_more(&draws, shape, shape->draws);
        struct analysis analysis = analysis_of(setup, draws.side, NULL);
        claim_bins("given bin", shape, &analysis, &setup->given);
        claim_bins("seen length", shape, &analysis, &setup->lengths);
        claim_bins("fitted bin", shape, &analysis, &setup->even);
        claim_values(setup, shape, &analysis.samples, "value");
        analysis_free(&analysis);
        analysis = analysis_of(setup, draws.side, &census);
        claim_bins("length beside a census", shape, &analysis, &setup->lengths);
        analysis_free(&analysis);
        claim_differences(setup, shape, &draws, NULL, "difference");
        claim_list(shape, &draws.side[1]);
        draws_free(&draws);
    }
    histogram_free(&census);
}

/* Whatever stops a sample, it cannot do worse than to stop at the first miss. */
static void try_growing(const struct setup *setup, const struct shape *shape,
                        const struct until *until) {
    for (trial = 1; trial <= TRIALS / 4; trial++) {
        struct draws draws = {0};
        for (int look = 0; look < LOOKS; look++) {
            draw_more(&draws, shape, 10U << look);
            const struct pooled_counts counts = {draws.side[0], .bound = TOP, .until = until};
            claim_values(setup, shape, &counts, "growing value");
            claim_differences(setup, shape, &draws, until, "growing difference");
            const struct bin longest = bin_of_value(histogram_greatest(draws.side));
            claim_holds("growing longest", 0,
                        estimate_of(SHARE_OF(&longest), &counts, RISK).interval,
                        true_share(shape, 0, &longest));
        }
        draws_free(&draws);
    }
}

/* Samples are as small as the verdict allows. The claim is that all bins are near the truth. */
static void try_verdict(const struct setup *setup, const struct shape *shape, bool with_census) {
    struct histogram census = census_of(shape);
    struct analysis planned = analysis_of(setup, &census, with_census ? &census : NULL);
    struct error error;
    struct scheme_analysis *scheme = scheme_analysis_new(&planned, &setup->given, &error);
    assert_true(scheme_analysis_conclude(scheme, &planned, NULL, &error));
    scheme->drawn = scheme->plan.safe;
    assert_int_equal(judge_scheme(&planned, scheme).kind, VERDICT_ENOUGH);
    for (trial = 1; trial <= TRIALS; trial++) {
        struct draws draws = {0};
        draw_more(&draws, shape, (unsigned)scheme->drawn);
        for (const struct bin *bin = scheme->fixed.bin; bin->kind != BIN_UNKNOWN; bin++) {
            double share = (double)bin_members(bin, draws.side) / (double)scheme->drawn;
            claim("large enough", with_census,
                  fabs(share - true_share(shape, 0, bin)) <= setup->statistics.tolerance + 1e-12);
        }
        draws_free(&draws);
    }
    scheme_analysis_free(scheme);
    analysis_free(&planned);
    histogram_free(&census);
}

static void every_default_interval_and_verdict_holds(void **state) {
    (void)state;
    static struct shape shapes[16];
    static struct setup setup;
    static const struct until until;
    generator = gsl_rng_alloc(gsl_rng_mt19937);
    int failures = 0;
    int of_wilson = 0;
    int of_peeking = 0;
    for (const struct shape *shape = shapes, *end = shapes + list_shapes(shapes); shape < end;
         shape++) {
        set_up(&setup, shape, default_method);
        try_fixed_sizes(&setup, shape);
        try_growing(&setup, shape, &until);
        try_verdict(&setup, shape, true);
        try_verdict(&setup, shape, false);
        failures += count_failures(shape, true);

        /* The same trials must catch methods that are known not to hold. */
        if (of_peeking == 0)
            try_growing(&setup, shape, NULL);
        of_peeking += count_failures(shape, false);
        set_up(&setup, shape, ps_method_find("wilson"));
        if (of_wilson == 0)
            try_fixed_sizes(&setup, shape);
        of_wilson += count_failures(shape, false);
    }
    gsl_rng_free(generator);
    assert_int_equal(failures, 0);
    assert_true(of_wilson > 0 && of_peeking > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_default_interval_and_verdict_holds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
