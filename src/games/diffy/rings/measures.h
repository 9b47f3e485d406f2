/* The measures of rings that have other than four entries. All follow from a ring's orbit. */
#ifndef GAMES_DIFFY_RINGS_MEASURES_H
#define GAMES_DIFFY_RINGS_MEASURES_H

#include "model/game.h"

/* Sets the population's length, preperiod and period. */
void ring_choose_measures(struct population *population, unsigned size);

/* The orbit itself (cycles.h), which gives a command all three in one pass. It is never stored. */
extern const struct measure ring_orbit_measure;

/* What the preperiod and the period are called, for rings of four too. */
#define PREPERIOD_WORDS                                                                            \
    .name = "preperiod", .role = ORBIT_PREPERIOD, .unit = "turns", .sentence_subject = "ring",     \
    .sentence_unit = "turns before its cycle"
#define PERIOD_WORDS                                                                               \
    .name = "period", .role = ORBIT_PERIOD, .unit = "turns", .sentence_subject = "ring",           \
    .sentence_unit = "turns in its cycle"

#endif
