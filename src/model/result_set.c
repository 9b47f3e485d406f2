#include "model/result_set.h"

enum work result_set_work(const struct result_set *set) {
    if (set->size != CENSUS)
        return WORK_SAMPLE;
    return set->listed ? WORK_LIST : WORK_COUNT;
}

uint64_t result_set_first_step(const struct result_set *set, uint64_t part) {
    return (uint64_t)((ps_count)set->steps * part / set->parts);
}

uint64_t result_set_part_steps(const struct result_set *set, uint64_t part) {
    return result_set_first_step(set, part + 1) - result_set_first_step(set, part);
}

char *result_set_describe(const struct result_set *set, uint64_t replicate,
                          char text[RESULT_SET_TEXT]) {
    if (set->size == CENSUS)
        return string_format(text, RESULT_SET_TEXT, "the census of %s", set->key);
    return string_format(text, RESULT_SET_TEXT, "replicate %s of size %s (%s seed %s) of %s",
                         DIGITS(replicate), DIGITS(set->size), rng_names[set->rng],
                         DIGITS(set->seed), set->key);
}
