/* From an experiment's keys to a range of rings. */
#include <string.h>

#include "base/numbers.h"
#include "games/diffy/game.h"
#include "games/diffy/rings/cycles.h"
#include "games/diffy/rings/measures.h"

void diffy_canonical_settings(const struct population *population, struct setting_texts *texts) {
    struct diffy_settings settings = diffy_settings_of(population);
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
    return FAIL(error, STATUS_BAD_INPUT, "in a ring of %s, an entry may be at most %s",
                DIGITS(value[DIFFY_KEY_RING]), GROUPED(limit));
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
