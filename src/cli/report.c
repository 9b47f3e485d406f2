/* puzzlestat report: the report stage on its own. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "study/report.h"

static const char help[] =
    "Write the report from the results that are already stored. This command plays nothing, and "
    "works on a read-only copy of the database too.\vExample:\n  puzzlestat report study.yaml --db "
    "copy.db --reports /srv/www";

static int execute(int argc, char **argv) {
    struct study_files files = {.plays_nothing_new = true};
    bool quiet = false;
    const struct flag flags[] = {
        FLAG_DB(&files),
        FLAG_REPORTS(&files),
        FLAG_SWITCH("quiet", &quiet, "Print nothing but errors"),
        FLAG_SNAPSHOT_OF(&files),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG", help, &files);
    struct study study = {0};
    const atomic_bool *stop = cli_catch_signals();
    struct error error;
    struct text summary = {0};
    bool ok = study_open(&study, &files,
                         &(struct store_options){.mode = STORE_REPORT, .stop = stop}, &error) &&
              study_report(&study, cli_cpu_count(), stop, &summary, &error);
    if (ok && !quiet)
        fputs(text_string(&summary), stdout);
    text_free(&summary);
    return study_exit(&study, ok, &error);
}

const struct command report_command = {.name = "report",
                                       .summary =
                                           "write the report from the results already stored",
                                       .run = execute};
