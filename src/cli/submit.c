/* puzzlestat submit: send the unfinished shards to Slurm, then a job that merges and reports. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "cluster/dispatch.h"
#include "cluster/shards.h"
#include "cluster/slurm.h"
#include "study/program_files.h"
#include "study/progress.h"
#include "study/report.h"

struct submit_request {
    struct study_files files;
    struct study study;
    struct submission submission;
    struct dispatch dispatch;
    struct shards_left left;
    char minutes[PS_COUNT_TEXT]; /* --time, if it was given with units */
    struct error queue_failure;  /* why squeue gave no answer, if it did not */
    bool from_merge_job;
    uint64_t earlier_looks;
    struct text warnings; /* from sbatch */
};

#define NUMERALS "0123456789"

static bool is_made_of(const char *text, const char *characters) {
    return *text && text[strspn(text, characters)] == '\0';
}

static void check_name(const char *flag, const char *text) {
    bool plain = *text;
    for (const char *c = text; *c; c++)
        plain &= isalnum((unsigned char)*c) || strchr("_-.,:@+/", *c);
    if (!plain)
        cli_usage_error("%s: '%s' is not a name; use letters, digits and _-.,:@+/", flag, text);
}

/* A bare number is minutes, as Slurm's users expect. */
static const char *parse_time(const char *text, char minutes[PS_COUNT_TEXT]) {
    if ((isdigit((unsigned char)*text) && is_made_of(text, NUMERALS ":-")) ||
        strcasecmp(text, "unlimited") == 0 || strcasecmp(text, "infinite") == 0)
        return text;
    double seconds;
    if (!strpbrk(text, "smhdSMHD") || !parse_duration(text, &seconds, &(struct error){0}))
        cli_usage_error(
            "--time: write 90m, 2h, or a time as for sbatch such as 1-12:00:00, not '%s'", text);
    return ps_count_format((uint64_t)MIN(ceil(seconds / 60), INT32_MAX), minutes);
}

static void check_memory(const char *text) {
    const char *unit = text + strspn(text, NUMERALS);
    const char *rest = unit;
    if (*unit && strchr("KMGT", toupper((unsigned char)*unit)))
        rest += toupper((unsigned char)unit[1]) == 'B' ? 2 : 1;
    if (unit == text || *rest)
        cli_usage_error("--mem: write a whole number and K, M, G or T, such as 4G, not '%s'", text);
}

static const char help[] =
    "Run a study on a Slurm cluster. The missing work is cut into parts, called shards, which are "
    "submitted as a job array. One more job then merges their results and writes the report. After "
    "a failure or a time-out, submit again to do the rest.\v"
    "Example:\n  puzzlestat submit study.yaml --shards 100 --cpus 4 --time 2h --mem 4G";

/* If squeue has no answer we go on: a second job on one shard only waits for the first. */
static bool check_queue(struct submit_request *request, struct error *error) {
    if (request->from_merge_job) /* which is in the queue itself */
        return true;
    struct slurm_job job;
    if (!slurm_find_job(&request->submission, &job, &request->queue_failure) || job.id == 0)
        return true;
    return FAIL(error, STATUS_TRY_AGAIN,
                "%s is still in the queue, as job %s; wait, or end it with 'scancel --name=%s%s%s'",
                request->study.config.path, DIGITS(job.id), request->submission.job_name,
                *job.cluster ? " " : "", job.cluster);
}

/* A round that failed is not sent again and again. */
static bool check_headway(const struct submit_request *request, struct error *error) {
    return !request->from_merge_job || looks_taken(&request->study) > request->earlier_looks ||
           FAIL(error, STATUS_TRY_AGAIN,
                "the last round of jobs finished no batch of samples, so no further round was "
                "submitted; look at its logs, and then submit again");
}

/* As `run` does when it has nothing to compute. That is too little work for a job. */
static bool report_at_once(struct submit_request *request, struct text *out, struct error *error) {
    struct study *study = &request->study;
    text_printf(out, "Nothing to submit: %s has every result.\n", study->config.database);
    if (request->dispatch.dry_run)
        return true;
    text_puts(out, "\n");
    const atomic_bool *stop = request->dispatch.stop;
    return study_connect(study, &(struct store_options){.mode = STORE_REPORT, .stop = stop},
                         error) &&
           study_report(study, cli_cpu_count(), stop, out, error);
}

static bool submit(struct submit_request *request, struct text *out, struct error *error) {
    struct submission *submission = &request->submission;
    struct dispatch *dispatch = &request->dispatch;
    struct store *results = request->study.store;
    progress_widen_for_cluster(&request->study);
    if (!submission_locate(submission, error) ||
        (!dispatch->dry_run && !(slurm_check(error) && check_queue(request, error))) ||
        !shards_find_unfinished(submission, results, &request->left, dispatch->stop, error))
        return false;
    if (request->left.complete)
        return report_at_once(request, out, error);
    if (!check_headway(request, error))
        return false;
    if (!dispatch->dry_run &&
        !(submission_set_up(submission, error) &&
          shards_prepare(submission, results, &request->left, dispatch->stop, error)))
        return false;
    /* A job may start at once, and the merge must not find a reader in its way. */
    store_close(results);
    request->study.store = NULL;
    dispatch->wanted = request->left.unfinished;
    return dispatch_jobs(dispatch, out, &request->warnings, error);
}

static void read_request(int argc, char **argv, struct submit_request *request) {
    struct resources *resources = &request->submission.resources;
    const struct flag flags[] = {
        FLAG_WHOLE("shards", &request->submission.shards, 1, SHARD_LIMIT,
                   "Cut the work into N shards, one for each array task"),
        FLAG_TEXT("partition", "NAME", &resources->partition, "The Slurm partition to run in"),
        FLAG_TEXT("account", "NAME", &resources->account, "The Slurm account to charge"),
        FLAG_TEXT("time", "TIME", &resources->time,
                  "Each job's time limit: 2h, 90m, or as for sbatch (90, 1-12:00:00)"),
        FLAG_TEXT("mem", "SIZE", &resources->memory, "Each job's memory, such as 4G"),
        FLAG_THREADS("cpus", &resources->cpus, "CPUs for each shard (default 1)"),
        FLAG_WHOLE("max-array", &request->dispatch.highest_index, 1, SHARD_LIMIT,
                   "The highest array index that Slurm allows (default 1000). Further shards go "
                   "into further arrays"),
        FLAG_SWITCH("dry-run", &request->dispatch.dry_run,
                    "Print the job scripts, but write and submit nothing"),
        FLAG_DB(&request->files),
        FLAG_REPORTS(&request->files),
        FLAG_SNAPSHOT_OF(&request->files),
        flag_noted(&request->from_merge_job,
                   FLAG_WHOLE("after-looks", &request->earlier_looks, 0, UINT64_MAX,
                              "Used by the merge job. Submit another round only if the goals of "
                              "'until' have been tested more than N times")),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG --shards N", help, &request->files);
    if (resources->partition)
        check_name("--partition", resources->partition);
    if (resources->account)
        check_name("--account", resources->account);
    if (resources->time)
        resources->time = parse_time(resources->time, request->minutes);
    if (resources->memory)
        check_memory(resources->memory);
    if (request->submission.shards == 0)
        cli_usage_error("say how many shards to run: --shards N");
}

static int execute(int argc, char **argv) {
    struct submit_request request = {
        .submission = {.study = &request.study, .resources.cpus = 1},
        .dispatch = {.submission = &request.submission, .highest_index = SLURM_HIGHEST_INDEX}};
    read_request(argc, argv, &request);
    request.dispatch.stop = cli_catch_signals();
    const struct store_options opening = {
        .mode = STORE_READ, .optional = true, .stop = request.dispatch.stop};
    struct error error;
    struct text out = {0};
    bool ok =
        study_open(&request.study, &request.files, &opening, &error) &&
        study_begin(&request.study, &error) &&
        study_end(&request.study, program_files_check(&request.study, false, &error), &error) &&
        submit(&request, &out, &error);
    if (ok)
        fputs(text_string(&out), stdout);
    if (ok && request.queue_failure.status != STATUS_OK)
        fprintf(stderr, "puzzlestat: could not look for earlier jobs: %s\n",
                request.queue_failure.text);
    if (ok)
        fputs(text_string(&request.warnings), stderr);
    text_free(&request.warnings);
    text_free(&out);
    free(request.left.unfinished);
    submission_free(&request.submission);
    return study_exit(&request.study, ok, &error);
}

const struct command submit_command = {
    .name = "submit", .summary = "run a study on a Slurm cluster", .run = execute};
