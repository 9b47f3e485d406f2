/* puzzlestat prune: drop the results that no config uses any more. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "study/prune.h"

enum { FORGET_LIMIT = 64 };

static const char help[] =
    "Drop the results that neither CONFIG nor any other config of its database uses, and "
    "shrink the file.\vExample:\n  puzzlestat prune study.yaml --forget old-study.yaml";

static void print_pruned(const struct pruned *pruned, const struct text *kept, bool dry_run) {
    for (size_t at = 0; at < kept->length; at += strlen(kept->data + at) + 1)
        printf("Keeping what %s uses%s.\n", kept->data + at,
               access(kept->data + at, F_OK) == 0 ? "" : "; it is gone, so consider --forget");
    printf("%s %s census%s and %s sample%s.\n", dry_run ? "Would drop" : "Dropped",
           GROUPED(pruned->censuses), pruned->censuses == 1 ? "" : "es", GROUPED(pruned->samples),
           PLURAL(pruned->samples));
}

static int execute(int argc, char **argv) {
    struct study_files files = {0};
    struct words forget = {0};
    bool dry_run = false;
    const struct flag flags[] = {
        FLAG_DB(&files),
        FLAG_REPEATED("forget", "OTHER", &forget, FORGET_LIMIT,
                      "First take the config OTHER out of the database; CONFIG itself loses its "
                      "added replicates"),
        FLAG_SWITCH("dry-run", &dry_run, "Say what would go; change nothing"),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG", help, &files);
    struct study study = {0};
    const struct store_options opening = {.mode = dry_run ? STORE_READ : STORE_UPDATE,
                                          .trial = dry_run};
    const struct prune_options pruning = {forget.word, forget.count, dry_run};
    struct error error;
    struct pruned pruned;
    struct text kept = {0};
    bool ok = study_open(&study, &files, &opening, &error) &&
              study_prune(&study, &pruning, &pruned, &kept, &error);
    if (ok)
        print_pruned(&pruned, &kept, dry_run);
    text_free(&kept);
    return study_exit(&study, ok, &error);
}

const struct command prune_command = {
    .name = "prune", .summary = "drop results that no config uses", .run = execute};
