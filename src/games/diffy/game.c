/* Diffy behind the game interface. The whole counted census is one step, as even the widest takes
 * about a second. In a listed census, step n is the range's Diffy number n. */
#include "games/diffy/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "games/diffy/census/census.h"
#include "games/diffy/census/records.h"
#include "games/diffy/commands/commands.h"
#include "games/diffy/sampler/sampler.h"

extern const char embedded_diffy_starter_yaml[];

static const struct measure length;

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
    population->measures[0] = &length;
    memcpy(population->rules, &range, sizeof range);
    return true;
}

static void spell(const struct population *population, struct spelling *spelling) {
    struct diffy_range range = diffy_range_of(population);
    SPELL(spelling, DIFFY_KEY_MIN, "%s", DIGITS(range.min));
    SPELL(spelling, DIFFY_KEY_MAX, "%s", DIGITS(range.min + range.span));
}

/* Somewhat above the square root of the span, and the same on every machine. */
static double rough_root(uint64_t span) {
    return (double)(2ULL << (64 - __builtin_clzll(span | 1)) / 2);
}

static struct workload workload(const struct population *population, const struct measure *measure,
                                enum work work) {
    (void)measure;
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

static ps_diffy diffy_of(const struct member *member) {
    ps_diffy diffy;
    memcpy(&diffy, member->bytes, sizeof diffy);
    return diffy;
}

static void member_at(const struct population *population, uint64_t index, struct member *member) {
    ps_diffy diffy = diffy_at(diffy_range_of(population), index);
    memcpy(member->bytes, &diffy, sizeof diffy);
}

static void draw(const struct population *population, const struct stream *stream, uint64_t first,
                 size_t count, struct member *members) {
    struct diffy_range range = diffy_range_of(population);
    uint64_t entries[4 * MEMBER_BATCH];
    stream_draw(stream, first, count, 4, range.span, entries);
    for (size_t i = 0; i < count; i++) {
        const uint64_t *at = &entries[4 * i];
        ps_diffy diffy = diffy_shifted((ps_diffy){{at[0], at[1], at[2], at[3]}}, range.min);
        memcpy(members[i].bytes, &diffy, sizeof diffy);
    }
}

static struct member_name name_member(const struct population *population,
                                      const struct member *member, char text[MEMBER_TEXT]) {
    (void)population, (void)text;
    struct member_name name = {.text = "", .numbers = 4};
    for (int i = 0; i < 4; i++)
        name.number[i] = (int64_t)diffy_of(member).entry[i];
    return name;
}

static void *scratch_new(const struct population *population, void *tables) {
    (void)tables;
    return sampler_new(diffy_range_of(population));
}

static bool take_length(const struct task *task, const struct member *member,
                        struct reading *reading, struct error *error) {
    (void)task, (void)error;
    reading->value = ps_diffy_length(diffy_of(member));
    return true;
}

static void offer_longest(const struct population *population, struct examples *examples) {
    struct example_list *list = examples_open(examples, DIFFY_LONGEST);
    if (list)
        diffy_offer_longest(diffy_range_of(population), list);
}

static bool add_counts(struct results *results, const ps_count counts[PS_DIFFY_LENGTHS],
                       struct error *error) {
    for (int turns = 0; turns < PS_DIFFY_LENGTHS; turns++)
        if (counts[turns] > 0 && !tally_add(&results->tally, 0, turns, counts[turns], error))
            return false;
    return true;
}

static bool count_lengths(const struct task *task, struct results *results, struct error *error) {
    ps_count counts[PS_DIFFY_LENGTHS] = {0};
    return (task->plain ? diffy_census_plain : diffy_census)(diffy_range_of(task->population),
                                                             task->stop, counts, error) &&
           add_counts(results, counts, error);
}

static bool sample_lengths(const struct task *task, struct results *results, struct error *error) {
    ps_count counts[PS_DIFFY_LENGTHS] = {0};
    return sampler_play(task->scratch, task, counts, error) && add_counts(results, counts, error);
}

static const struct measure length = {
    .name = FIRST_MEASURE,
    .unit = "turns",
    .sentence_subject = "number",
    .sentence_unit = "transformations",
    .take = take_length,
    .known_examples = offer_longest,
    .count = count_lengths,
    .sample = sample_lengths,
};

/* The assignment's bins, and the same revised so that none is empty. */
static const struct named_bins bins[] = {
    {"original", "0-5, 6-10, 11-15, 16-20, +20"}, {"revised", "0-3, 4, 5, 6, 7+"}, {0}};

static const struct command *const commands[] = {&diffy_chain_command, &diffy_find_command,
                                                 &diffy_exact_command, &diffy_sample_command, NULL};

const struct game diffy_game = {
    .name = "diffy",
    .keys = {[DIFFY_KEY_MIN] = "min", [DIFFY_KEY_MAX] = "max"},
    .configure = configure,
    .spell = spell,
    .workload = workload,
    .member_at = member_at,
    .name_member = name_member,
    .draw = draw,
    .scratch_new = scratch_new,
    .scratch_free = free,
    .list_limit = 1 << 20,
    .row_bytes = 26,
    .bins = bins,
    .commands = commands,
    .starter = embedded_diffy_starter_yaml,
    .scale_key = "max",
    .scale_name = "values an entry can take",
    .shift_key = "min",
    .findings = diffy_findings,
    .picture = diffy_picture,
};
