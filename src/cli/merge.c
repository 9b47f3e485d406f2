/* puzzlestat merge: join databases in one transaction, and name the shards that are missing. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "analysis/refresh.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "cluster/ranges.h"
#include "engine/merge.h"
#include "store/catalogue/additions.h"
#include "store/catalogue/definitions.h"

struct merge_request {
    const char *output;
    const char **inputs; /* has room for all arguments */
    size_t input_count;
    bool quiet, wait;
    const atomic_bool *stop;
    uint64_t added;       /* pieces */
    struct text warnings; /* for stderr, once all is committed */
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
        request->output = argument;
        return 0;
    case KEY_QUIET:
        request->quiet = true;
        return 0;
    case KEY_WAIT:
        request->wait = true;
        return 0;
    case ARGP_KEY_ARG:
        request->inputs[request->input_count++] = argument;
        return 0;
    case ARGP_KEY_END:
        if (!request->output || request->input_count == 0)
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

static bool same_file(const char *a, const char *b) {
    struct stat left;
    struct stat right;
    return stat(a, &left) == 0 && stat(b, &right) == 0 && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}

static bool merge_input(struct merge_request *request, struct store *out, const char *path,
                        struct error *error) {
    if (same_file(path, request->output)) /* as `--db all.db *.db` gives the second time */
        return true;
    /* A shard that was killed at once leaves an empty file, which merely holds nothing. */
    struct stat status;
    const struct store_options opening = {.mode = STORE_INPUT,
                                          .optional = stat(path, &status) == 0,
                                          .wait = request->wait,
                                          .stop = request->stop};
    struct store *in;
    bool ok = store_open(&in, path, &opening, error);
    if (in)
        ok = store_begin(in, error) &&
             store_end(in, merge(out, in, request->stop, &request->added, error), error);
    store_close(in);
    return ok;
}

static bool name_missing_shards(struct text *text, const struct work_plan *plan, uint64_t shards) {
    bool *flags = calloc(shards, sizeof *flags);
    if (!flags)
        return false;
    work_plan_owners(plan, shards, flags);
    ranges_name_shards(text, flags, shards);
    text_printf(text, " %s missing or unfinished", ranges_count(flags, shards) == 1 ? "is" : "are");
    free(flags);
    return true;
}

/* Warns of what the config still lacks. If that is nothing, an addition of replicates is over. */
static bool take_stock(struct merge_request *request, struct store *out,
                       const struct config *config, struct error *error) {
    struct text *text = &request->warnings;
    struct work_plan plan;
    uint64_t shards;
    bool ok = work_plan_missing(&plan, out, config, WHOLE, error) &&
              store_last_shard_count(out, config, &shards, error);
    if (ok && work_plan_selected(&plan) == 0) {
        ok = store_set_growing(out, config, false, error);
    } else if (ok) {
        text_printf(text, "puzzlestat: %s: ", config->name);
        if (shards == 0 || shards > SHARD_LIMIT)
            text_puts(text, "some work is missing");
        else
            ok = name_missing_shards(text, &plan, shards) || FAIL_NO_MEMORY(error);
        text_printf(text,
                    "; merge the rest, or let 'puzzlestat run CONFIG --db %s' fill the hole\n",
                    request->output);
    }
    work_plan_free(&plan);
    return ok && (!text->failed || FAIL_NO_MEMORY(error));
}

static bool merge_all(struct merge_request *request, struct store *out, struct error *error) {
    for (size_t i = 0; i < request->input_count; i++)
        if (!merge_input(request, out, request->inputs[i], error))
            return false;
    struct stored_config stored = {0};
    bool ok = analysis_refresh_configs(out, true, request->stop, error) &&
              store_next_config(out, &stored, error);
    while (ok && stored.id != 0)
        ok = take_stock(request, out, &stored.config, error) &&
             store_next_config(out, &stored, error);
    config_free(&stored.config);
    return ok;
}

static int execute(int argc, char **argv) {
    struct merge_request request = {.inputs = calloc(argc, sizeof *request.inputs)};
    if (!request.inputs)
        return cli_fail(&(struct error){STATUS_FAILED, "out of memory"});
    cli_parse(&argp, argc, argv, &request);
    request.stop = cli_catch_signals();
    const struct store_options opening = {
        .mode = STORE_CREATE, .wait = request.wait, .stop = request.stop};
    struct store *out;
    struct error error;
    bool ok = store_open(&out, request.output, &opening, &error) && store_begin(out, &error) &&
              store_end(out, merge_all(&request, out, &error), &error);
    if (ok) {
        store_close(out);
        fputs(text_string(&request.warnings), stderr);
    } else {
        store_abandon(out);
        error_set(&error, error.status, "%s; nothing was merged", error.text);
    }
    if (ok && !request.quiet)
        printf("Merged %zu file%s into %s, which gained %s piece%s.\n", request.input_count,
               PLURAL(request.input_count), request.output, GROUPED(request.added),
               PLURAL(request.added));
    text_free(&request.warnings);
    free(request.inputs);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command merge_command = {.name = "merge", .summary = "join databases", .run = execute};
