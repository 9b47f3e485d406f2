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
