#include "model/source.h"

#include <string.h>

int source_compare(const struct source *a, const struct source *b) {
    int order = strcmp(a->game, b->game);
    if (order == 0)
        order = strcmp(a->key, b->key);
    const uint64_t left[] = {a->size, a->rng, a->seed, !a->listed};
    const uint64_t right[] = {b->size, b->rng, b->seed, !b->listed};
    for (size_t i = 0; order == 0 && i < COUNT_OF(left); i++)
        order = (left[i] > right[i]) - (left[i] < right[i]);
    return order;
}

enum work source_work(const struct source *source) {
    if (source->size != CENSUS)
        return WORK_SAMPLE;
    return source->listed ? WORK_LIST : WORK_COUNT;
}

uint64_t source_first_step(const struct source *source, uint64_t part) {
    return (uint64_t)((ps_count)source->steps * part / source->parts);
}

uint64_t source_part_steps(const struct source *source, uint64_t part) {
    return source_first_step(source, part + 1) - source_first_step(source, part);
}

char *source_describe(const struct source *source, uint64_t replicate, char text[SOURCE_TEXT]) {
    if (source->size == CENSUS)
        return string_format(text, SOURCE_TEXT, "the census of %s", source->key);
    return string_format(text, SOURCE_TEXT, "replicate %s of size %s (%s seed %s) of %s",
                         DIGITS(replicate), DIGITS(source->size), rng_names[source->rng],
                         DIGITS(source->seed), source->key);
}
