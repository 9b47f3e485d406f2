/* puzzlestat prune: drop the results that no config uses any more. */
#include <stdio.h>
#include <unistd.h>

#include "analysis/refresh.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "store/catalogue/definitions.h"
#include "store/catalogue/prune.h"

enum { FORGET_LIMIT = 64 };

struct prune_request {
    struct study study;
    const char *forget[FORGET_LIMIT];
    size_t forget_count;
    bool dry_run;
};

enum { KEY_FORGET = 256, KEY_DRY_RUN };

static const struct argp_option options[] = {
    OPTION_DB,
    {"forget", KEY_FORGET, "OTHER", 0,
     "First take the config OTHER out of the database; CONFIG itself loses its added replicates",
     0},
    {"dry-run", KEY_DRY_RUN, NULL, 0, "Say what would go; change nothing", 0},
    {0},
};

static error_t parse(int key, char *argument, struct argp_state *state) {
    struct prune_request *request = state->input;
    switch (key) {
    case KEY_FORGET:
        if (request->forget_count == FORGET_LIMIT)
            cli_usage_error("--forget takes up to %d configs at a time", FORGET_LIMIT);
        request->forget[request->forget_count++] = argument;
        return 0;
    case KEY_DRY_RUN:
        request->dry_run = true;
        return 0;
    default:
        return study_parse(&request->study, key, argument);
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .args_doc = "CONFIG",
    .doc = "Drop the results that neither CONFIG nor any other config of its database uses, and "
           "shrink the file.\vExample:\n  puzzlestat prune study.yaml --forget old-study.yaml",
};

static bool list_configs(struct store *store, struct text *out, struct error *error) {
    struct stored_config stored = {0};
    bool ok;
    while ((ok = store_next_config(store, &stored, error)) && stored.id != 0)
        text_printf(out, "Keeping what %s uses%s.\n", stored.config.path,
                    access(stored.config.path, F_OK) == 0 ? ""
                                                          : "; it is gone, so consider --forget");
    config_free(&stored.config);
    return ok;
}

static bool drop_unused(struct prune_request *request, struct text *out, struct error *error) {
    struct store *store = request->study.store;
    for (size_t i = 0; i < request->forget_count; i++)
        if (!store_forget_config(store, request->forget[i], &request->study.config, error))
            return false;
    struct pruned pruned;
    if (!store_define(store, &request->study.config, error) ||
        !analysis_refresh_bins(store, &request->study.config, error) ||
        !store_prune(store, &pruned, error) || !list_configs(store, out, error))
        return false;
    text_printf(out, "%s %s census%s and %s sample%s.\n",
                request->dry_run ? "Would drop" : "Dropped", GROUPED(pruned.censuses),
                pruned.censuses == 1 ? "" : "es", GROUPED(pruned.samples), PLURAL(pruned.samples));
    return !out->failed || FAIL_NO_MEMORY(error);
}

static bool prune(struct prune_request *request, struct text *out, struct error *error) {
    struct store *store = request->study.store;
    if (!store_begin(store, error))
        return false;
    bool ok = drop_unused(request, out, error);
    if (!request->dry_run)
        return store_end(store, ok, error) && store_compact(store, error);
    store_end(store, false, error);
    return ok;
}

static int execute(int argc, char **argv) {
    struct prune_request request = {0};
    cli_parse(&argp, argc, argv, &request);
    struct error error;
    struct text out = {0};
    bool ok = study_open(&request.study, &(struct store_options){.mode = STORE_UPDATE}, &error) &&
              prune(&request, &out, &error);
    if (request.dry_run) {
        store_abandon(request.study.store);
        request.study.store = NULL;
    }
    if (ok)
        fputs(text_string(&out), stdout);
    text_free(&out);
    return study_close(&request.study, ok, &error);
}

const struct command prune_command = {
    .name = "prune", .summary = "drop results that no config uses", .run = execute};
