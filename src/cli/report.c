/* puzzlestat report: the report stage on its own. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "study/report.h"

static const struct argp_option options[] = {
    OPTION_DB,
    OPTION_REPORTS,
    {"quiet", KEY_QUIET, NULL, 0, "Print nothing but errors", 0},
    OPTION_SNAPSHOT_OF,
    {0},
};

static const struct argp argp = {
    .options = options,
    .parser = study_parser,
    .args_doc = "CONFIG",
    .doc = "Write the report from the database alone. It plays no game, and works on a read-only "
           "copy.\vExample:\n  puzzlestat report study.yaml --db copy.db --reports /srv/www",
};

static int execute(int argc, char **argv) {
    struct study_flags flags = {.files.plays_nothing_new = true};
    cli_parse(&argp, argc, argv, &flags);
    struct study study = {0};
    const atomic_bool *stop = cli_catch_signals();
    struct error error;
    struct text summary = {0};
    bool ok = study_open(&study, &flags.files,
                         &(struct store_options){.mode = STORE_REPORT, .stop = stop}, &error) &&
              study_report(&study, cli_cpu_count(), stop, &summary, &error);
    if (ok && !flags.quiet)
        fputs(text_string(&summary), stdout);
    text_free(&summary);
    return study_exit(&study, ok, &error);
}

const struct command report_command = {
    .name = "report", .summary = "write the report from the database alone", .run = execute};
