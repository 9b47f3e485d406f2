/* The plain census of rings: each is played until it repeats, by Brent's method.
 *
 *   ring_plain SIZE MAX EVERY    preperiod,period,count for one ring in EVERY, with entries 0 to
 * MAX
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIZE_LIMIT = 8, PREPERIODS = 4096, PERIODS = 16 };

struct ring {
    int entry[SIZE_LIMIT];
};

static long counts[PREPERIODS][PERIODS];

static inline void turn(struct ring *ring, int size) {
    int first = ring->entry[0];
    for (int i = 0; i + 1 < size; i++)
        ring->entry[i] = abs(ring->entry[i] - ring->entry[i + 1]);
    ring->entry[size - 1] = abs(ring->entry[size - 1] - first);
}

static inline bool differ(const struct ring *a, const struct ring *b, int size) {
    for (int i = 0; i < size; i++)
        if (a->entry[i] != b->entry[i])
            return true;
    return false;
}

static int period_of(struct ring ring, int size) {
    for (int patience = 1;; patience *= 2) {
        struct ring saved = ring;
        for (int turns = 1; turns <= patience; turns++) {
            turn(&ring, size);
            if (!differ(&ring, &saved, size))
                return turns;
        }
    }
}

static int preperiod_of(struct ring ring, int size, int period) {
    struct ring ahead = ring;
    for (int i = 0; i < period; i++)
        turn(&ahead, size);
    int turns = 0;
    for (; differ(&ring, &ahead, size); turns++) {
        turn(&ring, size);
        turn(&ahead, size);
    }
    return turns;
}

/* False after the last ring. */
static bool advance(struct ring *ring, int size, int values, int carry) {
    for (int i = 0; i < size && carry > 0; i++) {
        carry += ring->entry[i];
        ring->entry[i] = carry % values;
        carry /= values;
    }
    return carry == 0;
}

int main(int argc, char **argv) {
    long size = argc == 4 ? strtol(argv[1], NULL, 10) : 0;
    long max = argc == 4 ? strtol(argv[2], NULL, 10) : 0;
    long every = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (size < 2 || size > SIZE_LIMIT || max < 0 || size * (max + 1) >= PREPERIODS || every < 1) {
        fputs("usage: ring_plain SIZE MAX EVERY, with SIZE from 2 to 8\n", stderr);
        return 2;
    }
    struct ring ring = {{0}};
    do {
        int period = period_of(ring, (int)size);
        counts[preperiod_of(ring, (int)size, period)][period]++;
    } while (advance(&ring, (int)size, (int)max + 1, (int)every));
    for (int preperiod = 0; preperiod < PREPERIODS; preperiod++)
        for (int period = 0; period < PERIODS; period++)
            if (counts[preperiod][period] > 0)
                printf("%d,%d,%ld\n", preperiod, period, counts[preperiod][period]);
    return 0;
}
