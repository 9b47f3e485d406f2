/* B4's populations: a range of numbered deals, a list, or all boards of one kind. */
#ifndef GAMES_B4_POPULATIONS_POPULATION_H
#define GAMES_B4_POPULATIONS_POPULATION_H

#include "games/b4/populations/kind.h"
#include "model/game.h"

enum b4_key {
    KEY_SIZE,
    KEY_DEALS,
    KEY_BOARDS,
    KEY_MOTION,
    KEY_COLOURS,
    KEY_MAX_STATES,
    KEY_FREEDOM,
    KEY_CHIPS,
    KEY_MIX,
    KEY_BOARDS_FILE,
    KEY_LENGTH,
};

/* A step of WORK_COUNT is one distinct member, or for `b4_counts_orbits` this many full boards. */
enum { BOARDS_PER_STEP = 256 };

struct b4_rules {
    int size; /* of a list, that of its deals */
    enum ps_b4_motion motion;
    uint32_t first_deal; /* 0 unless it is a range */
    enum { NOT_LISTED, LISTED_DEALS, LISTED_BOARDS } listed;
    char colours[PS_B4_COLOURS_TEXT]; /* for dealing */
    struct b4_kind kind;              /* of a list, its largest size and most chips */
};

struct b4_rules b4_rules_of(const struct population *population);

/* Whether a census takes every full board of its size, by mirror images, and keeps those with the
 * right freedom. */
bool b4_counts_orbits(const struct b4_rules *rules);

/* Whether they are all the full boards of their size, each as likely as the next. */
bool b4_has_every_board(const struct b4_rules *rules);

/* How many of a population's deals come before they start to repeat. */
uint32_t b4_distinct_deals(const struct population *population);

/* These two are described in struct game. */
bool b4_configure(struct population *population, const char *const *values, bool exact, int *blame,
                  struct error *error);
void b4_canonical_settings(const struct population *population, struct setting_texts *texts);

/* Checks and numbers the entries of population->list, and fills in the rest but for the title. The
 * key is made from the boards, so an edit makes a new population and a new name does not. */
bool b4_configure_listed(struct population *population, struct b4_rules *rules, bool only_deals,
                         struct error *error);

#endif
