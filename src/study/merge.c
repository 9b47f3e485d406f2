#include "study/merge.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/merge.h"
#include "model/run.h"
#include "store/catalogue/configs.h"
#include "store/catalogue/definitions.h"
#include "store/catalogue/runs.h"
#include "store/results/programs.h"
#include "study/define.h"
#include "study/derived_views.h"
#include "study/open.h"
#include "study/progress.h"

struct file_merge {
    const struct merge_options *options;
    struct merge_outcome *outcome;
    struct store *out, *in;
};

static bool same_file(const char *a, const char *b) {
    struct stat left;
    struct stat right;
    return stat(a, &left) == 0 && stat(b, &right) == 0 && left.st_dev == right.st_dev &&
           left.st_ino == right.st_ino;
}

/* Defines a config from another database, unless the output has a later version of it. One that
 * this build cannot read is copied as it is stored, or prune would take its results for unused. */
static bool adopt_config(void *context, const struct config_record *record, struct study *study,
                         struct error *error) {
    const struct file_merge *job = context;
    struct store *out = job->out;
    struct config_record own = {0};
    int64_t id;
    bool ok = store_find_config(out, record->path, &id, error) &&
              (id == 0 || store_read_config(out, id, &own, error));
    int order = ok && own.id != 0 ? strcmp(own.text, record->text) : 0;
    bool outdated = order != 0 && (own.defined_ms > record->defined_ms ||
                                   (own.defined_ms == record->defined_ms && order > 0));
    int64_t defined_ms = MAX(own.defined_ms, record->defined_ms);
    config_record_free(&own);
    ok = ok &&
         (outdated || store_put_config(out, record->path, record->text, defined_ms, &id, error)) &&
         store_copy_kept_draws(out, id, job->in, record->id, error);
    if (!ok || outdated)
        return ok;
    if (!study)
        return store_copy_definitions(out, id, job->in, record->id, error);
    study->store = out;
    return progress_load(study, error) && define_study(study, defined_ms, error);
}

static bool merge_input(struct file_merge *job, const char *path, struct error *error) {
    const struct merge_options *options = job->options;
    if (store_is_sidecar(path)) /* as a pattern such as `*` gives */
        return true;
    job->outcome->files++;
    if (same_file(path, options->output)) /* as `--db all.db *.db` gives the second time */
        return true;
    /* A shard that was killed at once leaves an empty file, which merely holds nothing. */
    struct stat status;
    const struct store_options opening = {.mode = STORE_INPUT,
                                          .optional = stat(path, &status) == 0,
                                          .wait = options->wait,
                                          .stop = options->stop};
    struct store *in;
    bool ok = store_open(&in, path, &opening, error);
    job->in = in;
    if (in)
        ok = store_begin(in, error) &&
             store_end(in,
                       store_merge_files(job->out, in, options->same_program, error) &&
                           merge(job->out, in, options->stop, &job->outcome->added, error) &&
                           each_stored_study(in, adopt_config, job, error),
                       error);
    store_close(in);
    return ok;
}

static void name_missing_shards(struct text *text, const struct work_plan *plan, uint64_t shards) {
    bool *flags = allocate(shards, sizeof *flags);
    work_plan_owners(plan, shards, flags);
    shard_set_name(text, flags, shards);
    text_printf(text, " %s missing or unfinished",
                shard_set_count(flags, shards) == 1 ? "is" : "are");
    free(flags);
}

/* A sample with `until` lacks its next round even when every shard is there. */
static bool lacks_only_draws(const struct work_plan *plan) {
    for (size_t i = 0; i < plan->job_count; i++)
        if (plan->jobs[i].selected > 0 && !plan->jobs[i].experiment->until)
            return false;
    return true;
}

/* If the config lacks nothing, an addition of replicates is over. */
static bool warn_of_missing_work(void *context, const struct config_record *record,
                                 struct study *study, struct error *error) {
    const struct file_merge *job = context;
    struct text *text = &job->outcome->warnings;
    if (!study)
        return true;
    struct work_plan plan;
    uint64_t shards;
    bool ok = plan_missing_work(&plan, study, WHOLE, error) &&
              store_last_shard_count(job->out, record->id, &shards, error);
    if (ok && work_plan_selected(&plan) == 0) {
        ok = store_set_growing(job->out, record->id, false, error);
    } else if (ok && lacks_only_draws(&plan)) {
        text_printf(text,
                    "puzzlestat: %s: sampling has not reached its goal; merge any shards that are "
                    "left, then submit again or let 'puzzlestat run CONFIG --db %s' carry on\n",
                    study->config.name, job->options->output);
    } else if (ok) {
        text_printf(text, "puzzlestat: %s: ", study->config.name);
        if (shards == 0 || shards > SHARD_LIMIT)
            text_puts(text, "some work is missing");
        else
            name_missing_shards(text, &plan, shards);
        text_printf(
            text,
            "; merge the rest, or let 'puzzlestat run CONFIG --db %s' compute what is missing\n",
            job->options->output);
    }
    work_plan_free(&plan);
    return ok;
}

static bool merge_inputs(struct file_merge *job, struct error *error) {
    for (size_t i = 0; i < job->options->input_count; i++)
        if (!merge_input(job, job->options->inputs[i], error))
            return false;
    return analyse_stored_studies(job->out, job->options->stop, error) &&
           each_stored_study(job->out, warn_of_missing_work, job, error);
}

bool merge_files(const struct merge_options *options, struct merge_outcome *outcome,
                 struct error *error) {
    const struct store_options opening = {
        .mode = STORE_CREATE, .wait = options->wait, .stop = options->stop};
    struct file_merge job = {.options = options, .outcome = outcome};
    if (store_open(&job.out, options->output, &opening, error) && store_begin(job.out, error) &&
        store_end(job.out, merge_inputs(&job, error), error)) {
        store_close(job.out);
        return true;
    }
    store_abandon(job.out);
    return FAIL(error, error->status, "%s; nothing was merged", error->text);
}
