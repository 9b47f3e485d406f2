/* Sixteen rings played abreast, with a vector for each place and a lane for each ring.
 *
 * The test of cycles.h needs no memory of earlier turns, so all lanes turn together until the last
 * is on its cycle. A ring stays on its cycle, so its pattern can be read at the end. The rings of a
 * box come from an odometer that also runs in the lanes. The twin is ring_orbit. */
#ifndef GAMES_DIFFY_RINGS_ABREAST_H
#define GAMES_DIFFY_RINGS_ABREAST_H

#include "base/simd.h"
#include "games/diffy/rings/boxes.h"

/* Entries and turns are at most ABREAST_TOP. */
enum { ABREAST = 16, ABREAST_TOP = INT16_MAX };

/* Aligned for malloc. */
typedef int16_t abreast_vector __attribute__((vector_size(2 * ABREAST), aligned(16)));
typedef uint16_t abreast_unsigned __attribute__((vector_size(2 * ABREAST), aligned(16)));

struct rings_abreast {
    unsigned size;
    abreast_vector entry[RANGE_SIZE_LIMIT];
    abreast_vector preperiod;    /* or -1 if it is above the cap */
    abreast_unsigned pattern[2]; /* its low and high halves */
};

/* Sixteen readings of a box in a row. Each wheel's constants are spread over the lanes. */
struct odometer_abreast {
    struct wheel_abreast {
        abreast_unsigned digit, increase; /* to reach the next sixteen */
        abreast_unsigned values, first, stride;
        unsigned place;
    } wheel[RANGE_SIZE_LIMIT];
};

void abreast_start(struct odometer_abreast *odometer, const struct ring_box *box);

/* Sets the preperiods and patterns, and keeps the entries. With an odometer, first sets the entries
 * to its next rings; lanes past the box's end get rings of no meaning. */
void abreast_play(struct rings_abreast *rings, struct odometer_abreast *odometer, enum simd simd,
                  int cap);

#endif
