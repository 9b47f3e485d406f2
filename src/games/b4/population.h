/* B4's populations: a range of numbered deals, or all full boards of one size. */
#ifndef GAMES_B4_POPULATION_H
#define GAMES_B4_POPULATION_H

#include "model/game.h"
#include "puzzlestat/b4.h"

enum b4_key { KEY_SIZE, KEY_DEALS, KEY_BOARDS, KEY_MOTION, KEY_COLOURS, KEY_MAX_STATES };

enum b4_shelf {
    SHELF_HARDEST,
    SHELF_COUNTER_EXAMPLES, /* both freedoms, and no solution */
};

/* A step of WORK_COUNT is one distinct deal, or this many boards in a row. */
enum { BOARDS_PER_STEP = 256 };

struct b4_rules {
    int size;
    enum ps_b4_motion motion;
    uint32_t first_deal;              /* 0 for all boards */
    char colours[PS_B4_COLOURS_TEXT]; /* for dealing */
};

struct b4_member {
    uint32_t deal; /* 0 for a board that is no deal */
    struct ps_b4_board board;
};

struct b4_rules b4_rules_of(const struct population *population);

/* How many of a population's deals come before they start to repeat. */
uint32_t b4_distinct_deals(const struct population *population);

/* These two are described in struct game. */
bool b4_configure(struct population *population, const char *const *values, bool exact, int *blame,
                  struct error *error);
struct workload b4_workload(const struct population *population, enum work work);

/* Member number `index`, from 0. A board's index is its chips read as a number in base 4. */
void b4_member_at(const struct b4_rules *rules, uint64_t index, struct b4_member *member);

enum { MEMBER_BATCH = 32 };

/* The members that a list or a sample plays from `step` on, at most MEMBER_BATCH of them. */
void b4_members(const struct population *population, const struct task *task, uint64_t step,
                size_t count, struct b4_member *members);

#endif
