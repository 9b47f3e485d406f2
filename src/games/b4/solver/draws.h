/* Draws full boards with both freedoms and an even mix, one to each lane. The including file
 * defines NAMED, and what lanes.h asks for with a GRID of 8.
 *
 * Its plain twin is b4_kind_draw, and it gives the very same boards. There each board has a Philox
 * stream of its own, with a word for each cell, and is tried again until it has both freedoms. */
#include <Random123/philox.h>

#include "base/util.h"
#include "games/b4/solver/lanes.h"
#include "games/b4/solver/walks.h"

enum { PHILOX_ROUNDS = 10, BLOCKS_TOGETHER = 3 };

/* Each 32-bit word of Philox has a lane to itself, and only the low half of the lane counts. */
struct block {
    lanes word[4];
};

/* The full products of the low halves. */
KERNEL lanes product(lanes words, uint32_t factor) {
    const lanes factors = (lanes){0} + factor;
#if VECTOR_BYTES == 64
    return (lanes)_mm512_mul_epu32((__m512i)words, (__m512i)factors);
#elif VECTOR_BYTES == 32
    return (lanes)_mm256_mul_epu32((__m256i)words, (__m256i)factors);
#else
    return (words & UINT32_MAX) * factors;
#endif
}

/* Turns counters into random blocks. Several go together, so that their waits overlap. */
KERNEL void encipher(struct block *blocks, int count, lanes key_0, lanes key_1) {
    _Pragma("GCC unroll 10") for (int round = 0; round < PHILOX_ROUNDS; round++) {
        UNROLLED for (int i = 0; i < count; i++) {
            const lanes *in = blocks[i].word;
            lanes front = product(in[0], PHILOX_M4x32_0);
            lanes back = product(in[2], PHILOX_M4x32_1);
            blocks[i] = (struct block){
                {back >> 32 ^ in[1] ^ key_0, back, front >> 32 ^ in[3] ^ key_1, front}};
        }
        key_0 += PHILOX_W32_0;
        key_1 += PHILOX_W32_1;
    }
}

/* Makes try number `tries` at the boards of these seeds and replicates. */
KERNEL struct boards try_boards(int size, uint32_t tries, lanes seeds, lanes replicates) {
    const lanes zero = {0};
    struct block own = {{zero, zero, replicates, replicates >> 32}};
    encipher(&own, 1, seeds, seeds >> 32);
    const int cells = size * size;
    const uint32_t first_word = tries * cells;
    lanes word[GRID * GRID + 2 * BLOCKS_TOGETHER][2];
    for (int made = 0; made < cells + (int)(first_word % 2); made += 2 * BLOCKS_TOGETHER) {
        struct block blocks[BLOCKS_TOGETHER];
        UNROLLED for (int i = 0; i < BLOCKS_TOGETHER; i++) {
            lanes number = zero + ((first_word + made) / 2 + i);
            blocks[i] = (struct block){{number, zero, own.word[2], own.word[3]}};
        }
        encipher(blocks, BLOCKS_TOGETHER, own.word[0], own.word[1]);
        UNROLLED for (int i = 0; i < 2 * BLOCKS_TOGETHER; i++) {
            word[made + i][0] = blocks[i / 2].word[i % 2 * 2];
            word[made + i][1] = blocks[i / 2].word[i % 2 * 2 + 1];
        }
    }
    /* A word's first digit, in the base of the cells left, would say whether the cell is taken.
     * The next two bits are the colour. */
    struct boards boards = {zero + room_of(size), zero, zero};
    for (int row = size - 1, left = 1; row >= 0; row--) {
        boards.low <<= GRID - size;
        boards.high <<= GRID - size;
        for (int column = 0; column < size; column++, left++) {
            const lanes *halves = word[first_word % 2 + cells - left];
            lanes rest = product(halves[1], left) + (product(halves[0], left) >> 32);
            boards.low = boards.low << 1 | (rest >> 30 & 1);
            boards.high = boards.high << 1 | (rest >> 31 & 1);
        }
    }
    return boards;
}

/* The set of the lanes whose full boards have no chip at its own wall, along one axis or both. */
KERNEL unsigned lack_freedom(struct boards boards, int size) {
    const plane far_column = FIRST_COLUMN << (size - 1);
    const plane far_row = FIRST_ROW << GRID * (size - 1);
    return lane_bits(is_zero((chips_for(boards, PS_B4_LEFT) & FIRST_COLUMN) |
                             (chips_for(boards, PS_B4_RIGHT) & far_column)) |
                     is_zero((chips_for(boards, PS_B4_UP) & FIRST_ROW) |
                             (chips_for(boards, PS_B4_DOWN) & far_row)));
}

TARGET void NAMED(b4_draw_crowd)(struct b4_crowd *crowd, const uint64_t *bits, size_t count) {
    const size_t first = crowd->count;
    uint16_t waiting[CROWD_LIMIT]; /* the boards that need another try */
    for (size_t i = 0; i < count; i++) {
        waiting[i] = (uint16_t)i;
        crowd->place[first + i] = (uint16_t)(first + i);
    }
    crowd->count += count;
    for (uint32_t tries = 0; count > 0; tries++) {
        size_t failed = 0;
        for (size_t done = 0; done < count; done += LANES) {
            lanes seeds = {0};
            lanes replicates = {0};
            UNROLLED for (size_t lane = 0; lane < LANES; lane++) {
                const uint64_t *own = bits + 2 * (size_t)waiting[MIN(done + lane, count - 1)];
                seeds[lane] = own[0];
                replicates[lane] = own[1];
            }
            struct boards boards = try_boards(crowd->size, tries, seeds, replicates);
            unsigned lacking = lack_freedom(boards, crowd->size);
            for (size_t lane = 0; lane < MIN(count - done, LANES); lane++) {
                uint16_t i = waiting[failed] = waiting[done + lane];
                crowd->plane[CHIPS][first + i] = boards.chips[lane];
                crowd->plane[LOW][first + i] = boards.low[lane];
                crowd->plane[HIGH][first + i] = boards.high[lane];
                failed += lacking >> lane & 1;
            }
        }
        count = failed;
    }
}
