/* puzzlestat merge: join databases in one transaction, and name the shards that are missing. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "study/merge.h"

struct merge_request {
    struct merge_options merging; /* its inputs have room for all arguments */
    bool quiet;
};

enum { KEY_WAIT = 256 };

static const struct argp_option options[] = {
    {"db", KEY_DB, "OUT", 0, "The database to add to; it is made if need be", 0},
    {"quiet", KEY_QUIET, NULL, 0, "Print nothing but errors and missing shards", 0},
    {"wait", KEY_WAIT, NULL, 0, "Queue behind a run instead of exiting 75", 0},
    {0},
};

static error_t parse(int key, char *argument, struct argp_state *state) {
    struct merge_request *request = state->input;
    switch (key) {
    case KEY_DB:
        request->merging.output = cli_database(argument);
        return 0;
    case KEY_QUIET:
        request->quiet = true;
        return 0;
    case KEY_WAIT:
        request->merging.wait = true;
        return 0;
    case ARGP_KEY_ARG:
        request->merging.inputs[request->merging.input_count++] = argument;
        return 0;
    case ARGP_KEY_END:
        if (!request->merging.output || request->merging.input_count == 0)
            cli_usage_error("write: puzzlestat merge --db OUT SHARD...");
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .args_doc = "--db OUT SHARD...",
    .doc = "Join databases into OUT, in any order and as often as you like. The inputs never "
           "change, and OUT changes completely or not at all.\v"
           "Example:\n  puzzlestat merge --db results.db shards/*.db",
};

static int execute(int argc, char **argv) {
    struct merge_request request = {.merging.inputs = calloc(argc, sizeof(const char *))};
    struct merge_options *merging = &request.merging;
    if (!merging->inputs)
        return cli_fail(&(struct error){STATUS_FAILED, "out of memory"});
    cli_parse(&argp, argc, argv, &request);
    merging->stop = cli_catch_signals();
    struct merge_outcome outcome = {0};
    struct error error;
    bool ok = merge_files(merging, &outcome, &error);
    if (ok)
        fputs(text_string(&outcome.warnings), stderr);
    if (ok && !request.quiet)
        printf("Merged %zu file%s into %s, which gained %s piece%s.\n", outcome.files,
               PLURAL(outcome.files), merging->output, GROUPED(outcome.added),
               PLURAL(outcome.added));
    text_free(&outcome.warnings);
    free(merging->inputs);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command merge_command = {.name = "merge", .summary = "join databases", .run = execute};
