#include "games/diffy/commands/breakdown.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/ratio.h"

enum { KEY_MIN = 512, KEY_MAX, KEY_BINS, KEY_JSON };

static error_t parse_option(int key, char *text, struct argp_state *state) {
    struct breakdown_options *options = state->input;
    if (key == KEY_MIN)
        options->range[DIFFY_KEY_MIN] = text;
    else if (key == KEY_MAX)
        options->range[DIFFY_KEY_MAX] = text;
    else if (key == KEY_BINS && options->schemes < SCHEME_LIMIT)
        options->bins[options->schemes++] = text;
    else if (key == KEY_BINS)
        cli_usage_error("--bins can be given at most %d times", SCHEME_LIMIT);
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
                    bool exact, enum builtin_scheme usual, struct error *error) {
    *breakdown =
        (struct breakdown){.population.game = &diffy_game, .schemes = MAX(options->schemes, 1)};
    int blame = -1;
    if (!diffy_game.configure(&breakdown->population, options->range, exact, &blame, error))
        return blame >= 0 && blame_flag(diffy_game.keys[blame], error);
    for (size_t i = 0; i < breakdown->schemes; i++) {
        const char *typed = options->schemes > 0 ? options->bins[i] : builtin_scheme_names[usual];
        if (!scheme_parse_option(&breakdown->binned[i].scheme, typed, error))
            return strchr(typed, ',') && isalpha((unsigned char)typed[0])
                       ? FAIL(error, error->status,
                              "--bins: %s; for several schemes, repeat --bins", error->text)
                       : blame_flag("bins", error);
        breakdown->binned[i].scheme.name = typed;
    }
    return true;
}

bool breakdown_fix_bins(struct breakdown *breakdown, const struct histogram *lengths,
                        struct error *error) {
    for (size_t i = 0; i < breakdown->schemes; i++) {
        struct scheme given = breakdown->binned[i].scheme;
        if (!scheme_resolve(&given, &diffy_game, lengths, &breakdown->binned[i].scheme, error))
            return blame_flag("bins", error);
    }
    return true;
}

void breakdown_count(struct breakdown *breakdown) {
    for (size_t i = 0; i < breakdown->schemes; i++)
        scheme_count(&breakdown->binned[i].scheme, &breakdown->lengths, breakdown->binned[i].count);
}

bool breakdown_print_sentences(const struct breakdown *breakdown, size_t index,
                               struct error *error) {
    const struct binned *binned = &breakdown->binned[index];
    struct text text = {0};
    if (breakdown->schemes > 1)
        text_printf(&text, "%sBins %s:\n", index > 0 ? "\n" : "", binned->scheme.name);
    for (size_t i = 0; i < binned->scheme.count; i++) {
        bin_sentence(&text, &diffy_game, &binned->scheme.bin[i], binned->count[i],
                     histogram_total(&breakdown->lengths));
        text_puts(&text, "\n");
    }
    bool complete = !text.failed;
    if (complete)
        fputs(text_string(&text), stdout);
    text_free(&text);
    return complete || FAIL_NO_MEMORY(error);
}

static void print_bins_json(const struct breakdown *breakdown, const struct binned *binned,
                            struct json *json) {
    json_list(json, "bins");
    for (size_t i = 0; i < binned->scheme.count; i++) {
        json_object(json, NULL);
        json_string(json, "label", binned->scheme.bin[i].label);
        json_count(json, "count", binned->count[i]);
        json_number(json, "probability",
                    ratio_of(binned->count[i], histogram_total(&breakdown->lengths)));
        if (binned->has_intervals) {
            json_number(json, "low", binned->interval[i].low);
            json_number(json, "high", binned->interval[i].high);
            if (binned->has_exact)
                json_number(json, "exact",
                            ratio_of(binned->exact[i], breakdown->population.members));
            else
                json_null(json, "exact");
        }
        json_end(json);
    }
    json_end(json);
}

void breakdown_print_json(const struct breakdown *breakdown, struct json *json) {
    struct diffy_range range = diffy_range_of(&breakdown->population);
    json_count(json, "min", range.min);
    json_count(json, "max", range.min + range.span);
    json_count(json, "total", histogram_total(&breakdown->lengths));
    json_list(json, "lengths");
    for (int length = 0; length < PS_DIFFY_LENGTHS; length++)
        if (breakdown->lengths.count[length] > 0) {
            json_object(json, NULL);
            json_count(json, "length", (ps_count)length);
            json_count(json, "count", breakdown->lengths.count[length]);
            json_end(json);
        }
    json_end(json);
    print_bins_json(breakdown, &breakdown->binned[breakdown->schemes - 1], json);
    if (breakdown->schemes == 1)
        return;
    json_list(json, "schemes");
    for (size_t i = 0; i < breakdown->schemes; i++) {
        json_object(json, NULL);
        json_string(json, "name", breakdown->binned[i].scheme.name);
        print_bins_json(breakdown, &breakdown->binned[i], json);
        json_end(json);
    }
    json_end(json);
}
