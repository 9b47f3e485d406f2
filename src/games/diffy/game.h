/* The parts that game.c puts together. Most are described in struct game. */
#ifndef GAMES_DIFFY_GAME_H
#define GAMES_DIFFY_GAME_H

#include "games/diffy/rings/measures.h"

/* In population.c. */
bool diffy_configure(struct population *population, const char *const *values, bool exact,
                     int *blame, struct error *error);
void diffy_canonical_settings(const struct population *population, struct setting_texts *texts);

/* In four.c. The first sets the length, preperiod and period of a population of rings of four. */
void four_choose_measures(struct population *population);
struct workload four_workload(struct diffy_range range, enum work work);

/* In findings.c. */
size_t diffy_findings(const struct population *population, const struct tally *tally, bool exact,
                      struct finding findings[FINDING_LIMIT]);
void diffy_picture(const struct population *population, const char *kind,
                   const struct example *example, struct picture *picture);

#endif
