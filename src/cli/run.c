/* puzzlestat run: define, plan, compute, report. */
#include <stdio.h>

#include "analysis/refresh.h"
#include "base/clock.h"
#include "base/numbers.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/progress.h"
#include "engine/compute.h"
#include "store/catalogue/additions.h"
#include "store/catalogue/definitions.h"

struct run {
    struct study study;
    struct worker_options workers;
    struct shard shard;
    uint64_t add_replicates;
    double time_limit; /* in seconds; 0 for none */
    bool no_report, dry_run, wait;
    int64_t id; /* in the log of runs, once it is there */
    struct work_plan plan;
};

enum { KEY_NO_REPORT = 256, KEY_JOBS, KEY_SHARD, KEY_DRY_RUN, KEY_TIME_LIMIT, KEY_ADD, KEY_WAIT };

static const struct argp_option options[] = {
    OPTION_DB,
    OPTION_REPORTS,
    {"no-report", KEY_NO_REPORT, NULL, 0, "Compute only", 0},
    {"jobs", KEY_JOBS, "N", 0, "Use N threads (default: one for each CPU that we may use)", 0},
    {"shard", KEY_SHARD, "I/N", 0, "Do share I of N into the --db file, with no report", 0},
    {"dry-run", KEY_DRY_RUN, NULL, 0, "Say what would be computed and why; write nothing", 0},
    {"quiet", KEY_QUIET, NULL, 0, "Print nothing but errors", 0},
    {"time-limit", KEY_TIME_LIMIT, "TIME", 0,
     "Stop after 90s, 30m or 2h, keep the work and exit 75", 0},
    {"add-replicates", KEY_ADD, "N", 0, "Draw N more samples of each size than there are so far",
     0},
    {"wait", KEY_WAIT, NULL, 0, "Queue behind another run instead of exiting 75", 0},
    OPTION_SNAPSHOT_OF,
    {0},
};

static error_t parse(int key, char *argument, struct argp_state *state) {
    struct run *run = state->input;
    struct error error;
    switch (key) {
    case KEY_NO_REPORT:
        run->no_report = true;
        return 0;
    case KEY_JOBS:
        run->workers.threads = (unsigned)cli_whole("--jobs", argument, 1, THREAD_LIMIT);
        return 0;
    case KEY_SHARD:
        run->shard = study_parse_shard(argument);
        run->no_report = true;
        return 0;
    case KEY_DRY_RUN:
        run->dry_run = true;
        return 0;
    case KEY_TIME_LIMIT:
        if (!parse_duration(argument, &run->time_limit, &error))
            cli_usage_error("--time-limit: %s", error.text);
        return 0;
    case KEY_ADD:
        run->add_replicates = cli_whole("--add-replicates", argument, 1, REPLICATE_LIMIT);
        return 0;
    case KEY_WAIT:
        run->wait = true;
        return 0;
    case ARGP_KEY_END:
        if (run->shard.count > 1 && !run->study.database)
            cli_usage_error("--shard needs --db: each shard writes a file of its own");
        return 0;
    default:
        return study_parse(&run->study, key, argument);
    }
}

static const struct argp argp = {
    .options = options,
    .parser = parse,
    .args_doc = "CONFIG",
    .doc = "Compute what the database lacks, then write the report.\v"
           "Example:\n  puzzlestat run study.yaml --quiet --add-replicates 50 --time-limit 30m",
};

/* An addition that was cut short is finished first, or a slow job's backlog would grow for ever. */
static bool grow(struct run *run, struct error *error) {
    struct config *config = &run->study.config;
    bool growing = false;
    if (run->study.store && !store_read_growth(run->study.store, config, &growing, error))
        return false;
    if (growing || run->add_replicates == 0)
        return true;
    for (size_t i = 0; i < config->experiment_count; i++) {
        struct experiment *experiment = &config->experiments[i];
        if (experiment->size_count == 0)
            continue;
        growing = true;
        experiment->added += run->add_replicates;
        if (experiment_replicates(experiment) > REPLICATE_LIMIT)
            return FAIL(error, STATUS_BAD_INPUT,
                        "--add-replicates would take '%s' past the limit of %s replicates",
                        experiment->name, GROUPED(REPLICATE_LIMIT));
    }
    return growing || FAIL(error, STATUS_BAD_INPUT,
                           "--add-replicates: %s has no experiment with a sample", config->path);
}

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

static bool rehearse(struct run *run, struct text *out, struct error *error) {
    if (!grow(run, error) ||
        !work_plan_missing(&run->plan, run->study.store, &run->study.config, run->shard, error))
        return false;
    if (work_plan_selected(&run->plan) == 0)
        text_printf(out, "Nothing to compute: %s has it all.\n", run->study.config.database);
    else
        text_printf(out, "Would compute, into %s:\n", run->study.config.database);
    for (size_t i = 0; i < run->plan.job_count; i++)
        if (run->plan.jobs[i].selected > 0)
            explain_job(&run->plan.jobs[i], out);
    return true;
}

static bool prepare(struct run *run, struct error *error) {
    struct store *store = run->study.store;
    struct config *config = &run->study.config;
    if (!store_begin(store, error))
        return false;
    int64_t id = 0;
    bool ok = grow(run, error) && store_define(store, config, error) &&
              (run->add_replicates == 0 || store_set_growing(store, config, true, error)) &&
              store_start_run(store, config, run->shard, &id, error) &&
              work_plan_missing(&run->plan, store, config, run->shard, error);
    if (!store_end(store, ok, error))
        return false;
    run->id = id;
    return true;
}

static bool compute_missing(struct run *run, struct text *out, struct error *error) {
    struct progress progress = {0};
    if (!run->study.quiet)
        progress_attach(&progress, &run->workers);
    double start = clock_seconds();
    bool ok = compute(run->study.store, &run->plan, run->id, &run->workers, error);
    progress_erase(&progress);
    ps_count pieces = work_plan_selected(&run->plan);
    if (pieces == 0)
        text_printf(out, "Nothing to compute: %s has it all.\n", run->study.config.database);
    else
        text_printf(out, "Computed %s piece%s in %s, into %s.\n", GROUPED(pieces), PLURAL(pieces),
                    SECONDS(clock_seconds() - start), run->study.config.database);
    return ok;
}

/* Settling unknowns can change results that other configs show too, so their views come along. */
static bool refresh_views(struct run *run, struct error *error) {
    struct store *store = run->study.store;
    if (!store_begin(store, error))
        return false;
    bool ok = analysis_refresh_bins(store, &run->study.config, error) &&
              analysis_refresh_configs(store, false, run->workers.stop, error);
    return store_end(store, ok, error);
}

static bool log_end(struct run *run, const struct error *failure, struct error *error) {
    struct store *store = run->study.store;
    if (!store_begin(store, error))
        return false;
    bool ok = store_finish_run(store, run->id, failure, error) &&
              (failure || store_set_growing(store, &run->study.config, false, error));
    return store_end(store, ok, error);
}

static bool perform(struct run *run, struct text *out, struct error *error) {
    if (!prepare(run, error) || !compute_missing(run, out, error) || !refresh_views(run, error))
        return false;
    if (run->no_report)
        return true;
    text_puts(out, "\n");
    return study_report(&run->study, run->workers.stop, out, error);
}

static int execute(int argc, char **argv) {
    struct run run = {.shard = WHOLE, .workers.threads = cli_cpu_count()};
    cli_parse(&argp, argc, argv, &run);
    double start = clock_seconds();
    run.workers.stop = cli_catch_signals();
    if (run.time_limit > 0)
        cli_stop_after(run.time_limit);

    const struct store_options opening = {.mode = run.dry_run ? STORE_READ : STORE_CREATE,
                                          .optional = run.dry_run,
                                          .wait = run.wait,
                                          .stop = run.workers.stop};
    struct error error;
    struct text out = {0};
    bool ok = study_open(&run.study, &opening, &error) &&
              (run.dry_run ? rehearse : perform)(&run, &out, &error) &&
              (!out.failed || FAIL_NO_MEMORY(&error));
    if (!ok && run.id != 0) {
        bool timed_out = run.time_limit > 0 && clock_seconds() - start >= run.time_limit;
        if (error.status == STATUS_TRY_AGAIN && *run.workers.stop)
            error_set(&error, STATUS_TRY_AGAIN,
                      "stopped %s; the work so far is kept, so run it again",
                      timed_out ? "at the time limit" : "by a signal");
        log_end(&run, &error, &(struct error){0}); /* the first failure is the one to tell */
    } else if (run.id != 0) {
        ok = log_end(&run, NULL, &error);
    }
    if (ok && (!run.study.quiet || run.dry_run))
        fputs(text_string(&out), stdout);
    text_free(&out);
    work_plan_free(&run.plan);
    return study_close(&run.study, ok, &error);
}

const struct command run_command = {
    .name = "run", .summary = "compute what the database lacks, then report", .run = execute};
