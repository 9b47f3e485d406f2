/* puzzlestat merge: join databases in one transaction, and name the shards that are missing. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "command/flags.h"
#include "study/merge.h"

static const char help[] =
    "Add the results in each SHARD to the database OUT. A shard is the database of one part of a "
    "study, as 'run --shard' writes it, but any puzzlestat database will do. The order does not "
    "matter, and merging a file twice adds nothing. The shards are not changed. If the merge "
    "fails, OUT is not changed either.\v"
    "Example:\n  puzzlestat merge --db results.db shards/*.db";

static int execute(int argc, char **argv) {
    struct merge_options merging = {0};
    bool quiet = false;
    const struct flag flags[] = {
        FLAG_DATABASE("OUT", &merging.output, "The database to add to; it is made if need be"),
        FLAG_SWITCH("quiet", &quiet, "Print nothing but errors and missing shards"),
        FLAG_SWITCH("same-program", &merging.same_program,
                    "Accept results from copies of an outside program whose files differ, but "
                    "whose answers do not"),
        FLAG_SWITCH("wait", &merging.wait,
                    "If a database is in use, wait for it instead of exiting with code 75"),
        {0},
    };
    struct words arguments = cli_read(argc, argv, flags, "--db OUT SHARD...", help);
    if (!merging.output || arguments.count == 0)
        cli_usage_error("name the database to add to and at least one to add: puzzlestat merge "
                        "--db OUT SHARD...");
    merging.inputs = arguments.word;
    merging.input_count = arguments.count;
    merging.stop = cli_catch_signals();
    struct merge_outcome outcome = {0};
    struct error error;
    bool ok = merge_files(&merging, &outcome, &error);
    if (ok)
        fputs(text_string(&outcome.warnings), stderr);
    if (ok && !quiet)
        printf("Merged %zu file%s into %s, which gained %s piece%s of work.\n", outcome.files,
               PLURAL(outcome.files), merging.output, GROUPED(outcome.added),
               PLURAL(outcome.added));
    text_free(&outcome.warnings);
    return ok ? STATUS_OK : cli_fail(&error);
}

const struct command merge_command = {
    .name = "merge", .summary = "join the results of several databases", .run = execute};
