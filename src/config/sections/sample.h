/* The `sample` section of an experiment. */
#ifndef CONFIG_SECTIONS_SAMPLE_H
#define CONFIG_SECTIONS_SAMPLE_H

#include "config/config.h"
#include "config/keys.h"

/* Needs the config's statistics and the experiment's population. */
bool read_sample(struct config_reader *reader, const struct field *section, struct config *config,
                 struct experiment *experiment);

#endif
