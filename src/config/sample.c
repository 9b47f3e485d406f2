/* An experiment's section `sample`. */
#include <stdlib.h>

#include "base/numbers.h"
#include "config/sections.h"
#include "stats/methods.h"

enum { DEFAULT_SEED = 2003 };

static int compare_sizes(const void *a, const void *b) {
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

/* Returns how many different sizes there are. */
static size_t sort_sizes(uint64_t *sizes, size_t count) {
    qsort(sizes, count, sizeof *sizes, compare_sizes);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || sizes[i] != sizes[kept - 1])
            sizes[kept++] = sizes[i];
    return kept;
}

static bool read_sizes(struct config_reader *reader, const struct field *field,
                       struct experiment *experiment) {
    if (!field->value)
        return REFUSE(reader, field->line,
                      "sample needs sizes, such as 'sizes: [100, 1000]', or a goal under 'until'");
    struct list list;
    if (!read_list(reader, field, &list) || !refuse_thousands_commas(reader, field, &list))
        return false;
    uint64_t *sizes = arena_take(&reader->kept, list.count * sizeof *sizes);
    const struct ps_method *method = ps_method_find(reader->statistics->interval);
    for (size_t i = 0; i < list.count; i++)
        if (!parse_whole(list.text[i], 1, PS_MAX_SAMPLE, &sizes[i], reader->error) ||
            !method_check(method, sizes[i], reader->statistics->confidence, reader->error))
            return REFUSE(reader, list.line[i], "sizes: %s", reader->error->text);
    experiment->sizes = sizes;
    experiment->size_count = sort_sizes(sizes, list.count);
    return true;
}

static bool read_rng(const struct config_reader *reader, const struct field *field,
                     struct experiment *experiment) {
    size_t index = experiment->rng;
    if (!read_choice(reader, field, rng_names, RNG_COUNT, &index))
        return false;
    experiment->rng = (enum rng)index;
    return rng_reaches(experiment->rng, experiment->population.draw_top, reader->error) ||
           blame_field(reader, field);
}

bool read_sample(struct config_reader *reader, const struct field *section,
                 struct experiment *experiment) {
    experiment->replicates = 1;
    experiment->seed = DEFAULT_SEED;
    experiment->rng = RNG_PHILOX;
    if (!section->value)
        return true;
    struct field fields[KEY_LIMIT];
    if (!read_fields(reader, section, &sample_keys, fields) ||
        !read_whole(reader, &fields[SAMPLE_SEED], 0, UINT64_MAX, &experiment->seed) ||
        !read_rng(reader, &fields[SAMPLE_RNG], experiment))
        return false;
    const struct field *until = &fields[SAMPLE_UNTIL];
    if (until->value && (fields[SAMPLE_SIZES].value || fields[SAMPLE_REPLICATES].value))
        return REFUSE(
            reader, until->line,
            "'until' chooses the size of the sample itself, so remove 'sizes' and 'replicates'");
    if (until->value)
        return read_until(reader, until, experiment);
    return read_sizes(reader, &fields[SAMPLE_SIZES], experiment) &&
           read_whole(reader, &fields[SAMPLE_REPLICATES], 1, REPLICATE_LIMIT,
                      &experiment->replicates);
}
