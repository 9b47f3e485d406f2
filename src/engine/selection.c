#include "engine/selection.h"

#include "base/numbers.h"

/* Adds the numbers from `first` up to `end`, which lie beyond all that it has. */
static bool add_range(struct selection_list *list, uint64_t first, uint64_t end) {
    struct span *last = list->count > 0 ? &list->range[list->count - 1] : NULL;
    if (first >= end)
        return true;
    if (last && last->first + last->count == first)
        last->count += end - first;
    else if (list->count < SELECTION_LIMIT)
        list->range[list->count++] = (struct span){first, end - first};
    else
        return false;
    return true;
}

bool selection_of_finished(struct selection_list *list, const struct work_plan *plan) {
    uint64_t base = 1; /* the number of the job's first replicate */
    bool ok = true;
    for (const struct job *job = plan->jobs; ok && job < plan->jobs + plan->job_count; job++) {
        uint64_t parts = job->set.parts;
        uint64_t next = 0;
        for (size_t i = 0; ok && i < job->span_count; i++) {
            const struct span *missing = &job->spans[i];
            ok = add_range(list, base + next, base + missing->first / parts);
            next = (missing->first + missing->count - 1) / parts + 1;
        }
        ok = ok && add_range(list, base + next, base + job->replicates);
        base += job->replicates;
    }
    return ok;
}

void selection_write(struct text *out, const struct selection_list *list) {
    text_puts(out, list->count == 0 ? "0" : "");
    for (size_t i = 0; i < list->count; i++) {
        const struct span *range = &list->range[i];
        text_printf(out, "%s%s", i > 0 ? "," : "", DIGITS(range->first));
        if (range->count > 1)
            text_printf(out, "-%s", DIGITS(range->first + range->count - 1));
    }
}

bool selection_parse(struct selection_list *list, const char *text, struct error *error) {
    char *copy = must_have(strdup(text));
    char *rest = strcmp(text, "0") == 0 ? NULL : copy;
    uint64_t least = 1;
    bool ok = true;
    while (ok && rest) {
        uint64_t first;
        uint64_t last = 0;
        ok = parse_range(strsep(&rest, ","), least, INT64_MAX, &first, &last, error) &&
             (add_range(list, first, last + 1) ||
              FAIL(error, STATUS_BAD_INPUT, "a list may have %s ranges", GROUPED(SELECTION_LIMIT)));
        least = last + 1;
    }
    free(copy);
    return ok;
}

/* Selects those of the `missing` pieces that lie in listed replicates. */
static void select_listed(struct job *job, struct span missing, uint64_t base,
                          const struct selection_list *list) {
    for (const struct span *range = list->range; range < list->range + list->count; range++) {
        uint64_t first = MAX(range->first, base);
        uint64_t end = MIN(range->first + range->count, base + job->replicates);
        if (first < end)
            job_select(job, MAX(missing.first, (first - base) * job->set.parts),
                       MIN(missing.first + missing.count, (end - base) * job->set.parts));
    }
}

bool selection_apply(const struct selection_list *list, struct work_plan *plan,
                     struct error *error) {
    uint64_t base = 1;
    for (struct job *job = plan->jobs; job < plan->jobs + plan->job_count; job++) {
        struct span *missing = job->spans;
        size_t count = job->span_count;
        job->spans = NULL;
        job->span_count = job->span_capacity = job->selected = 0;
        for (size_t i = 0; i < count; i++)
            select_listed(job, missing[i], base, list);
        free(missing);
        base += job->replicates;
    }
    const struct span *last = &list->range[MAX(list->count, 1) - 1];
    return last->first + last->count <= base ||
           FAIL(error, STATUS_BAD_INPUT,
                "--only goes up to %s, but the config has %s censuses and samples; is it the "
                "config of that report?",
                GROUPED(last->first + last->count - 1), GROUPED(base - 1));
}
