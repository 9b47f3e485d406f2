/* B4's populations: a range of numbered deals, or all full boards of one size. */
#ifndef GAMES_B4_POPULATION_H
#define GAMES_B4_POPULATION_H

#include "model/game.h"
#include "puzzlestat/b4.h"

enum b4_key { KEY_SIZE, KEY_DEALS, KEY_BOARDS, KEY_MOTION, KEY_COLOURS, KEY_MAX_STATES };

/* A step of WORK_COUNT is one distinct deal, or this many boards in a row. */
enum { BOARDS_PER_STEP = 256 };

struct b4_rules {
    int size;
    enum ps_b4_motion motion;
    uint32_t first_deal;              /* 0 for all boards */
    char colours[PS_B4_COLOURS_TEXT]; /* for dealing */
};

struct b4_rules b4_rules_of(const struct population *population);

/* How many of a population's deals come before they start to repeat. */
uint32_t b4_distinct_deals(const struct population *population);

/* These two are described in struct game. */
bool b4_configure(struct population *population, const char *const *values, bool exact, int *blame,
                  struct error *error);
struct workload b4_workload(const struct population *population, const struct measure *measure,
                            enum work work);

#endif
