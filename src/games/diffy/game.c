/* Diffy behind the game interface. The whole counted census is one step, as even the widest takes
 * about a second. In a listed census, step n is the range's Diffy number n. */
#include "games/diffy/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "games/diffy/census/census.h"
#include "games/diffy/census/records.h"
#include "games/diffy/sampler/sampler.h"

_Static_assert((int)PS_DIFFY_LENGTHS <= (int)LENGTH_LIMIT, "a histogram holds every length");

struct player {
    struct diffy_range range;
    struct sampler *sampler; /* made for the first sample */
};

struct diffy_range diffy_range_of(const struct population *population) {
    struct diffy_range range;
    memcpy(&range, population->rules, sizeof range);
    return range;
}

static bool read_range(const char *const *values, struct diffy_range *range, int *blame,
                       struct error *error) {
    uint64_t end[] = {[DIFFY_KEY_MIN] = 0, [DIFFY_KEY_MAX] = 9};
    for (int key = DIFFY_KEY_MIN; key <= DIFFY_KEY_MAX; key++)
        if (values[key] && !parse_whole(values[key], 0, PS_DIFFY_ENTRY_MAX, &end[key], error)) {
            *blame = key;
            return false;
        }
    uint64_t min = end[DIFFY_KEY_MIN];
    uint64_t max = end[DIFFY_KEY_MAX];
    if (min > max) {
        *blame = DIFFY_KEY_MIN;
        return FAIL(error, STATUS_BAD_INPUT, "%s is above max, which is %s%s", DIGITS(min),
                    DIGITS(max), values[DIFFY_KEY_MAX] ? "" : " by default");
    }
    *range = (struct diffy_range){min, max - min};
    return true;
}

static bool configure(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error) {
    struct diffy_range range;
    if (!read_range(values, &range, blame, error))
        return false;
    if (exact && range.span > PS_DIFFY_SPAN_MAX) {
        *blame = DIFFY_KEY_MAX;
        return FAIL(error, STATUS_BAD_INPUT,
                    "this range is too large to count: with more than %s values an entry, counts "
                    "overflow 128 bits; narrow it, or sample it ('diffy sample', or 'exact: false' "
                    "in a config)",
                    GROUPED(PS_DIFFY_SPAN_MAX + 1));
    }
    uint64_t max = range.min + range.span;
    string_format(population->key, sizeof population->key, "diffy min=%s max=%s", DIGITS(range.min),
                  DIGITS(max));
    string_format(population->title, sizeof population->title, "Diffys with entries %s to %s",
                  GROUPED(range.min), GROUPED(max));
    string_format(population->family, sizeof population->family, "Diffys");
    population->scale = (double)range.span + 1;
    population->noun = "Diffy";
    population->members = diffy_members(range);
    population->draw_top = range.span;
    memcpy(population->rules, &range, sizeof range);
    return true;
}

/* Somewhat above the square root of the span, and the same on every machine. */
static double rough_root(uint64_t span) {
    return (double)(2ULL << (64 - __builtin_clzll(span | 1)) / 2);
}

static struct workload workload(const struct population *population, enum work work) {
    struct diffy_range range = diffy_range_of(population);
    double values = (double)range.span + 1;
    if (work == WORK_COUNT)
        return (struct workload){.steps = 1,
                                 .grain = 1,
                                 .seconds = 1e-4 + 5e-6 * rough_root(range.span),
                                 .plain_seconds = 2e-6 * values * values};
    if (work == WORK_LIST) {
        bool countable = population->members > 0 && population->members <= UINT64_MAX;
        return (struct workload){.steps = countable ? (uint64_t)population->members : UINT64_MAX,
                                 .grain = 1 << 16,
                                 .seconds = 3e-7,
                                 .plain_seconds = 3e-7};
    }
    double seconds = sampler_seconds(range);
    return (struct workload){.grain = seconds < 1e-8 ? 1 << 25 : 1 << 22,
                             .seconds = seconds,
                             .plain_seconds = SAMPLER_PLAIN_SECONDS};
}

/* Threads share nothing but the range. */
static void *open_range(const struct population *population) {
    struct diffy_range *range = malloc(sizeof *range);
    if (range)
        *range = diffy_range_of(population);
    return range;
}

static void *player_new(void *shared) {
    struct player *player = malloc(sizeof *player);
    if (player)
        *player = (struct player){.range = *(const struct diffy_range *)shared};
    return player;
}

static void player_free(void *opaque) {
    struct player *player = opaque;
    if (player)
        free(player->sampler);
    free(player);
}

static struct row row_at(struct diffy_range range, const struct task *task, uint64_t step) {
    ps_diffy diffy;
    if (task->work == WORK_SAMPLE) {
        stream_draw(&task->stream, step, 1, 4, range.span, diffy.entry);
        diffy = diffy_shifted(diffy, range.min);
    } else {
        diffy = diffy_at(range, step);
    }
    struct row row = {.outcome = ps_diffy_length(diffy)};
    for (int i = 0; i < 4; i++)
        row.cell[i] = (struct cell){.type = CELL_INTEGER, .integer = (int64_t)diffy.entry[i]};
    return row;
}

static bool play_listed(struct diffy_range range, const struct task *task, struct harvest *harvest,
                        struct error *error) {
    for (uint64_t done = 0; done < task->count; done++) {
        if (!diffy_may_go_on(task->stop, error))
            return false;
        struct row row = row_at(range, task, task->first + done);
        harvest->tally.facet[0].count[row.outcome]++;
        rows_add(&harvest->rows, &row);
    }
    return !harvest->rows.packed.failed || FAIL_NO_MEMORY(error);
}

static bool play(void *opaque, const struct task *task, struct harvest *harvest,
                 struct error *error) {
    struct player *player = opaque;
    ps_count *counts = harvest->tally.facet[0].count;
    if (task->count == 0)
        return true;
    if (task->work != WORK_SAMPLE && task->first == 0)
        diffy_offer_longest(player->range, &harvest->shelf[DIFFY_SHELF_LONGEST]);
    if (task->work == WORK_COUNT)
        return (task->plain ? diffy_census_plain : diffy_census)(player->range, task->stop, counts,
                                                                 error);
    if (task->listed)
        return play_listed(player->range, task, harvest, error);
    if (!player->sampler)
        player->sampler = sampler_new(player->range);
    if (!player->sampler)
        return FAIL_NO_MEMORY(error);
    return sampler_play(player->sampler, task, counts, error);
}

static void name_row(const struct row *row, char *name, size_t size) {
    const struct cell *cell = row->cell;
    string_format(name, size, "Diffy (%lld, %lld, %lld, %lld)", (long long)cell[0].integer,
                  (long long)cell[1].integer, (long long)cell[2].integer,
                  (long long)cell[3].integer);
}

/* Playing a Diffy afresh costs next to nothing, so it is always done. */
static bool check_row(void *opaque, const struct task *task, uint64_t step, const struct row *row,
                      bool resolve, struct error *error) {
    (void)resolve;
    const struct player *player = opaque;
    struct row right = row_at(player->range, task, step);
    for (int i = 0; i < 4; i++)
        if (row->cell[i].type != CELL_INTEGER || row->cell[i].integer != right.cell[i].integer) {
            char name[DIFFY_NAME];
            name_row(&right, name, sizeof name);
            return FAIL(error, STATUS_FAILED, "it stands in the place of %s", name);
        }
    if (row->outcome != right.outcome)
        return FAIL(error, STATUS_FAILED, "its length is %d, not the one stored", right.outcome);
    return row->facet == 0 || FAIL(error, STATUS_FAILED, "it has a facet, and Diffys have none");
}

static const struct listing listing = {
    .table = "diffy_members",
    .columns = {"a", "b", "c", "d"},
    .default_limit = 1 << 20,
    .row_bytes = 24,
    .check = check_row,
    .name = name_row,
};

const struct game diffy_game = {
    .name = "diffy",
    .keys = {[DIFFY_KEY_MIN] = "min", [DIFFY_KEY_MAX] = "max"},
    .length_unit = "turns",
    .sentence_subject = "number",
    .sentence_unit = "transformations",
    .scale_name = "values an entry can take",
    .listing = &listing,
    .configure = configure,
    .workload = workload,
    .open = open_range,
    .close = free,
    .player_new = player_new,
    .player_free = player_free,
    .play = play,
    .findings = diffy_findings,
    .draw = diffy_draw,
};
