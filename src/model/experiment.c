#include "model/experiment.h"

#include <string.h>

const char *experiment_setting(const struct experiment *experiment, const char *key) {
    for (size_t i = 0; i < experiment->setting_count; i++)
        if (strcmp(experiment->setting[i].key, key) == 0)
            return experiment->setting[i].value;
    return "";
}

double experiment_draw_seconds(const struct experiment *experiment) {
    const struct population *population = &experiment->population;
    double seconds = 0;
    for (size_t i = 0; i < experiment->measurement_count; i++) {
        const struct measure *measure = experiment->measurement[i].measure;
        seconds += population->game->workload(population, measure, WORK_SAMPLE).seconds;
    }
    return seconds;
}

struct extent extent_as_written(const struct experiment *experiment) {
    const struct until *until = experiment->until;
    return (struct extent){.experiment = experiment,
                           .census = experiment->exact,
                           .sizes = until ? until->looks.batch : experiment->sizes,
                           .size_count = until ? until->looks.count : experiment->size_count,
                           .replicates = experiment->replicates,
                           .looks = until ? &until->looks : NULL};
}

ps_count extent_draws(const struct extent *extent) {
    ps_count draws = 0;
    for (size_t i = 0; i < extent->size_count; i++)
        draws += (ps_count)extent->sizes[i] * extent->replicates;
    return draws;
}
