/* puzzlestat check: validate a config, and say what it would cost from an empty database. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/progress.h"
#include "engine/estimate.h"

/* Seconds spent on measuring, for one experiment and for all. */
static const double BUDGET_EACH = 0.3;
static const double BUDGET_ALL = 2;

static const struct argp_option options[] = {
    {"quiet", KEY_QUIET, NULL, 0, "Only validate: measure nothing, and print nothing but errors",
     0},
    {0},
};

static const struct argp argp = {
    .options = options,
    .parser = study_parser,
    .args_doc = "CONFIG",
    .doc = "Validate a config, and estimate its time and disk space by playing a little of it. "
           "Writes nothing.\vExample:\n  puzzlestat check study.yaml",
};

static bool appraise(const struct experiment *experiment, double budget, struct cost *total,
                     struct text *out, struct error *error) {
    const struct work_request request = {
        .experiments = experiment, .experiment_count = 1, .shard = WHOLE};
    struct work_plan plan;
    struct cost cost;
    bool ok = work_plan_make(&plan, NULL, &request, error) && estimate(&plan, budget, &cost, error);
    if (ok) {
        text_printf(out, "\n%s: %s\n", experiment->name, experiment->population.title);
        for (size_t i = 0; i < plan.job_count; i++) {
            text_puts(out, "  ");
            job_describe(&plan.jobs[i], out);
            text_puts(out, plan.jobs[i].source.listed ? ", stored one by one\n" : "\n");
        }
        text_printf(out, "  estimate: %s on one core, %s\n", SECONDS(cost.seconds),
                    BYTES(cost.bytes));
        total->seconds += cost.seconds;
        total->bytes += cost.bytes;
    }
    work_plan_free(&plan);
    return ok;
}

static bool appraise_all(const struct config *config, struct text *out, struct error *error) {
    double budget = MIN(BUDGET_EACH, BUDGET_ALL / (double)config->experiment_count);
    struct cost total = {0};
    text_printf(out, "%s is valid.\n", config->path);
    for (size_t i = 0; i < config->experiment_count; i++)
        if (!appraise(&config->experiments[i], budget, &total, out, error))
            return false;
    unsigned cores = cli_cpu_count();
    text_printf(out, "\nEstimate in all: %s on this machine's %u core%s, and %s in %s.\n",
                SECONDS(total.seconds / cores), cores, PLURAL(cores), BYTES(total.bytes),
                config->database);
    return !out->failed || FAIL_NO_MEMORY(error);
}

static int execute(int argc, char **argv) {
    struct study_flags flags = {0};
    flags.files.config_only = true;
    cli_parse(&argp, argc, argv, &flags);
    struct study study = {0};
    struct error error;
    struct text out = {0};
    bool ok = study_load(&study, &flags.files, &error) &&
              (flags.quiet || appraise_all(&study.config, &out, &error));
    if (ok)
        fputs(text_string(&out), stdout);
    text_free(&out);
    return study_exit(&study, ok, &error);
}

const struct command check_command = {
    .name = "check", .summary = "validate a config, and say what it would cost", .run = execute};
