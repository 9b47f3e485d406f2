#include "model/experiment.h"

#include <string.h>

const char *experiment_setting(const struct experiment *experiment, const char *key) {
    for (size_t i = 0; i < experiment->setting_count; i++)
        if (strcmp(experiment->setting[i].key, key) == 0)
            return experiment->setting[i].value;
    return "";
}
