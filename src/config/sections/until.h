/* The section `until` of a sample. */
#ifndef CONFIG_SECTIONS_UNTIL_H
#define CONFIG_SECTIONS_UNTIL_H

#include "config/sections/schemes.h"

/* The experiment is read but for this. */
bool read_until(struct config_reader *reader, const struct field *section, struct config *config,
                struct experiment *experiment);

#endif
