/* The measures of rings that have other than four entries, and the player that gives them. All
 * follow from a ring's orbit (cycles.h). */
#ifndef GAMES_DIFFY_RINGS_MEASURES_H
#define GAMES_DIFFY_RINGS_MEASURES_H

#include "games/diffy/rules/range.h"

/* The game's one kind of example. It is stored, so it never changes. */
#define DIFFY_LONGEST "longest"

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

/* A measure's role: what it takes from the orbit. */
enum { ORBIT_LENGTH, ORBIT_PREPERIOD, ORBIT_PERIOD, ORBIT_WHOLE };

/* One thread's scratch space, to be released with free(). */
struct ring_player *ring_player_new(struct ring_range range);

/* The task's scratch is a player. */
bool ring_evaluate(const struct task *task, const struct member *member, struct reading *readings,
                   struct error *error);

/* Plays a counted census or a sample. */
bool rings_play(const struct task *task, struct results *const *results, struct error *error);

struct workload rings_workload(struct ring_range range, enum work work);

/* The longest that a census may take, on one core. */
#define LONGEST_CENSUS_SECONDS 1e5

/* Whether a census can be taken in roughly so many seconds of one core, and the largest max, up to
 * the range's own, with which it can. Any census of rings of four that fits 128 bits is quick. */
bool diffy_counts_within(struct ring_range range, double seconds);
uint64_t diffy_countable_max(struct ring_range range, double seconds);

/* Fails, with what to write in place of a census that cannot finish. */
bool diffy_refuse_census(struct ring_range range, struct error *error);

#endif
