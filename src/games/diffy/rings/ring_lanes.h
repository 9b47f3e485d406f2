/* Sixteen rings played side by side, with a vector for each place and a lane for each ring.
 *
 * The test of cycles.h needs no memory of earlier turns, so all lanes turn together until the last
 * is on its cycle. A ring stays on its cycle, so its pattern can be read at the end. The rings of a
 * box come from an odometer that also runs in the lanes. The twin is ring_orbit. */
#ifndef GAMES_DIFFY_RINGS_RING_LANES_H
#define GAMES_DIFFY_RINGS_RING_LANES_H

#include "base/simd.h"
#include "games/diffy/rings/boxes.h"

/* Entries and turns are at most RING_LANE_TOP. */
enum { RING_LANES = 16, RING_LANE_TOP = INT16_MAX };

/* Aligned for malloc. */
typedef int16_t signed_lanes __attribute__((vector_size(2 * RING_LANES), aligned(16)));
typedef uint16_t unsigned_lanes __attribute__((vector_size(2 * RING_LANES), aligned(16)));

struct ring_lanes {
    unsigned size;
    signed_lanes entry[RANGE_SIZE_LIMIT];
    signed_lanes preperiod;    /* or -1 if it is above the cap */
    unsigned_lanes pattern[2]; /* its low and high halves */
};

/* Sixteen readings of a box in a row. Each wheel's constants are spread over the lanes. */
struct lane_odometer {
    struct lane_wheel {
        unsigned_lanes digit, increase; /* to reach the next sixteen */
        unsigned_lanes values, first, stride;
        unsigned place;
    } wheel[RANGE_SIZE_LIMIT];
};

void lane_odometer_start(struct lane_odometer *odometer, const struct ring_box *box);

/* Sets the preperiods and patterns, and keeps the entries. With an odometer, first sets the entries
 * to its next rings; lanes past the box's end get rings of no meaning. */
void ring_lanes_play(struct ring_lanes *rings, struct lane_odometer *odometer, enum simd simd,
                     int cap);

#endif
