/* Dynamic programming over (runs, counts covered), in parts x count^2 / 2 steps at most.
 *
 * The squares are summed in 256-bit integers: a census has tails of one member in 10^30, which
 * floating point would lose beside the large bins. */
#include "model/bins/partition.h"

#include <assert.h>
#include <stdint.h>

struct wide {
    ps_count high, low;
};

static struct wide wide_add(struct wide a, struct wide b) {
    ps_count low = a.low + b.low;
    return (struct wide){a.high + b.high + (low < a.low), low};
}

static struct wide wide_square(ps_count value) {
    ps_count high = value >> 64;
    ps_count low = (uint64_t)value;
    ps_count cross = high * low;
    return wide_add((struct wide){high * high, low * low}, (struct wide){cross >> 63, cross << 65});
}

static bool wide_less(struct wide a, struct wide b) {
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

void partition_evenly(const ps_count *counts, size_t count, size_t parts, size_t *starts) {
    assert(1 <= parts && parts <= count && count <= VALUE_BIN_LIMIT);
    ps_count before[VALUE_BIN_LIMIT + 1] = {0}; /* the sum of the first n counts */
    struct wide cost[VALUE_BIN_LIMIT + 1] = {
        {0}}; /* of the best cut of the first n counts so far */
    uint8_t last_start[VALUE_BIN_LIMIT][VALUE_BIN_LIMIT + 1] = {{0}}; /* by last run and n */
    for (size_t end = 1; end <= count; end++) {
        before[end] = before[end - 1] + counts[end - 1];
        cost[end] = wide_square(before[end]);
    }
    /* Going down, cost[start] still holds the cut with one run fewer. */
    for (size_t run = 1; run < parts; run++)
        for (size_t end = count; end > run; end--)
            for (size_t start = run; start < end; start++) {
                struct wide sum = wide_add(cost[start], wide_square(before[end] - before[start]));
                if (start == run || wide_less(sum, cost[end])) {
                    cost[end] = sum;
                    last_start[run][end] = (uint8_t)start;
                }
            }
    for (size_t run = parts, end = count; run-- > 0; end = starts[run])
        starts[run] = last_start[run][end];
}
