/* The rules of Diffy beyond the public ones: ranges, symmetry and names. */
#ifndef GAMES_DIFFY_RULES_DIFFY_H
#define GAMES_DIFFY_RULES_DIFFY_H

#include <stddef.h>

#include "puzzlestat/diffy.h"

enum { DIFFY_SYMMETRIES = 16, DIFFY_NAME = 96 };

/* All Diffys with entries from min to min + span. */
struct diffy_range {
    uint64_t min, span;
};

static inline uint64_t diffy_distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

/* One turn of a ring of any size. */
static inline void entries_turn(uint64_t *entry, size_t size) {
    uint64_t first = entry[0];
    for (size_t i = 0; i + 1 < size; i++)
        entry[i] = diffy_distance(entry[i], entry[i + 1]);
    entry[size - 1] = diffy_distance(entry[size - 1], first);
}

/* How many Diffys the range has; 0 when they are too many for a ps_count. */
ps_count diffy_members(struct diffy_range range);

/* The range's Diffy number `index`, from 0, in dictionary order. */
ps_diffy diffy_at(struct diffy_range range, uint64_t index);

uint64_t diffy_largest(ps_diffy diffy);

/* Entry by entry. */
ps_diffy diffy_sum(ps_diffy a, ps_diffy b);

/* Adds `amount` to every entry. That keeps the length, unless one of the two is (0, 0, 0, 0). */
ps_diffy diffy_shifted(ps_diffy diffy, uint64_t amount);

/* Like strcmp, in dictionary order. */
int diffy_compare(ps_diffy a, ps_diffy b);

/* Rotating a Diffy, reflecting it and taking each entry from the largest all keep its length, if
 * its entries are not all equal. Returns the first of those images in dictionary order. */
ps_diffy diffy_canonical(ps_diffy diffy);

/* Writes "(2, 3, 5, 1)" and returns `name`. */
char *diffy_name(ps_diffy diffy, char name[DIFFY_NAME]);

#endif
