#include "study/recipe.h"

#include "base/numbers.h"

static uint64_t most_added(const struct study *study) {
    uint64_t most = 0;
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        most = MAX(most, progress_added(each));
    return most;
}

/* All that the study may come to want, so that the numbers of --only do not depend on its progress.
 * One --add-replicates serves all experiments, so each is given the most that any has. */
static bool plan_everything(struct work_plan *plan, const struct study *study,
                            struct error *error) {
    struct extent *all = study_extents(study);
    uint64_t added = most_added(study);
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        if (all[i].looks)
            all[i].size_count = all[i].looks->count;
        else if (all[i].size_count > 0)
            all[i].replicates = MIN(all[i].experiment->replicates + added, REPLICATE_LIMIT);
    }
    const struct work_request request = {all, study->config.experiment_count, WHOLE,
                                         SELECT_MISSING};
    bool ok = work_plan_make(plan, study->store, &request, error);
    free(all);
    return ok;
}

/* Whether a run from scratch would take other looks, aim its limits otherwise, or stop sooner. */
static bool rests_on_earlier_goal(const struct stopping_history *stopping) {
    const struct until *until = &stopping->until;
    const struct kept_draws *kept = &until->kept;
    if (kept->odd_look > 0 || kept->is_even || kept->aim.tolerance != until->bin_goal.tolerance ||
        kept->aim.relative != until->bin_goal.relative)
        return true;
    for (size_t look = 0; look + 1 < stopping->progress.looks; look++)
        if (until_state_at(stopping, look) != UNTIL_DRAWING)
            return true;
    return false;
}

bool recipe_write(struct text *flags, const struct study *study, bool *possible,
                  struct error *error) {
    uint64_t added = most_added(study);
    bool whole = true;
    if (added > 0)
        text_printf(flags, " --add-replicates %s", DIGITS(added));
    for (const struct progress *each = study->progress; each < progress_end(study); each++) {
        whole = whole && each->pieces.missing == 0 &&
                (each->wanted.experiment->size_count == 0 || progress_added(each) == added);
        if (!each->stopping || !rests_on_earlier_goal(each->stopping))
            continue;
        const struct kept_draws kept = stopping_history_kept(each->stopping);
        text_printf(flags, " --earlier-goal %td:%s:%s:%d:%.15g:%.15g", each - study->progress + 1,
                    DIGITS(kept.draws), DIGITS(kept.odd_look), kept.is_even, kept.aim.tolerance,
                    kept.aim.relative);
    }
    *possible = true;
    if (whole)
        return true;
    struct selection_list finished = {0};
    struct work_plan plan;
    bool ok = plan_everything(&plan, study, error);
    *possible = selection_of_finished(&finished, &plan);
    text_puts(flags, " --only ");
    selection_write(flags, &finished);
    work_plan_free(&plan);
    return ok;
}

/* 0 stands for a width that was not asked for. */
static bool read_width(const char *text, double most, double *width, struct error *error) {
    return strcmp(text, "0") == 0 || parse_share(text, PS_MIN_TOLERANCE, most, width, error);
}

bool earlier_goal_parse(const char *text, uint64_t *number, struct kept_draws *kept) {
    char field[6][32];
    int end = 0;
    sscanf(text, "%31[^:]:%31[^:]:%31[^:]:%31[^:]:%31[^:]:%31[^:]%n", field[0], field[1], field[2],
           field[3], field[4], field[5], &end);
    uint64_t is_even = 0;
    struct error unused;
    *kept = (struct kept_draws){0};
    bool ok = end > 0 && !text[end] && parse_whole(field[0], 1, UINT32_MAX, number, &unused) &&
              parse_whole(field[1], 0, PS_MAX_SAMPLE, &kept->draws, &unused) &&
              parse_whole(field[2], 0, PS_MAX_SAMPLE, &kept->odd_look, &unused) &&
              parse_whole(field[3], 0, 1, &is_even, &unused) &&
              read_width(field[4], PS_MAX_TOLERANCE, &kept->aim.tolerance, &unused) &&
              read_width(field[5], 1, &kept->aim.relative, &unused);
    kept->is_even = is_even;
    return ok;
}

bool recipe_take_earlier_goal(struct study *study, const char *text, struct error *error) {
    uint64_t number;
    struct kept_draws kept;
    if (!earlier_goal_parse(text, &number, &kept) || number > study->config.experiment_count ||
        !study->progress[number - 1].stopping)
        return FAIL(error, STATUS_BAD_INPUT,
                    "--earlier-goal: '%.80s' does not fit this config; copy it from its report",
                    text);
    study->progress[number - 1].kept_at_first = kept;
    return true;
}

bool recipe_plan_only(struct work_plan *plan, struct study *study,
                      const struct selection_list *only, struct error *error) {
    if (!plan_everything(plan, study, error) || !selection_apply(only, plan, error))
        return false;
    for (const struct job *job = plan->jobs; job < plan->jobs + plan->job_count; job++) {
        struct extent *wanted =
            &study->progress[job->experiment - study->config.experiments].wanted;
        while (wanted->looks && job->selected > 0 && job->set.size != CENSUS &&
               (wanted->size_count == 0 || wanted->sizes[wanted->size_count - 1] < job->set.size))
            wanted->size_count++;
    }
    return true;
}
