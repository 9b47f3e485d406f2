/* Signs are spread by shifts, as compilers take a comparison apart lane by lane where the CPU's
 * vectors are shorter than ours. */
#include "games/diffy/rings/ring_lanes.h"

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")

typedef uint64_t lane_words __attribute__((vector_size(2 * RING_LANES)));

INLINE void deal(struct lane_odometer *odometer, unsigned size, signed_lanes *entry) {
    unsigned_lanes carry = {0};
    UNROLLED for (unsigned i = 0; i < size; i++) {
        struct lane_wheel *wheel = &odometer->wheel[i];
        entry[wheel->place] = (signed_lanes)(wheel->first + wheel->digit * wheel->stride);
        unsigned_lanes over = wheel->digit + wheel->increase - wheel->values + carry;
        unsigned_lanes within = (unsigned_lanes)((signed_lanes)over >> 15);
        wheel->digit = over + (within & wheel->values);
        carry = within + 1;
    }
}

/* Sets each lane to -1 if its ring is not yet on its cycle, and else to 0. */
INLINE void find_unsettled(const signed_lanes *entry, unsigned size, bool all_end,
                           signed_lanes *unsettled) {
    unsigned stride = all_end ? 1 : size & -size;
    signed_lanes any = {0};    /* the bits that some entry has */
    signed_lanes every = ~any; /* those that all have, but for zeros */
    signed_lanes odd = {0};
    for (unsigned first = 0; first < stride; first++) {
        signed_lanes parity = {0};
        UNROLLED for (unsigned i = first; i < size; i += stride) {
            any |= entry[i];
            every &= entry[i] | (entry[i] - 1) >> 15;
            parity ^= entry[i];
        }
        odd |= parity;
    }
    *unsettled = -(all_end ? any : odd | (any & ~every)) >> 15;
}

INLINE void turn(signed_lanes *entry, unsigned size) {
    signed_lanes first = entry[0];
    UNROLLED for (unsigned i = 0; i < size; i++) {
        signed_lanes difference = entry[i] - (i + 1 < size ? entry[i + 1] : first);
        entry[i] = (difference + (difference >> 15)) ^ difference >> 15;
    }
}

INLINE void play(struct ring_lanes *rings, struct lane_odometer *odometer, unsigned size,
                 bool all_end, int cap) {
    if (odometer)
        deal(odometer, size, rings->entry);
    signed_lanes entry[RANGE_SIZE_LIMIT];
    entry[0] = rings->entry[0];
    UNROLLED for (unsigned i = 1; i < size; i++) entry[i] = rings->entry[i];
    signed_lanes preperiod = {0};
    signed_lanes unsettled;
    for (int turns = 0;; turns++) {
        find_unsettled(entry, size, all_end, &unsettled);
        lane_words words = (lane_words)unsettled;
        if ((words[0] | words[1] | words[2] | words[3]) == 0 || turns == cap)
            break;
        preperiod -= unsettled;
        turn(entry, size);
    }
    rings->preperiod = preperiod | unsettled;
    unsigned_lanes pattern[2] = {{0}, {0}};
    unsigned places = all_end ? 0 : size;
    UNROLLED for (unsigned i = 0; i < places; i++) {
        pattern[i / 16] |= (unsigned_lanes)-entry[i] >> 15 << i % 16;
    }
    rings->pattern[0] = pattern[0];
    rings->pattern[1] = pattern[1];
}

/* A small size gets code of its own, which keeps the rings in registers. */
INLINE void play_any_size(struct ring_lanes *rings, struct lane_odometer *odometer, int cap) {
    unsigned size = rings->size;
    if (size == 3)
        play(rings, odometer, 3, false, cap);
    else if (size == 5)
        play(rings, odometer, 5, false, cap);
    else if (size == 6)
        play(rings, odometer, 6, false, cap);
    else if (size == 7)
        play(rings, odometer, 7, false, cap);
    else if (size == 8)
        play(rings, odometer, 8, true, cap);
    else if (rings_all_end(size))
        play(rings, odometer, size, true, cap);
    else
        play(rings, odometer, size, false, cap);
}

#if SIMD_X86
TARGET_AVX2 static void play_avx2(struct ring_lanes *rings, struct lane_odometer *odometer,
                                  int cap) {
    play_any_size(rings, odometer, cap);
}
#endif

void ring_lanes_play(struct ring_lanes *rings, struct lane_odometer *odometer, enum simd simd,
                     int cap) {
#if SIMD_X86
    if (simd >= SIMD_AVX2) {
        play_avx2(rings, odometer, cap);
        return;
    }
#endif
    (void)simd;
    play_any_size(rings, odometer, cap);
}

void lane_odometer_start(struct lane_odometer *odometer, const struct ring_box *box) {
    uint64_t reading = box->first;
    uint64_t increase = RING_LANES;
    unsigned carry[RING_LANES];
    for (unsigned lane = 0; lane < RING_LANES; lane++)
        carry[lane] = lane;
    for (unsigned i = 0; i < box->size; i++) {
        struct lane_wheel *wheel = &odometer->wheel[i];
        unsigned values = (unsigned)box->wheel[i].values;
        unsigned digit = (unsigned)(reading % values);
        for (unsigned lane = 0; lane < RING_LANES; lane++) {
            wheel->digit[lane] = (uint16_t)((digit + carry[lane]) % values);
            wheel->increase[lane] = (uint16_t)(increase % values);
            wheel->values[lane] = (uint16_t)values;
            wheel->first[lane] = (uint16_t)box->wheel[i].first;
            wheel->stride[lane] = (uint16_t)box->wheel[i].stride;
            carry[lane] = (digit + carry[lane]) / values;
        }
        wheel->place = box->wheel[i].place;
        reading /= values;
        increase /= values;
    }
}
