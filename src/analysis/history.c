/* What each run added. Runs are kept in order of the runs' ids until they are dated. */
#include "analysis/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "model/experiment.h"

static size_t place_of(const struct history *history, int64_t run) {
    size_t low = 0;
    for (size_t high = history->count; low < high;) {
        size_t middle = (low + high) / 2;
        if (history->additions[middle].run.id < run)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool insert(struct history *history, size_t place, int64_t run) {
    struct run_samples *grown =
        array_insert(history->additions, &history->capacity, &history->count, place, sizeof *grown);
    if (!grown)
        return false;
    history->additions = grown;
    grown[place] = (struct run_samples){.run.id = run};
    return true;
}

void run_samples_add(struct run_samples *sum, const struct run_samples *part) {
    sum->samples += part->samples;
    sum->members += part->members;
    sum->in_focus += part->in_focus;
    sum->unknown += part->unknown;
    sum->coverage += part->coverage;
}

bool history_add(struct history *history, const struct run_samples *part) {
    int64_t run = part->run.id;
    size_t place = place_of(history, run);
    bool known = place < history->count && history->additions[place].run.id == run;
    if (!known && !insert(history, place, run))
        return false;
    run_samples_add(&history->additions[place], part);
    return true;
}

void history_carry(struct history *history, struct carrier *carrier) {
    size_t count = carry_length(carrier, history->count, REPLICATE_LIMIT);
    for (size_t i = 0; i < count && carrier->failure.status == STATUS_OK; i++) {
        struct run_samples part = carrier->out ? history->additions[i] : (struct run_samples){0};
        carry_signed(carrier, &part.run.id);
        carry_whole(carrier, &part.samples);
        carry_count(carrier, &part.members);
        carry_count(carrier, &part.in_focus);
        carry_count(carrier, &part.unknown);
        carry_real(carrier, &part.coverage);
        if (!carrier->out && !history_add(history, &part))
            (void)FAIL_NO_MEMORY(&carrier->failure);
    }
}

/* A merge can number runs out of order. */
static int by_time(const void *a, const void *b) {
    const struct run_record *left = &((const struct run_samples *)a)->run;
    const struct run_record *right = &((const struct run_samples *)b)->run;
    int order = strcmp(left->started_at, right->started_at);
    return order ? order : (left->id > right->id) - (left->id < right->id);
}

void history_sort(struct history *history) {
    if (history->count > 1)
        qsort(history->additions, history->count, sizeof *history->additions, by_time);
}

void history_free(struct history *history) {
    free(history->additions);
    *history = (struct history){0};
}
