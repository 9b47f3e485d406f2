/* The one spelling of each of B4's keys. */
#ifndef GAMES_B4_POPULATIONS_SETTINGS_H
#define GAMES_B4_POPULATIONS_SETTINGS_H

#include "model/game.h"

/* Described in struct game. */
void b4_canonical_settings(const struct population *population, struct setting_texts *texts);

#endif
