#include "games/diffy/commands/breakdown.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "base/ratio.h"
#include "games/diffy/commands/orbits.h"
#include "games/diffy/rings/cycles.h"
#include "games/diffy/rings/measures.h"
#include "stats/methods.h"

/* The most time on one core that a census may take: by itself, and as a reference beside a sample.
 */
static const double CENSUS_SECONDS = 600;
static const double SIDE_CENSUS_SECONDS = 3;

static bool blame_flag(const char *flag, struct error *error) {
    return FAIL(error, error->status, "--%s: %s", flag, error->text);
}

static bool refuse_census(struct ring_range range, struct error *error) {
    return FAIL(error, STATUS_BAD_INPUT,
                "there are too many rings of %u to count here; write --max %s or less, or sample "
                "them with 'diffy sample'. 'puzzlestat run' can count a somewhat larger range",
                range.size, DIGITS(diffy_countable_max(range, CENSUS_SECONDS)));
}

static bool read_range(struct experiment *experiment, const struct breakdown_options *options,
                       bool exact, struct error *error) {
    struct population *population = &experiment->population;
    int blame = -1;
    if (!diffy_game.configure(population, options->range, false, &blame, error))
        return blame >= 0 &&
               blame_flag(blame == DIFFY_KEY_MAX_TURNS ? "max-turns" : diffy_game.keys[blame],
                          error);
    struct ring_range range = ring_range_of(population);
    experiment->exact = diffy_counts_within(range, exact ? CENSUS_SECONDS : SIDE_CENSUS_SECONDS);
    if (experiment->exact || !exact)
        return true;
    if (range.size != 4)
        return refuse_census(range, error);
    return diffy_refuse_census(range, error) || blame_flag("max", error);
}

bool breakdown_open(struct breakdown *breakdown, const struct breakdown_options *options,
                    bool exact, const char *usual, struct error *error) {
    *breakdown = (struct breakdown){
        .experiment = {.population.game = &diffy_game, .measurement_count = 1, .replicates = 1},
        .statistics = {DEFAULT_CONFIDENCE, DEFAULT_TOLERANCE, default_method->name, "chi-square"},
        .ring_given = options->range[DIFFY_KEY_RING] != NULL,
        .schemes = MAX(options->bins.count, 1)};
    struct experiment *experiment = &breakdown->experiment;
    if (!read_range(experiment, options, exact, error))
        return false;
    if (ring_range_of(&experiment->population).size != 4) {
        breakdown->study.finer = &ring_orbit_measure;
        breakdown->study.coarsen = orbit_length;
        usual = USUAL_AUTO_SCHEME;
    }
    experiment->measurement[0] = (struct measurement){experiment->population.measures[0],
                                                      breakdown->given_list, breakdown->schemes};
    for (size_t i = 0; i < breakdown->schemes; i++) {
        const char *typed = options->bins.count > 0 ? options->bins.word[i] : usual;
        if (!scheme_parse_option(&breakdown->given[i], typed, diffy_game.bins, error))
            return strchr(typed, ',') && isalpha((unsigned char)typed[0])
                       ? FAIL(error, error->status,
                              "--bins: %s; to see several sets of bins, repeat --bins", error->text)
                       : blame_flag("bins", error);
        breakdown->given[i].name = typed;
        breakdown->given_list[i] = &breakdown->given[i];
    }
    return true;
}

/* The other flags have been checked, so bad input here can only be a gap in the bins. */
bool breakdown_play(struct breakdown *breakdown, uint64_t replicate, unsigned threads,
                    struct error *error) {
    const struct experiment *experiment = &breakdown->experiment;
    return direct_study_run(&breakdown->study, experiment, experiment->measurement,
                            &breakdown->statistics, replicate, threads, error) ||
           (error->status == STATUS_BAD_INPUT && blame_flag("bins", error));
}

static bool is_sampled(const struct breakdown *breakdown) {
    return breakdown->experiment.size_count > 0;
}

const struct histogram *breakdown_lengths(const struct breakdown *breakdown) {
    const struct analysis *analysis = &breakdown->study.analysis;
    return is_sampled(breakdown) ? &analysis->samples.histogram : &analysis->histogram;
}

ps_count breakdown_count(const struct breakdown *breakdown, size_t scheme, size_t bin) {
    const struct direct_scheme *binned = &breakdown->study.scheme[scheme];
    return is_sampled(breakdown) ? binned->sampled[bin].count : binned->analysis->counts[bin];
}

void breakdown_print_sentences(const struct breakdown *breakdown, size_t index) {
    const struct scheme *fixed = &breakdown->study.scheme[index].analysis->fixed;
    const struct histogram *lengths = breakdown_lengths(breakdown);
    struct text text = {0};
    if (breakdown->schemes > 1)
        text_printf(&text, "%sBins %s:\n", index > 0 ? "\n" : "", fixed->name);
    for (size_t i = 0; i < fixed->count; i++) {
        if (fixed->bin[i].kind == BIN_UNKNOWN && breakdown_count(breakdown, index, i) == 0)
            continue;
        const struct bin_finding found = {.count = breakdown_count(breakdown, index, i),
                                          .total = lengths->total,
                                          .at_least = fixed->bin[i].kind != BIN_UNKNOWN &&
                                                      histogram_count(lengths, VALUE_UNKNOWN) > 0,
                                          .sampled = is_sampled(breakdown),
                                          .limits =
                                              breakdown->study.scheme[index].sampled[i].interval,
                                          .confidence = breakdown->statistics.confidence};
        bin_sentence(&text, breakdown->study.analysis.measure, &fixed->bin[i], &found);
        text_puts(&text, "\n");
    }
    fputs(text_string(&text), stdout);
    text_free(&text);
}

/* Withheld while some rings are unknown, as those may be the longest. */
static struct estimate mean_length(const struct breakdown *breakdown, bool of_sample) {
    const struct analysis *analysis = &breakdown->study.analysis;
    struct estimate mean = of_sample ? analysis_estimate_samples(analysis, MEAN_VALUE)
                                     : analysis_estimate(analysis, MEAN_VALUE);
    return mean.unknown > 0 ? (struct estimate){.value = NAN, .interval = {NAN, NAN}} : mean;
}

static double exact_mean(const struct breakdown *breakdown) {
    return breakdown->experiment.exact ? mean_length(breakdown, false).value : NAN;
}

static void print_mean(const struct breakdown *breakdown) {
    const struct histogram *lengths = breakdown_lengths(breakdown);
    struct estimate mean = mean_length(breakdown, is_sampled(breakdown));
    if (isnan(mean.value)) {
        puts(histogram_count(lengths, VALUE_UNKNOWN) > 0
                 ? "\nThe mean length is not known, because some rings ran out of turns. Raise "
                   "--max-turns."
                 : "\nNo ring reached zero, so there is no mean length.");
        return;
    }
    double width = mean.interval.high - mean.interval.low;
    int places = width > 0 ? MAX(4, 1 - (int)floor(log10(width))) : 4;
    printf("\nThe mean length%s is %s turns",
           histogram_count(lengths, VALUE_NONE) > 0 ? " of the rings that reach zero" : "",
           FIXED(mean.value, places));
    if (!mean.exact && !isnan(width))
        printf(" (%s interval %s to %s)", CONFIDENCE(breakdown->statistics.confidence),
               FIXED(mean.interval.low, places), FIXED(mean.interval.high, places));
    else if (!mean.exact)
        fputs(" (it has no interval, because no upper limit on the length is known)", stdout);
    if (!mean.exact && !isnan(exact_mean(breakdown)))
        printf(". The exact mean is %s", FIXED(exact_mean(breakdown), places));
    puts(".");
}

void breakdown_print_summary(const struct breakdown *breakdown) {
    print_mean(breakdown);
    if (breakdown->study.analysis.measure->none)
        orbits_print_periods(&breakdown->study.finer_values);
}

static void print_mean_json(const struct breakdown *breakdown, struct json *json) {
    struct estimate mean = mean_length(breakdown, is_sampled(breakdown));
    json_number(json, "mean", mean.value);
    if (!is_sampled(breakdown))
        return;
    json_number(json, "mean_low", mean.interval.low);
    json_number(json, "mean_high", mean.interval.high);
    json_number(json, "mean_exact", exact_mean(breakdown));
}

/* A Diffy's orbit follows from its length. */
static void print_cycles_json(const struct breakdown *breakdown, struct json *json) {
    const struct direct_study *study = &breakdown->study;
    const struct histogram *counts =
        study->finer ? &study->finer_values : breakdown_lengths(breakdown);
    json_count(json, "ring", ring_range_of(&breakdown->experiment.population).size);
    json_list(json, "cycles");
    for (size_t i = 0; i < counts->size; i++) {
        int64_t value = counts->entry[i].value;
        orbit_print_json(json, study->finer ? value : orbit_of((uint64_t)value, 1),
                         counts->entry[i].count);
    }
    json_end(json);
}

static void print_bins_json(const struct breakdown *breakdown, size_t index, struct json *json) {
    const struct direct_scheme *binned = &breakdown->study.scheme[index];
    const struct scheme *fixed = &binned->analysis->fixed;
    json_list(json, "bins");
    for (size_t i = 0; i < fixed->count; i++) {
        json_object(json, NULL);
        json_string(json, "label", fixed->bin[i].label);
        json_count(json, "count", breakdown_count(breakdown, index, i));
        json_number(
            json, "probability",
            ratio_of(breakdown_count(breakdown, index, i), breakdown_lengths(breakdown)->total));
        if (is_sampled(breakdown)) {
            json_number(json, "low", binned->sampled[i].interval.low);
            json_number(json, "high", binned->sampled[i].interval.high);
            if (breakdown->experiment.exact)
                json_number(json, "exact", binned->analysis->shares.share[i]);
            else
                json_null(json, "exact");
        }
        json_end(json);
    }
    json_end(json);
}

void breakdown_print_json(const struct breakdown *breakdown, struct json *json) {
    struct diffy_range range = ring_range_of(&breakdown->experiment.population).entries;
    json_count(json, "min", range.min);
    json_count(json, "max", range.min + range.span);
    json_count(json, "total", breakdown_lengths(breakdown)->total);
    print_mean_json(breakdown, json);
    json_list(json, "lengths");
    const struct histogram *lengths = breakdown_lengths(breakdown);
    for (size_t i = 0; i < histogram_value_entries(lengths); i++) {
        json_object(json, NULL);
        json_count(json, "length", (ps_count)lengths->entry[i].value);
        json_count(json, "count", lengths->entry[i].count);
        json_end(json);
    }
    json_end(json);
    if (breakdown->ring_given)
        print_cycles_json(breakdown, json);
    print_bins_json(breakdown, breakdown->schemes - 1, json);
    if (breakdown->schemes == 1)
        return;
    json_list(json, "schemes");
    for (size_t i = 0; i < breakdown->schemes; i++) {
        json_object(json, NULL);
        json_string(json, "name", breakdown->given[i].name);
        print_bins_json(breakdown, i, json);
        json_end(json);
    }
    json_end(json);
}
