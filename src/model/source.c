#include "model/source.h"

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
