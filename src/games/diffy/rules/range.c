#include "games/diffy/rules/range.h"

#include <string.h>

#include "base/text.h"

ps_count ring_range_members(struct ring_range range) {
    ps_count members = 1;
    for (unsigned i = 0; i < range.size; i++) {
        if (members > ~(ps_count)0 / (range.entries.span + 1))
            return 0;
        members *= range.entries.span + 1;
    }
    return members;
}

struct short_ring ring_range_at(struct ring_range range, uint64_t index) {
    struct short_ring ring = {{0}};
    for (unsigned i = range.size; i-- > 0;) {
        ring.entry[i] = range.entries.min + index % (range.entries.span + 1);
        index /= range.entries.span + 1;
    }
    return ring;
}

static bool comes_before(const uint64_t *a, const uint64_t *b, unsigned size) {
    for (unsigned i = 0; i < size; i++)
        if (a[i] != b[i])
            return a[i] < b[i];
    return false;
}

struct short_ring ring_first_copy(struct ring_range range, const struct short_ring *ring) {
    unsigned size = range.size;
    uint64_t least = UINT64_MAX;
    uint64_t largest = 0;
    for (unsigned i = 0; i < size; i++) {
        least = MIN(least, ring->entry[i]);
        largest = MAX(largest, ring->entry[i]);
    }
    struct short_ring first = *ring;
    for (int way = 0; way < 4; way++) {
        uint64_t twice[2 * RANGE_SIZE_LIMIT] = {0}; /* holds every rotation */
        for (unsigned i = 0; i < size; i++) {
            uint64_t entry = ring->entry[way & 1 ? size - 1 - i : i];
            twice[i] = twice[size + i] =
                range.entries.min + (way & 2 ? largest - entry : entry - least);
        }
        for (unsigned i = 0; i < size; i++)
            if (comes_before(twice + i, first.entry, size))
                memcpy(first.entry, twice + i, size * sizeof *twice);
    }
    return first;
}

uint64_t ring_entry_limit(unsigned size) {
    uint64_t nines = 0;
    for (unsigned digits = 1; size * (digits + 2) < MEMBER_TEXT && digits <= 19; digits++)
        nines = 10 * nines + 9;
    return MIN(nines, (uint64_t)PS_DIFFY_ENTRY_MAX);
}

char *ring_name(const struct short_ring *ring, unsigned size, char name[MEMBER_TEXT]) {
    char *end = name;
    for (unsigned i = 0; i < size; i++)
        end = stpcpy(stpcpy(end, i == 0 ? "(" : ", "), DIGITS(ring->entry[i]));
    stpcpy(end, ")");
    return name;
}

struct diffy_settings diffy_settings_of(const struct population *population) {
    struct diffy_settings settings;
    memcpy(&settings, population->rules, sizeof settings);
    return settings;
}

struct ring_range ring_range_of(const struct population *population) {
    struct diffy_settings settings = diffy_settings_of(population);
    uint64_t min = settings.value[DIFFY_KEY_MIN];
    return (struct ring_range){{min, settings.value[DIFFY_KEY_MAX] - min},
                               (unsigned)settings.value[DIFFY_KEY_RING]};
}
