#include "study/study.h"

#include "base/memory.h"

struct extent *study_extents(const struct study *study) {
    struct extent *extents = allocate(study->config.experiment_count, sizeof *extents);
    for (size_t i = 0; i < study->config.experiment_count; i++)
        extents[i] = study->progress[i].wanted;
    return extents;
}

bool plan_missing_work(struct work_plan *plan, const struct study *study, struct shard shard,
                       struct error *error) {
    struct extent *extents = study_extents(study);
    const struct work_request request = {extents, study->config.experiment_count, shard,
                                         SELECT_MISSING};
    bool ok = work_plan_make(plan, study->store, &request, error);
    free(extents);
    return ok;
}

bool plan_extent(struct work_plan *plan, struct store *store, const struct extent *extent,
                 struct error *error) {
    return work_plan_make(plan, store, &(struct work_request){extent, 1, WHOLE, SELECT_MISSING},
                          error);
}

void study_close(struct study *study) {
    store_close(study->store);
    for (size_t i = 0; study->progress && i < study->config.experiment_count; i++) {
        stopping_history_free(study->progress[i].stopping);
        free(study->progress[i].milestones);
    }
    free(study->progress);
    config_free(&study->config);
    *study = (struct study){0};
}
