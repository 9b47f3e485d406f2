/* The portable lanes: loops of a fixed length, which a compiler turns into its CPU's vectors. */
#include "games/diffy/sampler/lanes.h"

#include <string.h>

#include "random/philox.h"

static inline int16_t distance(int16_t a, int16_t b) {
    int16_t high = MAX(a, b);
    int16_t low = MIN(a, b);
    return (int16_t)(high - low);
}

static void play(int16_t entry[4][DIFFY_LANES], uint64_t *alive) {
    for (uint16_t count = 1; count > 0; alive++) {
        count = 0;
        for (int lane = 0; lane < DIFFY_LANES; lane++) {
            int16_t a = entry[0][lane];
            int16_t b = entry[1][lane];
            int16_t c = entry[2][lane];
            int16_t d = entry[3][lane];
            count = (uint16_t)(count + ((a | b | c | d) != 0));
            entry[0][lane] = distance(a, b);
            entry[1][lane] = distance(b, c);
            entry[2][lane] = distance(c, d);
            entry[3][lane] = distance(d, a);
        }
        *alive += count;
    }
}

void lanes_play(struct packed_diffys packed, uint64_t *alive) {
    for (size_t at = 0; at < packed.count; at += DIFFY_LANES) {
        uint64_t words[DIFFY_LANES];
        memcpy(words, packed.words + at, sizeof words);
        for (unsigned diffy = 0; diffy < packed.diffys; diffy++) {
            int16_t entry[4][DIFFY_LANES];
            for (int i = 0; i < 4; i++)
                for (int lane = 0; lane < DIFFY_LANES; lane++)
                    entry[i][lane] = (int16_t)word_take(&words[lane], packed.base);
            play(entry, alive);
        }
    }
}
