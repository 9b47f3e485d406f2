#include "games/diffy/rings/cycles.h"

#include <string.h>

#include "games/diffy/rules/ring.h"
#include "model/histogram.h"

enum { TURNS_BETWEEN_POLLS = 1 << 16 };

int64_t orbit_preperiod(int64_t orbit) {
    return orbit < 0 ? orbit : orbit >> 32;
}

int64_t orbit_period(int64_t orbit) {
    return orbit < 0 ? orbit : orbit & UINT32_MAX;
}

int64_t orbit_length(int64_t orbit) {
    return orbit_period(orbit) > 1 ? VALUE_NONE : orbit_preperiod(orbit);
}

static uint32_t pattern_after(unsigned size, uint32_t pattern, uint32_t turns) {
    uint64_t bits = pattern;
    for (unsigned reach = 1; turns > 0; turns /= 2) {
        if (turns % 2)
            bits ^= (bits | bits << size) >> reach & ((1ULL << size) - 1);
        reach = 2 * reach < size ? 2 * reach : 2 * reach - size;
    }
    return (uint32_t)bits;
}

/* Ends the list with 0. A 32-bit number has at most nine. */
static void list_primes(uint32_t number, uint32_t *primes) {
    for (uint32_t trial = 2; number > 1; trial++) {
        if ((uint64_t)trial * trial > number)
            trial = number;
        if (number % trial == 0)
            *primes++ = trial;
        while (number % trial == 0)
            number /= trial;
    }
    *primes = 0;
}

/* `primes` are those of `turns`, after which the pattern comes again. */
static uint32_t least_period(unsigned size, uint32_t pattern, uint32_t turns,
                             const uint32_t *primes) {
    for (; *primes; primes++)
        while (turns % *primes == 0 && pattern_after(size, pattern, turns / *primes) == pattern)
            turns /= *primes;
    return turns;
}

/* Every pattern is a sum of rotations of a single 1, so none has a longer period than that. */
uint32_t ring_longest_period(unsigned size) {
    uint32_t even_part = size & -size;
    uint32_t odd_part = size / even_part;
    uint32_t ones = 1;
    while (ones % odd_part != 0)
        ones = 2 * ones + 1;
    uint32_t primes[10];
    list_primes(even_part * ones, primes);
    return least_period(size, pattern_after(size, 1, even_part), even_part * ones, primes);
}

void cycle_finder_start(struct cycle_finder *finder, unsigned size) {
    finder->size = size;
    finder->longest = ring_longest_period(size);
    list_primes(finder->longest, finder->prime);
}

uint32_t cycle_learn_period(struct cycle_finder *finder, uint32_t pattern) {
    uint32_t period = least_period(finder->size, pattern, finder->longest, finder->prime);
    finder->known[pattern % KNOWN_PERIODS] = (struct known_period){pattern, period};
    return period;
}

static bool is_on_cycle(const uint64_t *entry, unsigned size) {
    unsigned stride = size & -size;
    uint64_t other = 0;
    for (unsigned first = 0; first < stride; first++) {
        uint64_t parity = 0;
        for (unsigned i = first; i < size; i += stride) {
            other = other ? other : entry[i];
            if (entry[i] != 0 && entry[i] != other)
                return false;
            parity ^= entry[i];
        }
        if (parity != 0)
            return false;
    }
    return true;
}

int64_t ring_orbit(struct cycle_finder *finder, const struct short_ring *start, uint64_t cap,
                   const atomic_bool *stop) {
    unsigned size = finder->size;
    struct short_ring ring = *start;
    uint64_t turns = 0;
    for (; !is_on_cycle(ring.entry, size); turns++) {
        if (turns == cap || (turns % TURNS_BETWEEN_POLLS == 0 && told_to_stop(stop)))
            return VALUE_UNKNOWN;
        entries_turn(ring.entry, size);
    }
    uint32_t pattern = 0;
    for (unsigned i = 0; i < size; i++)
        pattern |= (uint32_t)(ring.entry[i] != 0) << i;
    return orbit_of(turns, cycle_period(finder, pattern));
}

int64_t ring_orbit_plain(const struct cycle_finder *finder, const struct short_ring *start,
                         uint64_t cap) {
    struct ring ring;
    ring.size = finder->size;
    memcpy(ring.entry, start->entry, sizeof start->entry);
    struct fate fate = ring_fate(&ring, 3 * (cap + finder->longest));
    if (fate.kind == FATE_UNKNOWN || fate.turns > cap)
        return VALUE_UNKNOWN;
    return orbit_of(fate.turns, fate.kind == FATE_ZERO ? 1 : fate.period);
}
