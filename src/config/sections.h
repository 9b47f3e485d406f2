/* The readers of a config's large sections. experiments.c calls those of one experiment in the
 * order below, and each may rely on what the earlier ones have filled in. */
#ifndef CONFIG_SECTIONS_H
#define CONFIG_SECTIONS_H

#include "config/values.h"
#include "model/experiment.h"

/* Sets the reader's `schemes` from the top-level key `bin_schemes` (measures.c). */
bool read_bin_schemes(struct config_reader *reader, const struct field *field);

/* Needs the reader's `statistics` and `schemes`. */
bool read_experiments(struct config_reader *reader, const struct field *section,
                      struct experiment **experiments, size_t *count);

/* `fields` are those of the game's own keys. The experiment has its game, and `exact`. */
bool read_population(struct config_reader *reader, const struct field *section,
                     const struct field *fields, struct experiment *experiment);

bool read_measures(struct config_reader *reader, const struct field *bins,
                   const struct field *measures, struct experiment *experiment);

/* Fills in the default if the key is absent (measures.c). */
bool read_percentiles(struct config_reader *reader, const struct field *field,
                      struct experiment *experiment);

/* Checks that a key of FORM_BY_MEASURE, among the game's `fields`, names measures (population.c).
 */
bool check_measure_keys(const struct config_reader *reader, const struct field *fields,
                        const struct experiment *experiment);

bool read_sample(struct config_reader *reader, const struct field *section,
                 struct experiment *experiment);

/* The section `until` of a sample. */
bool read_until(struct config_reader *reader, const struct field *section,
                struct experiment *experiment);

/* Fills in the experiment's `setting`. `fields` are those of the game's own keys (population.c). */
void note_settings(struct config_reader *reader, const struct field *fields,
                   struct experiment *experiment);

#endif
