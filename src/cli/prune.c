/* puzzlestat prune: drop the results that no config uses any more. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "study/prune.h"

enum { FORGET_LIMIT = 64 };

static const char help[] =
    "Delete the results that no config needs any more, and shrink the database. The database "
    "remembers every config that has run on it, and keeps the results of them all.\vExample:\n  "
    "puzzlestat prune study.yaml --forget old-study.yaml";

static void print_pruned(const struct pruned *pruned, const struct text *kept, bool dry_run) {
    for (size_t at = 0; at < kept->length; at += strlen(kept->data + at) + 1)
        printf("Keeping what %s uses%s.\n", kept->data + at,
               access(kept->data + at, F_OK) == 0
                   ? ""
                   : ". That file is gone; to drop its results too, name it with --forget");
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
                      "First make the database forget the config OTHER. If you name CONFIG itself, "
                      "its added replicates are forgotten"),
        FLAG_SWITCH("dry-run", &dry_run, "Say what would be deleted, and change nothing"),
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
    .name = "prune", .summary = "delete results that no config needs any more", .run = execute};
