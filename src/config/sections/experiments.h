/* The `experiments` section. */
#ifndef CONFIG_SECTIONS_EXPERIMENTS_H
#define CONFIG_SECTIONS_EXPERIMENTS_H

#include "config/sections/schemes.h"

/* Needs the config's statistics. */
bool read_experiments(struct config_reader *reader, const struct field *section,
                      struct scheme_set *known, struct config *config);

#endif
