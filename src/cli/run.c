/* puzzlestat run: compute what the database lacks, then report. */
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/progress.h"
#include "report/words/verdict.h"
#include "study/digest.h"
#include "study/run.h"

struct run_request {
    struct study_flags flags;
    struct run_options run;
    double time_limit; /* in seconds; 0 for none */
    bool dry_run, exit_code, digest, wait;
};

enum {
    KEY_NO_REPORT = 256,
    KEY_JOBS,
    KEY_SHARD,
    KEY_DRY_RUN,
    KEY_EXIT_CODE,
    KEY_DIGEST,
    KEY_TIME_LIMIT,
    KEY_ADD,
    KEY_WAIT
};

static const struct argp_option options[] = {
    OPTION_DB,
    OPTION_REPORTS,
    {"no-report", KEY_NO_REPORT, NULL, 0, "Compute only", 0},
    {"jobs", KEY_JOBS, "N", 0, "Use N threads (default: " DEFAULT_JOBS ")", 0},
    {"shard", KEY_SHARD, "I/N", 0, "Do share I of N into the --db file, with no report", 0},
    {"dry-run", KEY_DRY_RUN, NULL, 0, "Say what would be computed and why; write nothing", 0},
    {"exit-code", KEY_EXIT_CODE, NULL, 0, "With --dry-run: exit 75 if anything is missing", 0},
    {"quiet", KEY_QUIET, NULL, 0, "Print nothing but errors", 0},
    {"digest", KEY_DIGEST, NULL, 0, "Print only what changed, in a few lines", 0},
    {"time-limit", KEY_TIME_LIMIT, "TIME", 0,
     "Stop playing after 90s, 30m or 2h, report what is done and exit 75", 0},
    {"add-replicates", KEY_ADD, "N", 0, "Draw N more samples of each size than there are so far",
     0},
    {"wait", KEY_WAIT, NULL, 0, "Queue behind another run instead of exiting 75", 0},
    OPTION_SNAPSHOT_OF,
    {0},
};

static error_t parse(int key, char *argument, struct argp_state *state) {
    struct run_request *request = state->input;
    struct error error;
    switch (key) {
    case KEY_NO_REPORT:
        request->run.report = false;
        return 0;
    case KEY_JOBS:
        request->run.workers.threads = (unsigned)cli_whole("--jobs", argument, 1, THREAD_LIMIT);
        return 0;
    case KEY_SHARD:
        request->run.shard = study_parse_shard(argument);
        request->run.report = false;
        return 0;
    case KEY_DRY_RUN:
        request->dry_run = true;
        return 0;
    case KEY_EXIT_CODE:
        request->exit_code = true;
        return 0;
    case KEY_DIGEST:
        request->digest = true;
        return 0;
    case KEY_TIME_LIMIT:
        if (!parse_duration(argument, &request->time_limit, &error))
            cli_usage_error("--time-limit: %s", error.text);
        return 0;
    case KEY_ADD:
        request->run.add_replicates = cli_whole("--add-replicates", argument, 1, REPLICATE_LIMIT);
        return 0;
    case KEY_WAIT:
        request->wait = true;
        return 0;
    case ARGP_KEY_END:
        if (request->digest && request->dry_run)
            cli_usage_error("--digest tells what a run changed, and --dry-run changes nothing");
        if (request->exit_code && !request->dry_run)
            cli_usage_error("--exit-code needs --dry-run");
        if (request->run.shard.count > 1 && !request->flags.files.database)
            cli_usage_error("--shard needs --db: each shard writes a file of its own");
        return 0;
    default:
        return study_parse(&request->flags, key, argument);
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .args_doc = "CONFIG",
    .doc = "Compute what the database lacks, then write the report.\v"
           "Example:\n  puzzlestat run study.yaml --digest --add-replicates 50 --time-limit 30m",
};

static void explain_job(const struct job *job, struct text *text) {
    text_printf(text, "  %s: ", job->experiment->name);
    job_describe(job, text);
    uint64_t absent = job->selected - job->retries;
    if (absent == job->pieces)
        text_puts(text, "; not in the database");
    else if (absent > 0)
        text_printf(text, "; the database lacks %s of %s pieces", GROUPED(absent),
                    GROUPED(job->pieces));
    if (job->retries > 0)
        text_printf(text, "; %s piece%s left unknowns under a lower cap", GROUPED(job->retries),
                    PLURAL(job->retries));
    text_puts(text, "\n");
}

static void explain_rounds(const struct study *study, struct text *text) {
    for (const struct progress *each = study->progress; each < progress_end(study); each++) {
        if (!progress_is_drawing(each))
            continue;
        text_printf(text, "  %s: that is only the next round. ", each->wanted.experiment->name);
        word_verdict(text, each, &study->config.statistics,
                     (struct verdict){.kind = VERDICT_UNFINISHED});
        text_puts(text, "\n");
    }
}

static void describe_outcome(const struct run_outcome *outcome, const struct study *study,
                             bool dry_run, struct text *out) {
    const char *database = study->config.database;
    const struct work_plan *plan = &outcome->plan;
    ps_count pieces = outcome->pieces;
    if (pieces == 0)
        text_printf(out, "Nothing to compute: %s has it all.\n", database);
    else if (dry_run)
        text_printf(out, "Would compute, into %s:\n", database);
    else
        text_printf(out, "Computed %s piece%s in %s, into %s.\n", GROUPED(pieces), PLURAL(pieces),
                    SECONDS(outcome->seconds), database);
    for (size_t i = 0; dry_run && i < plan->job_count; i++)
        if (plan->jobs[i].selected > 0)
            explain_job(&plan->jobs[i], out);
    if (dry_run && pieces > 0)
        explain_rounds(study, out);
    if (outcome->summary.length > 0)
        text_printf(out, "\n%s", outcome->summary.data);
}

/* A run that is stopped has its digest too, as far as that can be had. */
static bool run_and_digest(struct study *study, const struct run_options *run,
                           struct run_outcome *outcome, struct text *out, struct error *error) {
    struct digest *before = digest_begin(study, error);
    bool ok = before && study_run(study, run, outcome, error);
    if (ok)
        ok = digest_write(out, study, before, error);
    else if (before && error->status == STATUS_TRY_AGAIN)
        digest_write(out, study, before, &(struct error){0});
    digest_free(before);
    return ok;
}

static int execute(int argc, char **argv) {
    struct run_request request = {
        .run = {.shard = WHOLE, .report = true, .lift_time_limit = cli_lift_time_limit}};
    cli_parse(&argp, argc, argv, &request);
    struct run_options *run = &request.run;
    run->workers.stop = cli_catch_signals();
    if (request.time_limit > 0) {
        run->deadline = clock_seconds() + request.time_limit;
        cli_stop_after(request.time_limit);
    }
    struct progress_bar progress = {0};
    if (!request.flags.quiet && !request.digest)
        progress_attach(&progress, &run->workers);

    const struct store_options opening = {.mode = request.dry_run ? STORE_READ : STORE_CREATE,
                                          .optional = request.dry_run,
                                          .wait = request.wait,
                                          .stop = run->workers.stop};
    struct study study = {0};
    struct run_outcome outcome = {0};
    struct error error;
    struct text out = {0};
    bool ok = study_open(&study, &request.flags.files, &opening, &error);
    unsigned asked = run->workers.threads;
    run->workers.threads = cli_jobs(asked, ok ? study_thread_bytes(&study.config, false) : 0);
    ok = ok && (request.digest
                    ? run_and_digest(&study, run, &outcome, &out, &error)
                    : (request.dry_run ? study_dry_run : study_run)(&study, run, &outcome, &error));
    bool describes = ok && !request.digest && (!request.flags.quiet || request.dry_run);
    if (outcome.catching_up && (describes || request.digest))
        text_puts(&out,
                  "No replicates are added this time, as the last ones were not all stored.\n");
    if (describes && asked == 0 && work_plan_selected(&outcome.plan) > 0)
        explain_jobs(&study.config, run->workers.threads, &out);
    if (describes)
        describe_outcome(&outcome, &study, request.dry_run, &out);
    fputs(text_string(&out), stdout);
    text_free(&out);
    bool missing = ok && request.exit_code && work_plan_selected(&outcome.plan) > 0;
    run_outcome_free(&outcome);
    int status = study_exit(&study, ok, &error);
    return missing ? STATUS_TRY_AGAIN : status;
}

const struct command run_command = {
    .name = "run", .summary = "compute what the database lacks, then report", .run = execute};
