/* puzzlestat diffy exact: the exact share of each bin of lengths. */
#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "base/ratio.h"
#include "games/diffy/commands/breakdown.h"
#include "games/diffy/commands/commands.h"
#include "games/diffy/commands/orbits.h"

struct exact_request {
    struct breakdown_options shared;
    bool counts;
};

static const char help[] =
    "Counts every Diffy whose entries lie from --min to --max, and prints the exact probability of "
    "each bin.\v" BREAKDOWN_HELP "The default is 'original'.\n\n"
    "Examples:\n"
    "  puzzlestat diffy exact\n"
    "  puzzlestat diffy exact --bins original --bins auto:5\n"
    "  puzzlestat diffy exact --ring 5\n"
    "  puzzlestat diffy exact --max 1e9 --counts";

/* Names the empty bins, and proposes as many even ones as there are lengths to fill. */
static void print_empty_bins(const struct breakdown *breakdown,
                             const struct scheme_analysis *binned) {
    size_t bins = scheme_value_bins(&binned->fixed);
    size_t empty = 0;
    for (size_t i = 0; i < bins; i++)
        if (binned->counts[i] == 0)
            printf("%s%s", empty++ == 0 ? "\nEmpty bins: " : ", ", binned->fixed.bin[i].label);
    if (empty == 0)
        return;
    size_t lengths = histogram_value_entries(breakdown_lengths(breakdown));
    if (breakdown->schemes == 1)
        printf(". To see revised bins beside these: --bins '%s' --bins auto:%zu",
               binned->fixed.name, MIN(bins, lengths));
    puts("");
}

/* A share that rounds to nothing would pass for an empty bin. */
static void print_rare_bins(const struct breakdown *breakdown,
                            const struct scheme_analysis *binned) {
    ps_count total = breakdown_lengths(breakdown)->total;
    for (size_t i = 0; i < binned->fixed.count; i++)
        if (binned->counts[i] > 0 && ratio_of(binned->counts[i], total) < 0.00005)
            printf("The bin %s is not empty: it holds %s %s%s.\n", binned->fixed.bin[i].label,
                   GROUPED(binned->counts[i]), breakdown->experiment.population.noun,
                   PLURAL(binned->counts[i]));
}

static void print_counts(const struct histogram *lengths) {
    ps_count total = lengths->total;
    int width = (int)MAX(strlen(GROUPED(total)), strlen("Diffys"));
    printf("\nLength  %*s  Share\n", width, "Diffys");
    for (size_t i = 0; i < lengths->size; i++)
        printf("%6d  %*s  %s\n", (int)lengths->entry[i].value, width,
               GROUPED(lengths->entry[i].count),
               FIGURE(ratio_of(lengths->entry[i].count, total), 6));
    printf("%6s  %*s\n", "All", width, GROUPED(total));
}

static void print_census(const struct breakdown *breakdown, const struct exact_request *options) {
    if (options->shared.json) {
        struct json json = {0};
        json_object(&json, NULL);
        breakdown_print_json(breakdown, &json);
        json_end(&json);
        return;
    }
    for (size_t i = 0; i < breakdown->schemes; i++) {
        breakdown_print_sentences(breakdown, i);
        print_rare_bins(breakdown, breakdown->study.scheme[i].analysis);
        print_empty_bins(breakdown, breakdown->study.scheme[i].analysis);
    }
    breakdown_print_summary(breakdown);
    if (options->counts && breakdown->study.finer)
        orbits_print_counts(&breakdown->study.finer_values);
    else if (options->counts)
        print_counts(breakdown_lengths(breakdown));
}

static int run(int argc, char **argv) {
    struct exact_request options = {0};
    const struct flag flags[] = {
        BREAKDOWN_FLAGS(&options.shared),
        FLAG_SWITCH("counts", &options.counts,
                    "Also list how many Diffys have each length. For other rings, list them by the "
                    "turns before their cycle (preperiod) and in it (period)"),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, NULL, help);
    if (arguments.count > 0)
        cli_usage_error("unexpected argument '%s'; write a range as --min 1 --max 99, and bins "
                        "with no spaces, as --bins 0-3,4,5+",
                        arguments.word[0]);
    struct error error;
    struct breakdown breakdown;
    bool ok = breakdown_open(&breakdown, &options.shared, true, "original", &error) &&
              breakdown_play(&breakdown, 0, cli_cpu_count(), &error);
    if (ok)
        print_census(&breakdown, &options);
    direct_study_free(&breakdown.study);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command diffy_exact_command = {
    .name = "diffy exact",
    .summary = "count every Diffy, and give the exact probabilities",
    .run = run,
};
