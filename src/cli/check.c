/* puzzlestat check: validate a config, and say what a first run, or a night, would cost. */
#include <stdio.h>
#include <unistd.h>

#include "base/escape.h"
#include "base/format.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "report/words/until.h"
#include "report/words/verdict.h"
#include "study/cost.h"
#include "study/run.h"

static const char help[] =
    "Look for mistakes in a config. Then play a little of each experiment, to estimate the time "
    "and disk space that a first run needs, starting with no results. This command writes nothing."
    "\vExamples:\n  puzzlestat check study.yaml\n"
    "  puzzlestat check study.yaml --add-replicates 50";

static void describe_until(struct text *out, const struct extent *wanted) {
    const struct experiment *experiment = wanted->experiment;
    const char *noun = experiment->population.noun;
    text_printf(out, "  Draws %ss until they give ", noun);
    prose_until_goal(out, experiment->until);
    text_puts(out, ".");
    const struct watched *never = until_ruled_out(experiment->until);
    if (never)
        prose_until_never(out, never, noun);
    text_puts(out, "\n");
    if (never || !can_probe(&experiment->population))
        return;
    text_printf(out,
                runs_to_max_draws(wanted)
                    ? "  That may take more than max_draws allows. Sampling would then stop short "
                      "of the goal, after %s %ss.\n"
                    : "  That should take about %s %ss.\n",
                GROUPED(extent_draws(wanted)), noun);
}

/* The measures that come from one play are told as one job. */
static void describe_play(struct text *out, const struct job *leader) {
    const struct job *chief = leader;
    for (const struct job *job = leader; job < leader + leader->group_size; job++)
        if (job->measure == job->experiment->population.measures[0])
            chief = job;
    text_puts(out, "  Plays ");
    job_describe(chief, out);
    size_t named = 0;
    for (const struct job *job = leader; job < leader + leader->group_size; job++)
        if (job != chief)
            text_printf(out, "%s%s", named++ == 0 ? " (also measuring " : ", ", job->measure->name);
    text_puts(out, named > 0 ? ")" : "");
    if (leader->set.listed)
        text_printf(out, ", and stores each %s", leader->experiment->population.noun);
    text_puts(out, ".\n");
}

/* A gap is no mistake unless a member falls in it, and only a run can find that out. */
static void point_out_gaps(struct text *out, const struct experiment *experiment,
                           const struct measure *measure, const struct scheme *scheme) {
    int64_t bound = measure_bound(&experiment->population, measure);
    size_t gaps = 0;
    for (size_t next = 0; scheme->kind == SCHEME_FIXED && scheme->line > 0 && next <= scheme->count;
         next++) {
        struct bin gap;
        if (!scheme_gap(scheme, next, &gap) || (bound != NO_BOUND && gap.low > bound))
            continue;
        if (gaps++ == 0)
            text_printf(out, "  The bins on line %d leave out %s %s", scheme->line, measure->name,
                        gap.label);
        else
            text_printf(out, " and %s", gap.label);
    }
    if (gaps > 0)
        text_printf(out, ". A run ends with an error if a %s falls there.\n",
                    experiment->population.noun);
}

static void name_file(void *context, const char *name, const char *path, bool is_code) {
    (void)path, (void)is_code;
    struct text *names = context;
    text_puts(names, names->length > 0 ? ", " : "");
    escape_terminal(names, name);
}

static void list_watched_files(struct text *out, const struct population *population,
                               const char *folder) {
    struct text names = {0};
    population->game->each_file(population, folder, name_file, &names);
    if (names.length > 0)
        text_printf(out, "  Watches these files for changes, and no others: %s.\n", names.data);
    text_free(&names);
}

static void describe_experiment(struct text *out, const struct study *study, size_t index,
                                const struct study_cost *cost, bool tries) {
    const struct extent *wanted = &study->progress[index].wanted;
    const struct experiment *experiment = wanted->experiment;
    const struct cost *own = &cost->experiments[index];
    text_printf(out, "\n%s: %s\n", experiment->name, experiment->population.title);
    size_t start = out->length;
    bool in_batches = false;
    for (const struct job *job = cost->plan.jobs; job < cost->plan.jobs + cost->plan.job_count;
         job++) {
        if (job->experiment != experiment || job->selected == 0 || job->group_size == 0)
            continue;
        if (experiment->until && job->set.size != CENSUS)
            in_batches = true;
        else
            describe_play(out, job);
    }
    if (in_batches)
        describe_until(out, wanted);
    if (out->length == start)
        text_puts(out, "  Has nothing of its own to play.\n");
    for (const struct measurement *each = experiment->measurement;
         each < experiment->measurement + experiment->measurement_count; each++)
        for (size_t i = 0; i < each->scheme_count; i++)
            point_out_gaps(out, experiment, each->measure, each->schemes[i]);
    if (experiment->population.game->each_file)
        list_watched_files(out, &experiment->population, study->folder);
    if (can_probe(&experiment->population))
        text_printf(out, "  Estimate: %s on one core, and %s of disk.\n", SECONDS(own->seconds),
                    BYTES(own->bytes));
    else if (!tries)
        text_puts(out, "  There is no estimate for an outside program. Add --try to time it.\n");
    if (own->more_seconds > 2 * own->seconds)
        text_printf(
            out, "  It may take up to %s, because some trial searches were cut short of %s.\n",
            SECONDS(own->seconds + own->more_seconds), experiment->population.game->cap_key);
    const struct progress *progress = &study->progress[index];
    struct verdict verdict =
        judge_experiment(progress, &study->config.statistics, (struct verdict){0});
    if (verdict.kind == VERDICT_DOUBTED) {
        text_puts(out, "  ");
        word_verdict(out, progress, &study->config.statistics, verdict);
        text_puts(out, "\n");
    }
}

static const char *bound_on(const struct study_cost *cost, const char *time) {
    if (!is_digit(*time)) /* "under 0.1 s" */
        return "";
    if (cost->whole.more_seconds > 2 * cost->whole.seconds)
        return "at least ";
    return cost->to_max_draws ? "up to " : "";
}

static bool appraise(struct study *study, uint64_t added, bool tries, struct text *out,
                     struct error *error) {
    const struct config *config = &study->config;
    struct study_cost cost = {0};
    bool ok = study_cost_estimate(&cost, study, added, error);
    text_printf(out, "%s is valid.\n", config->path);
    if (added > 0)
        text_printf(out,
                    "This is the cost of a run that adds %s replicate%s to the finished study.\n",
                    GROUPED(added), PLURAL(added));
    else if (access(config->database, F_OK) == 0)
        text_printf(out,
                    "What follows is for a start from nothing, and ignores any results in %s. "
                    "Use 'run --dry-run' to see what is left to do.\n",
                    config->database);
    for (size_t i = 0; ok && i < config->experiment_count; i++)
        describe_experiment(out, study, i, &cost, tries);
    unsigned cores = cli_jobs(0, study_thread_bytes(config, false));
    const char *time = SECONDS(study_cost_seconds(&cost, config, cores));
    if (cost.unprobed == config->experiment_count) {
        study_cost_free(&cost);
        return ok;
    }
    text_printf(out, "\nEstimate %s: %s%s on %u core%s of this machine, and %s in %s.\n",
                cost.unprobed > 0 ? "for the rest" : "in all", bound_on(&cost, time), time, cores,
                PLURAL(cores), BYTES(cost.whole.bytes), config->database);
    text_printf(out, "The report takes %s of that time, and %s in %s/%s.\n",
                SECONDS(study_cost_report_seconds(&cost, config, cores)), BYTES(cost.report_bytes),
                config->reports, config->name);
    explain_jobs(config, cores, out);
    study_cost_free(&cost);
    return ok;
}

static bool try_programs(const struct config *config, struct text *out, struct error *error) {
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        if (can_probe(&experiment->population))
            continue;
        text_printf(out, "\nTrying %s:\n", experiment->name);
        double seconds;
        if (!try_experiment(experiment, out, &seconds, error))
            return false;
        text_printf(out, "  At the pace of the quickest answer, 1,000 %ss take %s on one core.\n",
                    experiment->population.noun, SECONDS(1000 * seconds));
    }
    return true;
}

static int execute(int argc, char **argv) {
    struct study_files files = {0};
    uint64_t added = 0;
    bool quiet = false;
    const struct flag flags[] = {
        FLAG_WHOLE("add-replicates", &added, 1, REPLICATE_LIMIT,
                   "Estimate a later run that adds N more samples of each size"),
        FLAG_SWITCH("try", &files.starts_programs,
                    "Start each outside program on a few deals, and show what it answers"),
        FLAG_DB(&files),
        FLAG_SWITCH("quiet", &quiet, "Only look for mistakes, and print nothing if there are none"),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG", help, &files);
    files.config_only = added == 0;
    const struct store_options opening = {.mode = STORE_READ, .optional = true};
    const struct run_options night = {.shard = WHOLE, .add_replicates = added};
    struct run_outcome outcome = {0};
    struct study study = {0};
    struct error error;
    struct text out = {0};
    bool ok = added == 0 ? study_load(&study, &files, &error)
                         : study_open(&study, &files, &opening, &error) &&
                               study_dry_run(&study, &night, &outcome, &error);
    run_outcome_free(&outcome);
    ok = ok && (quiet || appraise(&study, added, files.starts_programs, &out, &error));
    bool valid = ok;
    ok = ok && (!files.starts_programs || try_programs(&study.config, &out, &error));
    if (valid && !quiet)
        fputs(text_string(&out), stdout);
    text_free(&out);
    return study_exit(&study, ok, &error);
}

const struct command check_command = {
    .name = "check",
    .summary = "look for mistakes in a config, and estimate its time and disk space",
    .run = execute};
