/* puzzlestat run: compute what the database lacks, then report. */
#include <stdio.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/numbers.h"
#include "base/ratio.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/progress.h"
#include "config/limits.h"
#include "report/words/verdict.h"
#include "study/digest.h"
#include "study/recipe.h"
#include "study/run.h"

struct run_request {
    struct study_files files;
    bool quiet;
    struct run_options run;
    double time_limit; /* in seconds; 0 for none */
    struct selection_list only;
    struct words earlier_goals;
    bool dry_run, exit_code, digest, wait, is_shard;
};

static const char help[] =
    "Run the study that CONFIG describes, store the results in its database, and write the report. "
    "Only results that are not stored yet are computed, so you can stop a run at any time and "
    "carry on with the same command.\v"
    "Example:\n  puzzlestat run study.yaml --digest --add-replicates 50 --time-limit 30m";

static void explain_job(const struct job *job, struct text *text) {
    text_printf(text, "  %s: ", job->experiment->name);
    job_describe(job, text);
    uint64_t absent = job->selected - job->retries;
    if (absent == job->pieces)
        text_puts(text, "; not in the database");
    else if (absent > 0)
        text_printf(text, "; the database lacks %s of that",
                    PERCENT(ratio_of(absent, job->pieces)));
    if (job->retries > 0)
        text_puts(text, "; an earlier run left unknown results under a lower cap on the search");
    text_puts(text, "\n");
}

static void explain_rounds(const struct study *study, struct text *text) {
    for (const struct progress *each = study->progress; each < progress_end(study); each++) {
        if (!progress_is_drawing(each))
            continue;
        text_printf(text, "  %s: That is only the next round of sampling. ",
                    each->wanted.experiment->name);
        word_verdict(text, each, &study->config.statistics,
                     (struct verdict){.kind = VERDICT_UNFINISHED});
        text_puts(text, "\n");
    }
}

/* Only a shard counts its pieces, because they are what is dealt out to the shards. */
static void describe_outcome(const struct run_outcome *outcome, const struct study *study,
                             const struct run_request *request, struct text *out) {
    bool dry_run = request->dry_run;
    const char *database = study->config.database;
    const struct work_plan *plan = &outcome->plan;
    ps_count pieces = outcome->pieces;
    if (pieces == 0)
        text_printf(out, "Nothing to compute: %s has every result.\n", database);
    else if (dry_run)
        text_printf(out, "Would compute these results, and store them in %s:\n", database);
    else if (!request->is_shard)
        text_printf(out, "Computed the missing results in %s, and stored them in %s.\n",
                    SECONDS(outcome->seconds), database);
    else
        text_printf(out, "Computed %s piece%s of work in %s. The results are in %s.\n",
                    GROUPED(pieces), PLURAL(pieces), SECONDS(outcome->seconds), database);
    for (size_t i = 0; dry_run && i < plan->job_count; i++)
        if (plan->jobs[i].selected > 0)
            explain_job(&plan->jobs[i], out);
    if (dry_run && pieces > 0)
        explain_rounds(study, out);
    if (outcome->summary.length > 0)
        text_printf(out, "\n%s", outcome->summary.data);
}

/* A run that was stopped gets a digest too. If that fails, the stop is still the error to tell. */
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

static void read_request(int argc, char **argv, struct run_request *request) {
    const char *shard = NULL;
    const char *only = NULL;
    bool no_report = false;
    const struct flag flags[] = {
        FLAG_DB(&request->files),
        FLAG_REPORTS(&request->files),
        FLAG_SWITCH("no-report", &no_report, "Store the results, but write no report"),
        FLAG_THREADS("jobs", &request->run.workers.threads,
                     "Use N threads (default: " DEFAULT_JOBS ")"),
        FLAG_TEXT(
            "shard", "I/N", &shard,
            "Do only part I of N of the work, store it in the --db file, and write no report"),
        FLAG_SWITCH("dry-run", &request->dry_run,
                    "Say what would be computed and why, and write nothing"),
        FLAG_SWITCH("exit-code", &request->exit_code,
                    "With --dry-run, exit with code 75 if any result is missing"),
        FLAG_SWITCH("quiet", &request->quiet, "Print nothing but errors"),
        FLAG_SWITCH("digest", &request->digest,
                    "Print a few lines on what changed, or nothing if nothing did"),
        FLAG_TIME("time-limit", &request->time_limit,
                  "Stop after this time (such as 90s, 30m or 2h), report what is done, and exit "
                  "with code 75"),
        FLAG_WHOLE("add-replicates", &request->run.add_replicates, 1, REPLICATE_LIMIT,
                   "Draw N more samples of each size, on top of those that earlier runs drew"),
        FLAG_SWITCH("same-program", &request->run.same_program,
                    "Keep the results of an outside program whose files have changed, but whose "
                    "answers have not"),
        FLAG_SWITCH("wait", &request->wait,
                    "If the database is in use, wait for it instead of exiting with code 75"),
        FLAG_TEXT("only", "LIST", &only,
                  "Play only the work in LIST. Copy this from a report that you want to reproduce"),
        FLAG_REPEATED("earlier-goal", "GOAL", &request->earlier_goals, CONFIG_EXPERIMENT_LIMIT,
                      "Give the goal that a sample had before it was edited. Copy this from a "
                      "report that you want to reproduce"),
        FLAG_SNAPSHOT_OF(&request->files),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG", help, &request->files);
    request->run.shard = shard ? study_parse_shard(shard) : WHOLE;
    request->is_shard = shard != NULL;
    request->files.starts_programs = !request->dry_run;
    request->run.report = !no_report && !shard;
    struct error error;
    if (only && !selection_parse(&request->only, only, &error))
        cli_usage_error("--only: %s", error.text);
    if (only && (shard || request->dry_run))
        cli_usage_error(
            "--only reproduces a report, so it goes with neither --shard nor --dry-run");
    request->run.only = only ? &request->only : NULL;
    if (request->digest && request->dry_run)
        cli_usage_error("--digest tells what a run changed, and --dry-run changes nothing");
    if (request->exit_code && !request->dry_run)
        cli_usage_error("--exit-code needs --dry-run");
    if (request->run.shard.count > 1 && !request->files.database)
        cli_usage_error("--shard needs --db: each shard writes a file of its own");
}

static bool take_earlier_goals(struct study *study, struct words goals, struct error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < goals.count; i++)
        ok = recipe_take_earlier_goal(study, goals.word[i], error);
    return ok;
}

static int execute(int argc, char **argv) {
    struct run_request request = {.run.lift_time_limit = cli_lift_time_limit};
    read_request(argc, argv, &request);
    struct run_options *run = &request.run;
    run->workers.stop = cli_catch_signals();
    if (request.time_limit > 0) {
        run->deadline = clock_seconds() + request.time_limit;
        cli_stop_after(request.time_limit);
    }
    struct progress_bar progress = {0};
    if (!request.quiet && !request.digest)
        progress_attach(&progress, &run->workers);

    const struct store_options opening = {.mode = request.dry_run ? STORE_READ : STORE_CREATE,
                                          .optional = request.dry_run,
                                          .wait = request.wait,
                                          .stop = run->workers.stop};
    struct study study = {0};
    struct run_outcome outcome = {0};
    struct error error;
    struct text out = {0};
    bool ok = study_open(&study, &request.files, &opening, &error) &&
              take_earlier_goals(&study, request.earlier_goals, &error);
    unsigned asked = run->workers.threads;
    run->workers.threads = cli_jobs(asked, ok ? study_thread_bytes(&study.config, false) : 0);
    ok = ok && (request.digest
                    ? run_and_digest(&study, run, &outcome, &out, &error)
                    : (request.dry_run ? study_dry_run : study_run)(&study, run, &outcome, &error));
    /* A digest says that the study goes on, so the time limit need not be told as an error. */
    bool stop_is_told = request.digest && outcome.reported_early && out.length > 0;
    bool describes = ok && !request.digest && (!request.quiet || request.dry_run);
    if (outcome.catching_up && (describes || request.digest))
        text_puts(
            &out,
            "No replicates are added this time, because an earlier run left its own unfinished.\n");
    if (!request.quiet && !request.digest)
        text_puts(&out, text_string(&outcome.renamed));
    if (describes && asked == 0 && work_plan_selected(&outcome.plan) > 0)
        explain_jobs(&study.config, run->workers.threads, &out);
    if (describes)
        describe_outcome(&outcome, &study, &request, &out);
    else if (outcome.reported_early && !request.digest && !request.quiet)
        text_puts(&out, text_string(&outcome.summary));
    fputs(text_string(&out), stdout);
    text_free(&out);
    bool missing = ok && request.exit_code && work_plan_selected(&outcome.plan) > 0;
    run_outcome_free(&outcome);
    int status = study_exit(&study, ok || stop_is_told, &error);
    return missing || stop_is_told ? STATUS_TRY_AGAIN : status;
}

const struct command run_command = {.name = "run",
                                    .summary =
                                        "run a study, or carry on with it, and write its report",
                                    .run = execute};
