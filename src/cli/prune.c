/* puzzlestat prune: drop the results that no config uses any more. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "study/prune.h"

enum { FORGET_LIMIT = 64 };

struct prune_request {
    struct study_flags flags;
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
        return study_parse(&request->flags, key, argument);
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .args_doc = "CONFIG",
    .doc = "Drop the results that neither CONFIG nor any other config of its database uses, and "
           "shrink the file.\vExample:\n  puzzlestat prune study.yaml --forget old-study.yaml",
};

static void print_pruned(const struct pruned *pruned, const struct text *kept, bool dry_run) {
    for (size_t at = 0; at < kept->length; at += strlen(kept->data + at) + 1)
        printf("Keeping what %s uses%s.\n", kept->data + at,
               access(kept->data + at, F_OK) == 0 ? "" : "; it is gone, so consider --forget");
    printf("%s %s census%s and %s sample%s.\n", dry_run ? "Would drop" : "Dropped",
           GROUPED(pruned->censuses), pruned->censuses == 1 ? "" : "es", GROUPED(pruned->samples),
           PLURAL(pruned->samples));
}

static int execute(int argc, char **argv) {
    struct prune_request request = {0};
    cli_parse(&argp, argc, argv, &request);
    const struct store_options opening = {.mode = request.dry_run ? STORE_READ : STORE_UPDATE,
                                          .trial = request.dry_run};
    const struct prune_options pruning = {request.forget, request.forget_count, request.dry_run};
    struct error error;
    struct pruned pruned;
    struct text kept = {0};
    bool ok = study_open(&request.study, &request.flags.files, &opening, &error) &&
              study_prune(&request.study, &pruning, &pruned, &kept, &error);
    if (ok)
        print_pruned(&pruned, &kept, request.dry_run);
    text_free(&kept);
    return study_exit(&request.study, ok, &error);
}

const struct command prune_command = {
    .name = "prune", .summary = "drop results that no config uses", .run = execute};
