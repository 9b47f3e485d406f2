/* Diffy behind the game interface. */
#ifndef GAMES_DIFFY_GAME_H
#define GAMES_DIFFY_GAME_H

#include "games/diffy/rules.h"
#include "model/game.h"

extern const struct game diffy_game;

/* The places of its keys. */
enum { DIFFY_KEY_MIN, DIFFY_KEY_MAX };

struct diffy_range diffy_range_of(const struct population *population);

/* Its findings and picture, in findings.c. */
size_t diffy_findings(const struct population *population, const struct tally *tally, bool exact,
                      struct finding findings[FINDING_LIMIT]);
void diffy_picture(const struct population *population, const char *kind,
                   const struct example *example, struct picture *picture);

/* Its one kind of example. It is stored, so it never changes. */
#define DIFFY_LONGEST "longest"

#endif
