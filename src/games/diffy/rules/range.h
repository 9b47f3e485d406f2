/* A population of this game: the rings of one size with entries in one range. */
#ifndef GAMES_DIFFY_RULES_RANGE_H
#define GAMES_DIFFY_RULES_RANGE_H

#include "games/diffy/rules/diffy.h"
#include "model/game.h"

enum { RANGE_SIZE_LIMIT = 32 };

struct ring_range {
    struct diffy_range entries;
    unsigned size; /* 2 to RANGE_SIZE_LIMIT */
};

/* One ring of a range, which knows how many of the entries count. */
struct short_ring {
    uint64_t entry[RANGE_SIZE_LIMIT];
};

extern const struct game diffy_game;

/* The places of its keys. */
enum { DIFFY_KEY_MIN, DIFFY_KEY_MAX, DIFFY_KEY_RING, DIFFY_KEY_MAX_TURNS, DIFFY_KEYS };

/* What a population keeps as its `rules`: the value of each key. */
struct diffy_settings {
    uint64_t value[DIFFY_KEYS];
};

struct diffy_settings diffy_settings_of(const struct population *population);
struct ring_range ring_range_of(const struct population *population);

/* Every ring reaches zero if its size is a power of two. */
static inline bool rings_all_end(unsigned size) {
    return (size & (size - 1)) == 0;
}

/* 0 when they are too many for a ps_count. */
ps_count ring_range_members(struct ring_range range);

/* The range's ring number `index`, from 0, in dictionary order. */
struct short_ring ring_range_at(struct ring_range range, uint64_t index);

/* Shifting, rotating or reflecting a ring, or turning its values upside down, keeps its period, and
 * a preperiod of 2 or more. Returns the range's first such copy in dictionary order. */
struct short_ring ring_first_copy(struct ring_range range, const struct short_ring *ring);

/* The largest entry with which a ring's name is sure to fit. */
uint64_t ring_entry_limit(unsigned size);

/* Writes "(4, 2, 0, 2, 0)" and returns `name`. */
char *ring_name(const struct short_ring *ring, unsigned size, char name[MEMBER_TEXT]);

#endif
