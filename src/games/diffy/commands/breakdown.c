#include "games/diffy/commands/breakdown.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/ratio.h"
#include "stats/methods.h"

enum { KEY_MIN = 512, KEY_MAX, KEY_BINS, KEY_JSON };

static error_t parse_option(int key, char *text, struct argp_state *state) {
    struct breakdown_options *options = state->input;
    if (key == KEY_MIN)
        options->range[DIFFY_KEY_MIN] = text;
    else if (key == KEY_MAX)
        options->range[DIFFY_KEY_MAX] = text;
    else if (key == KEY_BINS && options->schemes < DIRECT_SCHEME_LIMIT)
        options->bins[options->schemes++] = text;
    else if (key == KEY_BINS)
        cli_usage_error("--bins can be given at most %d times", DIRECT_SCHEME_LIMIT);
    else if (key == KEY_JSON)
        options->json = true;
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option flags[] = {
    {"min", KEY_MIN, "N", 0, "The least entry (default: 0)", 0},
    {"max", KEY_MAX, "N", 0, "The largest entry (default: 9)", 0},
    {"bins", KEY_BINS, "BINS", 0,
     "original, revised, lengths, auto:K for K even bins, or a list such as 0-3,4,5+. Give it "
     "again to see several schemes side by side",
     0},
    {"json", KEY_JSON, NULL, 0, "Print one JSON object", 0},
    {0},
};

static const struct argp argp = {.options = flags, .parser = parse_option};

const struct argp_child breakdown_flags[] = {{.argp = &argp}, {0}};

static bool blame_flag(const char *flag, struct error *error) {
    return FAIL(error, error->status, "--%s: %s", flag, error->text);
}

bool breakdown_open(struct breakdown *breakdown, const struct breakdown_options *options,
                    bool exact, const char *usual, struct error *error) {
    *breakdown = (struct breakdown){
        .experiment = {.population.game = &diffy_game, .measurement_count = 1, .replicates = 1},
        .statistics = {DEFAULT_CONFIDENCE, DEFAULT_TOLERANCE, ps_method_at(0)->name, "chi-square"},
        .schemes = MAX(options->schemes, 1)};
    struct experiment *experiment = &breakdown->experiment;
    int blame = -1;
    if (!diffy_game.configure(&experiment->population, options->range, exact, &blame, error))
        return blame >= 0 && blame_flag(diffy_game.keys[blame], error);
    experiment->exact = experiment->population.members > 0;
    experiment->measurement[0] = (struct measurement){experiment->population.measures[0],
                                                      breakdown->given_list, breakdown->schemes};
    for (size_t i = 0; i < breakdown->schemes; i++) {
        const char *typed = options->schemes > 0 ? options->bins[i] : usual;
        if (!scheme_parse_option(&breakdown->given[i], typed, diffy_game.bins, error))
            return strchr(typed, ',') && isalpha((unsigned char)typed[0])
                       ? FAIL(error, error->status,
                              "--bins: %s; for several schemes, repeat --bins", error->text)
                       : blame_flag("bins", error);
        breakdown->given[i].name = typed;
        breakdown->given_list[i] = &breakdown->given[i];
    }
    return true;
}

/* By now, only a gap in the bins can be the user's fault. */
bool breakdown_play(struct breakdown *breakdown, uint64_t replicate, unsigned threads,
                    struct error *error) {
    const struct experiment *experiment = &breakdown->experiment;
    return direct_study_run(&breakdown->study, experiment, experiment->measurement,
                            &breakdown->statistics, replicate, threads, error) ||
           (error->status == STATUS_BAD_INPUT && blame_flag("bins", error));
}

const struct histogram *breakdown_lengths(const struct breakdown *breakdown) {
    const struct direct_study *study = &breakdown->study;
    return study->sample.total > 0 ? &study->sample : &study->analysis.histogram;
}

ps_count breakdown_count(const struct breakdown *breakdown, size_t scheme, size_t bin) {
    const struct direct_scheme *binned = &breakdown->study.scheme[scheme];
    return breakdown->study.sample.total > 0 ? binned->sampled[bin].count
                                             : binned->analysis->counts[bin];
}

bool breakdown_print_sentences(const struct breakdown *breakdown, size_t index,
                               struct error *error) {
    const struct scheme *fixed = &breakdown->study.scheme[index].analysis->fixed;
    struct text text = {0};
    if (breakdown->schemes > 1)
        text_printf(&text, "%sBins %s:\n", index > 0 ? "\n" : "", fixed->name);
    for (size_t i = 0; i < fixed->count; i++) {
        bin_sentence(&text, breakdown->study.analysis.measure, &fixed->bin[i],
                     breakdown_count(breakdown, index, i), breakdown_lengths(breakdown)->total);
        text_puts(&text, "\n");
    }
    bool complete = !text.failed;
    if (complete)
        fputs(text_string(&text), stdout);
    text_free(&text);
    return complete || FAIL_NO_MEMORY(error);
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
        if (breakdown->study.sample.total > 0) {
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
    struct diffy_range range = diffy_range_of(&breakdown->experiment.population);
    json_count(json, "min", range.min);
    json_count(json, "max", range.min + range.span);
    json_count(json, "total", breakdown_lengths(breakdown)->total);
    json_list(json, "lengths");
    const struct histogram *lengths = breakdown_lengths(breakdown);
    for (size_t i = 0; i < lengths->size; i++) {
        json_object(json, NULL);
        json_count(json, "length", (ps_count)lengths->entry[i].value);
        json_count(json, "count", lengths->entry[i].count);
        json_end(json);
    }
    json_end(json);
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
