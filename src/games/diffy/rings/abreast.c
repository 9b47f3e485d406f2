/* Signs are spread by shifts, as compilers take a comparison apart lane by lane where the CPU's
 * vectors are shorter than ours. */
#include "games/diffy/rings/abreast.h"

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")

typedef uint64_t abreast_words __attribute__((vector_size(2 * ABREAST)));

INLINE void deal(struct odometer_abreast *odometer, unsigned size, abreast_vector *entry) {
    abreast_unsigned carry = {0};
    UNROLLED for (unsigned i = 0; i < size; i++) {
        struct wheel_abreast *wheel = &odometer->wheel[i];
        entry[wheel->place] = (abreast_vector)(wheel->first + wheel->digit * wheel->stride);
        abreast_unsigned over = wheel->digit + wheel->increase - wheel->values + carry;
        abreast_unsigned within = (abreast_unsigned)((abreast_vector)over >> 15);
        wheel->digit = over + (within & wheel->values);
        carry = within + 1;
    }
}

/* Sets each lane to -1 if its ring is not yet on its cycle, and else to 0. */
INLINE void find_unsettled(const abreast_vector *entry, unsigned size, bool all_end,
                           abreast_vector *unsettled) {
    unsigned stride = all_end ? 1 : size & -size;
    abreast_vector any = {0};    /* the bits that some entry has */
    abreast_vector every = ~any; /* those that all have, but for zeros */
    abreast_vector odd = {0};
    for (unsigned first = 0; first < stride; first++) {
        abreast_vector parity = {0};
        UNROLLED for (unsigned i = first; i < size; i += stride) {
            any |= entry[i];
            every &= entry[i] | (entry[i] - 1) >> 15;
            parity ^= entry[i];
        }
        odd |= parity;
    }
    *unsettled = -(all_end ? any : odd | (any & ~every)) >> 15;
}

INLINE void turn(abreast_vector *entry, unsigned size) {
    abreast_vector first = entry[0];
    UNROLLED for (unsigned i = 0; i < size; i++) {
        abreast_vector difference = entry[i] - (i + 1 < size ? entry[i + 1] : first);
        entry[i] = (difference + (difference >> 15)) ^ difference >> 15;
    }
}

INLINE void play(struct rings_abreast *rings, struct odometer_abreast *odometer, unsigned size,
                 bool all_end, int cap) {
    if (odometer)
        deal(odometer, size, rings->entry);
    abreast_vector entry[RANGE_SIZE_LIMIT];
    entry[0] = rings->entry[0];
    UNROLLED for (unsigned i = 1; i < size; i++) entry[i] = rings->entry[i];
    abreast_vector preperiod = {0};
    abreast_vector unsettled;
    for (int turns = 0;; turns++) {
        find_unsettled(entry, size, all_end, &unsettled);
        abreast_words words = (abreast_words)unsettled;
        if ((words[0] | words[1] | words[2] | words[3]) == 0 || turns == cap)
            break;
        preperiod -= unsettled;
        turn(entry, size);
    }
    rings->preperiod = preperiod | unsettled;
    abreast_unsigned pattern[2] = {{0}, {0}};
    unsigned places = all_end ? 0 : size;
    UNROLLED for (unsigned i = 0; i < places; i++) {
        pattern[i / 16] |= (abreast_unsigned)-entry[i] >> 15 << i % 16;
    }
    rings->pattern[0] = pattern[0];
    rings->pattern[1] = pattern[1];
}

/* A small size gets code of its own, which keeps the rings in registers. */
INLINE void play_any_size(struct rings_abreast *rings, struct odometer_abreast *odometer, int cap) {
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
TARGET_AVX2 static void play_avx2(struct rings_abreast *rings, struct odometer_abreast *odometer,
                                  int cap) {
    play_any_size(rings, odometer, cap);
}
#endif

void abreast_play(struct rings_abreast *rings, struct odometer_abreast *odometer, enum simd simd,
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

void abreast_start(struct odometer_abreast *odometer, const struct ring_box *box) {
    uint64_t reading = box->first;
    uint64_t increase = ABREAST;
    unsigned carry[ABREAST];
    for (unsigned lane = 0; lane < ABREAST; lane++)
        carry[lane] = lane;
    for (unsigned i = 0; i < box->size; i++) {
        struct wheel_abreast *wheel = &odometer->wheel[i];
        unsigned values = (unsigned)box->wheel[i].values;
        unsigned digit = (unsigned)(reading % values);
        for (unsigned lane = 0; lane < ABREAST; lane++) {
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
