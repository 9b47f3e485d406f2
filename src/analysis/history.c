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

void run_samples_add(struct run_samples *sum, const struct run_samples *part) {
    sum->samples += part->samples;
    sum->members += part->members;
    sum->in_focus += part->in_focus;
    sum->unknown += part->unknown;
    sum->coverage += part->coverage;
}

void history_add(struct history *history, const struct run_samples *part) {
    int64_t run = part->run.id;
    size_t place = place_of(history, run);
    bool known = place < history->count && history->additions[place].run.id == run;
    if (!known) {
        history->additions = array_insert(history->additions, &history->capacity, &history->count,
                                          place, sizeof *part);
        history->additions[place] = (struct run_samples){.run.id = run};
    }
    run_samples_add(&history->additions[place], part);
}

void history_serialize(struct history *history, struct serializer *serializer) {
    size_t count = serialize_length(serializer, history->count, REPLICATE_LIMIT);
    for (size_t i = 0; i < count && serializer->failure.status == STATUS_OK; i++) {
        struct run_samples part = serializer->out ? history->additions[i] : (struct run_samples){0};
        serialize_signed(serializer, &part.run.id);
        serialize_whole(serializer, &part.samples);
        serialize_count(serializer, &part.members);
        serialize_count(serializer, &part.in_focus);
        serialize_count(serializer, &part.unknown);
        serialize_real(serializer, &part.coverage);
        if (!serializer->out)
            history_add(history, &part);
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
