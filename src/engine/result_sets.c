#include "engine/result_sets.h"

#include <string.h>

/* Even a quick census is cut up, so that threads and shards get equal shares. */
enum { CENSUS_PARTS = 64, SMALLEST_PART = 64 };

/* Where a step may be slow. A sample has fewer, since it may have many replicates. */
enum { SLOW_CENSUS_PARTS = 1024, SLOW_SAMPLE_PARTS = 128 };

/* A piece's rows wait in memory, and a game's grain may be meant for a shortcut that has none. */
enum { MOST_DRAWN_ROWS = 32768 };

size_t extent_size_count(const struct extent *extent) {
    return extent->census + extent->size_count;
}

uint64_t extent_size(const struct extent *extent, size_t index) {
    return extent->census && index == 0 ? CENSUS : extent->sizes[index - extent->census];
}

uint64_t experiment_listed(const struct experiment *experiment, uint64_t size) {
    const struct population *population = &experiment->population;
    bool census_listed = experiment->exact && population->members > 0 &&
                         population->members <= experiment->list_limit;
    if (size == CENSUS)
        return census_listed;
    if (!population->game->lists_samples || census_listed)
        return 0;
    return experiment->until ? 1 : MIN(experiment->list_limit / size, (uint64_t)REPLICATE_LIMIT);
}

uint64_t extent_listed(const struct extent *extent, uint64_t size) {
    const struct looks *looks = extent->looks;
    if (looks && size != CENSUS) {
        size_t listed = looks_within(looks, extent->experiment->until->listed_draws);
        if (listed == 0 || size > looks->batch[listed - 1])
            return 0;
    }
    return experiment_listed(extent->experiment, size);
}

static struct result_set result_set_of(const struct experiment *experiment,
                                       const struct measure *measure, uint64_t size, bool listed,
                                       uint64_t first, uint64_t last) {
    const struct population *population = &experiment->population;
    struct result_set set = {.size = size, .listed = listed, .first = first, .last = last};
    bool named = strcmp(measure->name, LENGTH_MEASURE) != 0; /* as format 1 had only lengths */
    string_format(set.game, sizeof set.game, "%s", population->game->name);
    string_format(set.key, sizeof set.key, "%s%s%s", population->key, named ? " measure=" : "",
                  named ? measure->name : "");
    string_format(set.measure, sizeof set.measure, "%s", measure->name);
    struct workload workload =
        population->game->workload(population, measure, result_set_work(&set));
    set.steps = size == CENSUS ? workload.steps : size;
    if (listed && size != CENSUS)
        workload.grain = MIN(workload.grain, (uint64_t)MOST_DRAWN_ROWS);
    set.parts = (set.steps + workload.grain - 1) / workload.grain;
    if (population->game->may_be_slow) {
        uint64_t fine = size == CENSUS ? SLOW_CENSUS_PARTS : SLOW_SAMPLE_PARTS;
        set.parts = MAX(set.parts, MIN(set.steps, fine));
    }
    if (size == CENSUS) {
        set.parts = MAX(set.parts, MIN(set.steps / SMALLEST_PART, (uint64_t)CENSUS_PARTS));
    } else {
        set.rng = experiment->rng;
        set.seed = experiment->seed;
    }
    return set;
}

size_t extent_result_sets(const struct extent *extent, const struct measure *measure, uint64_t size,
                          struct result_set sets[RESULT_SETS_OF_A_SIZE]) {
    const struct experiment *experiment = extent->experiment;
    uint64_t listed = extent_listed(extent, size);
    if (size == CENSUS) {
        sets[0] = result_set_of(experiment, measure, CENSUS, listed > 0, CENSUS, CENSUS);
        return 1;
    }
    uint64_t replicates = extent->replicates;
    size_t count = 0;
    if (listed > 0)
        sets[count++] = result_set_of(experiment, measure, size, true, 1, MIN(listed, replicates));
    if (listed < replicates)
        sets[count++] = result_set_of(experiment, measure, size, false, listed + 1, replicates);
    return count;
}

size_t extent_result_set_limit(const struct extent *extent) {
    return RESULT_SETS_OF_A_SIZE * extent->experiment->measurement_count *
           extent_size_count(extent);
}
