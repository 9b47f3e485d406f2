/* An experiment's settings as values, by which experiments are compared. */
#ifndef CONFIG_SECTIONS_SETTINGS_H
#define CONFIG_SECTIONS_SETTINGS_H

#include "base/text.h"
#include "config/keys.h"
#include "model/experiment.h"

/* Needs the experiment's population and sample. `fields` are those of the game's own keys. */
bool note_settings(const struct config_reader *reader, const struct field *fields,
                   struct config_memory **pool, struct experiment *experiment);

/* Appends a value as it was typed, on one line. Spaces part the items of a list or section. */
void spell_node(const struct node *node, struct text *text);

#endif
