/* Signs are spread by shifts, as compilers take a comparison apart lane by lane where the CPU's
 * vectors are shorter than ours. */
#include "games/diffy/rings/abreast.h"

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")

typedef uint64_t abreast_words __attribute__((vector_size(2 * ABREAST)));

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

INLINE void play(struct rings_abreast *rings, unsigned size, bool all_end, int cap) {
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
INLINE void play_any_size(struct rings_abreast *rings, int cap) {
    unsigned size = rings->size;
    if (size == 3)
        play(rings, 3, false, cap);
    else if (size == 5)
        play(rings, 5, false, cap);
    else if (size == 6)
        play(rings, 6, false, cap);
    else if (size == 7)
        play(rings, 7, false, cap);
    else if (size == 8)
        play(rings, 8, true, cap);
    else if (rings_all_end(size))
        play(rings, size, true, cap);
    else
        play(rings, size, false, cap);
}

#if SIMD_X86
TARGET_AVX2 static void play_avx2(struct rings_abreast *rings, int cap) {
    play_any_size(rings, cap);
}
#endif

void abreast_play(struct rings_abreast *rings, enum simd simd, int cap) {
#if SIMD_X86
    if (simd == SIMD_AVX2) {
        play_avx2(rings, cap);
        return;
    }
#endif
    (void)simd;
    play_any_size(rings, cap);
}

void abreast_start(struct odometer_abreast *odometer, const struct ring_box *box) {
    uint64_t reading = box->first;
    uint64_t increase = ABREAST;
    unsigned carry[ABREAST];
    for (unsigned lane = 0; lane < ABREAST; lane++)
        carry[lane] = lane;
    for (unsigned i = 0; i < box->size; i++) {
        unsigned values = (unsigned)box->wheel[i].values;
        unsigned digit = (unsigned)(reading % values);
        for (unsigned lane = 0; lane < ABREAST; lane++) {
            odometer->digit[i][lane] = (uint16_t)((digit + carry[lane]) % values);
            carry[lane] = (digit + carry[lane]) / values;
        }
        odometer->increase[i] = (uint16_t)(increase % values);
        reading /= values;
        increase /= values;
    }
}

void abreast_deal(struct odometer_abreast *odometer, const struct ring_box *box,
                  struct rings_abreast *rings) {
    abreast_unsigned carry = {0};
    for (unsigned i = 0; i < box->size; i++) {
        const struct wheel *wheel = &box->wheel[i];
        uint16_t values = (uint16_t)wheel->values;
        abreast_unsigned digit = odometer->digit[i];
        rings->entry[wheel->place] =
            (abreast_vector)(digit * (uint16_t)wheel->stride + (uint16_t)wheel->first);
        digit += carry + odometer->increase[i] - values;
        abreast_unsigned within = (abreast_unsigned)((abreast_vector)digit >> 15);
        odometer->digit[i] = digit + (within & values);
        carry = within + 1;
    }
}
