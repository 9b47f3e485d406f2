/* What an experiment measures: its keys `bins` and `measures`. */
#ifndef CONFIG_SECTIONS_MEASURES_H
#define CONFIG_SECTIONS_MEASURES_H

#include "config/sections/schemes.h"

/* The population is configured. */
bool read_measures(struct config_reader *reader, const struct field *bins,
                   const struct field *measures, struct scheme_set *known,
                   struct experiment *experiment);

#endif
