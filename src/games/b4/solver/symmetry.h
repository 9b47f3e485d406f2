/* Turning or mirroring a board along with its walls' colours keeps its length, so a census of all
 * boards solves one of every eight. Boards go by their index, and are at most 4x4. */
#ifndef GAMES_B4_SOLVER_SYMMETRY_H
#define GAMES_B4_SOLVER_SYMMETRY_H

#include "puzzlestat/b4.h"

enum { SYMMETRY_COUNT = 8 };

struct b4_symmetries {
    int bytes; /* in an index, the last of them perhaps in part */
    /* What each byte of an index contributes to the indices of its images. */
    uint32_t part[4][256][SYMMETRY_COUNT];
};

/* A board and its images. */
struct b4_orbit {
    int count;                      /* of different boards */
    uint32_t index[SYMMETRY_COUNT]; /* the board itself comes first */
};

void b4_symmetries_init(struct b4_symmetries *symmetries, int size);

/* True for exactly one board of each orbit, for which it fills `orbit`. The chosen boards are
 * spread evenly over the indices, so equal parts of a census take about equal times. */
bool b4_leads_orbit(const struct b4_symmetries *symmetries, uint32_t index, struct b4_orbit *orbit);

#endif
