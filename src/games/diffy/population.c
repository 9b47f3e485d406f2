/* From an experiment's keys to a range of rings. */
#include <string.h>

#include "base/numbers.h"
#include "games/diffy/four.h"
#include "games/diffy/game.h"
#include "games/diffy/rings/cycles.h"
#include "games/diffy/rings/measures.h"
#include "games/diffy/rings/player.h"

enum { DIFFY_KEYS = DIFFY_KEY_MAX_TURNS + 1 };

/* On one core. */
static const double LONGEST_CENSUS_SECONDS = 1e5;

/* Kept in the population. */
struct diffy_settings {
    uint64_t value[DIFFY_KEYS];
};

static struct diffy_settings settings_of(const struct population *population) {
    struct diffy_settings settings;
    memcpy(&settings, population->rules, sizeof settings);
    return settings;
}

struct ring_range ring_range_of(const struct population *population) {
    struct diffy_settings settings = settings_of(population);
    uint64_t min = settings.value[DIFFY_KEY_MIN];
    return (struct ring_range){{min, settings.value[DIFFY_KEY_MAX] - min},
                               (unsigned)settings.value[DIFFY_KEY_RING]};
}

struct diffy_range diffy_range_of(const struct population *population) {
    return ring_range_of(population).entries;
}

void diffy_canonical_settings(const struct population *population, struct setting_texts *texts) {
    struct diffy_settings settings = settings_of(population);
    for (int key = 0; key < DIFFY_KEYS; key++)
        SET_TEXT(texts, key, "%s", DIGITS(settings.value[key]));
}

static bool read_settings(const char *const *values, uint64_t value[DIFFY_KEYS], int *blame,
                          struct error *error) {
    static const struct {
        uint64_t least, most, usual;
    } limits[DIFFY_KEYS] = {
        [DIFFY_KEY_MIN] = {0, PS_DIFFY_ENTRY_MAX, 0},
        [DIFFY_KEY_MAX] = {0, PS_DIFFY_ENTRY_MAX, 9},
        [DIFFY_KEY_RING] = {2, RANGE_SIZE_LIMIT, 4},
        [DIFFY_KEY_MAX_TURNS] = {1, ORBIT_CAP_LIMIT, 10000000},
    };
    for (int key = 0; key < DIFFY_KEYS; key++) {
        value[key] = limits[key].usual;
        if (values[key] &&
            !parse_whole(values[key], limits[key].least, limits[key].most, &value[key], error)) {
            *blame = key;
            return false;
        }
    }
    if (value[DIFFY_KEY_MIN] > value[DIFFY_KEY_MAX]) {
        *blame = DIFFY_KEY_MIN;
        return FAIL(error, STATUS_BAD_INPUT, "%s is above max, which is %s%s",
                    DIGITS(value[DIFFY_KEY_MIN]), DIGITS(value[DIFFY_KEY_MAX]),
                    values[DIFFY_KEY_MAX] ? "" : " by default");
    }
    uint64_t limit = ring_entry_limit((unsigned)value[DIFFY_KEY_RING]);
    if (value[DIFFY_KEY_MAX] <= limit)
        return true;
    *blame = DIFFY_KEY_MAX;
    return FAIL(error, STATUS_BAD_INPUT, "rings of %s take entries up to %s",
                DIGITS(value[DIFFY_KEY_RING]), GROUPED(limit));
}

bool diffy_counts_within(struct ring_range range, double seconds) {
    if (range.size == 4)
        return range.entries.span <= PS_DIFFY_SPAN_MAX;
    struct workload census = rings_workload(range, WORK_COUNT);
    return (double)census.steps * census.seconds <= seconds;
}

uint64_t diffy_countable_max(struct ring_range range, double seconds) {
    uint64_t low = 0;
    for (uint64_t high = range.entries.span; low < high;) {
        range.entries.span = high - (high - low) / 2;
        if (diffy_counts_within(range, seconds))
            low = range.entries.span;
        else
            high = range.entries.span - 1;
    }
    return range.entries.min + low;
}

bool diffy_refuse_census(struct ring_range range, struct error *error) {
    const char *sample = "sample it ('diffy sample', or 'exact: false' in a config)";
    if (range.size == 4)
        return FAIL(error, STATUS_BAD_INPUT,
                    "this range is too large to count: with more than %s values an entry, counts "
                    "overflow 128 bits; narrow it, or %s",
                    GROUPED(PS_DIFFY_SPAN_MAX + 1), sample);
    return FAIL(error, STATUS_BAD_INPUT,
                "this range is too large to count: rings of %u would take more than a day; lower "
                "max to %s or less, or %s",
                range.size, DIGITS(diffy_countable_max(range, LONGEST_CENSUS_SECONDS)), sample);
}

bool diffy_configure(struct population *population, const char *const *values, bool exact,
                     int *blame, struct error *error) {
    struct diffy_settings settings;
    if (!read_settings(values, settings.value, blame, error))
        return false;
    memcpy(population->rules, &settings, sizeof settings);
    struct ring_range range = ring_range_of(population);
    if (exact && !diffy_counts_within(range, LONGEST_CENSUS_SECONDS)) {
        *blame = values[DIFFY_KEY_MAX] ? DIFFY_KEY_MAX : DIFFY_KEY_RING;
        return diffy_refuse_census(range, error);
    }
    char size[16] = "";
    char rings[32] = "Diffys";
    if (range.size == 4) {
        population->noun = "Diffy";
        four_choose_measures(population);
    } else {
        string_format(size, sizeof size, " ring=%u", range.size);
        string_format(rings, sizeof rings, "Rings of %u", range.size);
        population->noun = "ring";
        population->cap = settings.value[DIFFY_KEY_MAX_TURNS];
        ring_choose_measures(population, range.size);
    }
    uint64_t min = settings.value[DIFFY_KEY_MIN];
    uint64_t max = settings.value[DIFFY_KEY_MAX];
    string_format(population->key, sizeof population->key, "diffy min=%s max=%s%s", DIGITS(min),
                  DIGITS(max), size);
    string_format(population->title, sizeof population->title, "%s with entries %s to %s", rings,
                  GROUPED(min), GROUPED(max));
    population->scale = (double)range.entries.span + 1;
    population->members = ring_range_members(range);
    population->draw_top = range.entries.span;
    return true;
}
