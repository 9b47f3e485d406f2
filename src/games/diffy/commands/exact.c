/* puzzlestat diffy exact: the exact share of each bin of lengths. */
#include <stdio.h>
#include <string.h>

#include "base/ratio.h"
#include "cli/commands.h"
#include "games/diffy/census/census.h"
#include "games/diffy/commands/breakdown.h"

enum { KEY_COUNTS = 256 };

struct exact_request {
    struct breakdown_options shared;
    bool counts;
};

static error_t parse_option(int key, char *text, struct argp_state *state) {
    struct exact_request *options = state->input;
    if (key == ARGP_KEY_INIT)
        state->child_inputs[0] = &options->shared;
    else if (key == KEY_COUNTS)
        options->counts = true;
    else if (key == ARGP_KEY_ARG)
        cli_usage_error("unexpected argument '%s'; write a range as --min 1 --max 99, and bins "
                        "with no spaces, as --bins 0-3,4,5+",
                        text);
    else
        return ARGP_ERR_UNKNOWN;
    return 0;
}

static const struct argp_option flags[] = {
    {"counts", KEY_COUNTS, NULL, 0, "Also list how many Diffys have each length", 0},
    {0},
};

static const struct argp argp = {
    .options = flags,
    .parser = parse_option,
    .children = breakdown_flags,
    .doc = "Counts every Diffy of a range, and prints the probability of each bin of lengths.\v"
           "The bins are the original ones unless you choose others. An entry can take up to "
           "4,294,967,295 values.\n\n"
           "Examples:\n"
           "  puzzlestat diffy exact\n"
           "  puzzlestat diffy exact --bins original --bins auto:5\n"
           "  puzzlestat diffy exact --max 1e9 --counts",
};

/* Names the empty bins, and proposes as many even ones as there are lengths to fill. */
static void print_empty_bins(const struct breakdown *breakdown, const struct binned *binned) {
    size_t empty = 0;
    for (size_t i = 0; i < binned->scheme.count; i++)
        if (binned->count[i] == 0)
            printf("%s%s", empty++ == 0 ? "\nEmpty bins: " : ", ", binned->scheme.bin[i].label);
    if (empty == 0)
        return;
    size_t lengths = 0;
    for (int length = 0; length < PS_DIFFY_LENGTHS; length++)
        lengths += breakdown->lengths.count[length] > 0;
    if (breakdown->schemes == 1)
        printf(". To see revised bins beside these: --bins '%s' --bins auto:%zu",
               binned->scheme.name, MIN(binned->scheme.count, lengths));
    puts("");
}

/* A share that rounds to nothing would pass for an empty bin. */
static void print_rare_bins(const struct breakdown *breakdown, const struct binned *binned) {
    ps_count total = histogram_total(&breakdown->lengths);
    for (size_t i = 0; i < binned->scheme.count; i++)
        if (binned->count[i] > 0 && ratio_of(binned->count[i], total) < 0.00005)
            printf("The bin %s is not empty: it holds %s.\n", binned->scheme.bin[i].label,
                   GROUPED(binned->count[i]));
}

static void print_counts(const struct histogram *lengths) {
    ps_count total = histogram_total(lengths);
    int width = (int)MAX(strlen(GROUPED(total)), strlen("Diffys"));
    printf("\nLength  %*s  Share\n", width, "Diffys");
    for (int length = 0; length < PS_DIFFY_LENGTHS; length++)
        if (lengths->count[length] > 0)
            printf("%6d  %*s  %.6g\n", length, width, GROUPED(lengths->count[length]),
                   ratio_of(lengths->count[length], total));
    printf("%6s  %*s\n", "All", width, GROUPED(total));
}

static bool count_and_print(const struct exact_request *options, struct error *error) {
    struct breakdown breakdown;
    if (!breakdown_open(&breakdown, &options->shared, true, BUILTIN_ORIGINAL, error) ||
        !diffy_census(diffy_range_of(&breakdown.population), NULL, breakdown.lengths.count,
                      error) ||
        !breakdown_fix_bins(&breakdown, &breakdown.lengths, error))
        return false;
    breakdown_count(&breakdown);
    if (options->shared.json) {
        struct json json = {0};
        json_object(&json, NULL);
        breakdown_print_json(&breakdown, &json);
        json_end(&json);
        return true;
    }
    for (size_t i = 0; i < breakdown.schemes; i++) {
        if (!breakdown_print_sentences(&breakdown, i, error))
            return false;
        print_rare_bins(&breakdown, &breakdown.binned[i]);
        print_empty_bins(&breakdown, &breakdown.binned[i]);
    }
    if (options->counts)
        print_counts(&breakdown.lengths);
    return true;
}

static int run(int argc, char **argv) {
    struct exact_request options = {0};
    cli_parse(&argp, argc, argv, &options);
    struct error error;
    return count_and_print(&options, &error) ? STATUS_OK : cli_fail(&error);
}

const struct command diffy_exact_command = {
    .name = "diffy exact",
    .summary = "count every Diffy of a range",
    .run = run,
};
