/* A game's own keys, made into its population. */
#ifndef CONFIG_SECTIONS_POPULATION_H
#define CONFIG_SECTIONS_POPULATION_H

#include "config/keys.h"
#include "model/experiment.h"

/* `fields` are those of the game's keys. The experiment has its game, and `exact`. */
bool read_population(struct config_reader *reader, const struct field *section,
                     const struct field *fields, struct experiment *experiment);

#endif
