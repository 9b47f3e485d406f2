/* Diffy behind the game interface. */
#ifndef GAMES_DIFFY_GAME_H
#define GAMES_DIFFY_GAME_H

#include "games/diffy/rings/range.h"
#include "model/game.h"

extern const struct game diffy_game;

/* The places of its keys. */
enum { DIFFY_KEY_MIN, DIFFY_KEY_MAX, DIFFY_KEY_RING, DIFFY_KEY_MAX_TURNS };

/* Its populations, in population.c. */
bool diffy_configure(struct population *population, const char *const *values, bool exact,
                     int *blame, struct error *error);
void diffy_canonical_settings(const struct population *population, struct setting_texts *texts);
struct ring_range ring_range_of(const struct population *population);
struct diffy_range diffy_range_of(const struct population *population);

/* Whether a census can be taken in roughly so many seconds of one core, and the largest max, up to
 * the range's own, with which it can. Any census of rings of four that fits 128 bits is quick. */
bool diffy_counts_within(struct ring_range range, double seconds);
uint64_t diffy_countable_max(struct ring_range range, double seconds);

/* Fails, with what to write in place of a census that cannot finish. */
bool diffy_refuse_census(struct ring_range range, struct error *error);

/* Its findings and picture, in findings.c. */
size_t diffy_findings(const struct population *population, const struct tally *tally, bool exact,
                      struct finding findings[FINDING_LIMIT]);
void diffy_picture(const struct population *population, const char *kind,
                   const struct example *example, struct picture *picture);

/* Its one kind of example. It is stored, so it never changes. */
#define DIFFY_LONGEST "longest"

#endif
