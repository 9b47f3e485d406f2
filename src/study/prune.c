#include "study/prune.h"

#include <string.h>

#include "study/define.h"
#include "study/derived_views.h"
#include "study/open.h"
#include "study/progress.h"

/* The file need not exist any more. The study's own config loses its added replicates. */
static bool forget(struct study *study, const char *path, struct error *error) {
    int64_t id;

    if (!store_find_config(study->store, path, &id, error))
        return false;
    if (id == 0)
        return FAIL(error, STATUS_BAD_INPUT, "%s knows no config at %s", store_path(study->store),
                    path);
    return (id != study->id || forget_additions(study, error)) &&
           store_forget_config(study->store, id, error);
}

static bool list_configs(struct store *store, struct text *paths, struct error *error) {
    struct config_record record = {0};
    bool ok;
    while ((ok = store_read_config(store, record.id + 1, &record, error)) && record.id != 0)
        text_append(paths, record.path, strlen(record.path) + 1);
    config_record_free(&record);
    return ok;
}

/* Keeps every batch that has counted or may yet count, beyond the round and max_draws too. */
static bool spare_batches(void *context, const struct config_record *record, struct study *study,
                          struct error *error) {
    (void)context, (void)record;
    bool ok = true;
    for (size_t i = 0; ok && study && i < study->config.experiment_count; i++) {
        const struct progress *progress = &study->progress[i];
        if (!progress->stopping)
            continue;
        const struct until *until = &progress->stopping->until;
        struct extent all = progress->wanted;
        all.size_count = looks_within(&until->looks, until->kept.draws);
        if (progress->stopping->progress.state != UNTIL_REACHED)
            all.size_count = MAX(all.size_count, until->looks.count);
        struct work_plan plan;
        ok = plan_extent(&plan, study->store, &all, error);
        for (size_t job = 0; ok && job < plan.job_count; job++)
            ok = store_spare(study->store, &plan.jobs[job].set, error);
        work_plan_free(&plan);
    }
    return ok;
}

bool study_prune(struct study *study, const struct prune_options *options, struct pruned *pruned,
                 struct text *kept, struct error *error) {
    struct store *store = study->store;
    if (!study_begin(study, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < options->forget_count; i++)
        ok = forget(study, options->forget[i], error);
    ok = ok && define_study(study, DEFINED_NOW, error) && fill_exact_bins(study, error) &&
         each_stored_study(store, spare_batches, NULL, error) &&
         store_prune(store, pruned, error) && list_configs(store, kept, error);
    if (!store_end(store, ok, error))
        return false;
    return options->dry_run || store_compact(store, error) ||
           FAIL(error, error->status,
                "%s; the unused results are dropped, so prune again to shrink the file",
                error->text);
}
