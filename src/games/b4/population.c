#include "games/b4/population.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/names.h"
#include "base/numbers.h"
#include "games/b4/length.h"

enum { LARGEST_CENSUS = 4, LOOKUP_GRAIN = 32768 };

_Static_assert(sizeof(struct b4_rules) <= sizeof((struct population){0}.rules), "rules must fit");

/* What one full board costs, roughly. The grains shape stored pieces, so they never change. */
static const struct board_cost {
    double seconds, plain_seconds;
    uint64_t grain; /* boards in a piece */
} costs[][PS_B4_MAX_SIZE + 1] = {
    [PS_B4_SLIDE] = {[2] = {5e-7, 3e-6, 32768},
                     [3] = {1.5e-6, 2e-5, 16384},
                     [4] = {3e-6, 2e-4, 8192},
                     [5] = {9e-6, 1.5e-3, 2048},
                     [6] = {6e-5, 1e-2, 256},
                     [7] = {4e-4, 1e-1, 32},
                     [8] = {3e-3, 1, 8}},
    /* From 5x5 up, a step board has too many positions for plain search. */
    [PS_B4_STEP] = {[2] = {1e-6, 1e-5, 32768},
                    [3] = {4e-6, 2e-3, 8192},
                    [4] = {2.5e-5, 2, 1024},
                    [5] = {3e-3, INFINITY, 8},
                    [6] = {2, INFINITY, 1},
                    [7] = {3, INFINITY, 1},
                    [8] = {3, INFINITY, 1}},
};

struct b4_rules b4_rules_of(const struct population *population) {
    struct b4_rules rules;
    memcpy(&rules, population->rules, sizeof rules);
    return rules;
}

uint32_t b4_distinct_deals(const struct population *population) {
    return (uint32_t)MIN(population->members, PS_B4_DEAL_PERIOD);
}

/* Reads the keys that deals and boards have in common. */
static bool read_settings(const char *const *values, struct b4_rules *rules, uint64_t *cap,
                          int *blame, struct error *error) {
    uint64_t size = PS_B4_DEFAULT_SIZE;
    *blame = KEY_SIZE;
    if (values[KEY_SIZE] &&
        !parse_whole(values[KEY_SIZE], PS_B4_MIN_SIZE, PS_B4_MAX_SIZE, &size, error))
        return false;
    *rules = (struct b4_rules){.size = (int)size, .colours = PS_B4_CHIPS};

    char fault[PS_B4_FAULT_TEXT];
    *blame = KEY_MOTION;
    if (values[KEY_MOTION] && !ps_b4_motion_parse(values[KEY_MOTION], &rules->motion, fault))
        return FAIL(error, STATUS_BAD_INPUT, "%s", fault);
    *blame = KEY_COLOURS;
    if (values[KEY_COLOURS] && !ps_b4_colours_parse(values[KEY_COLOURS], rules->colours, fault))
        return FAIL(error, STATUS_BAD_INPUT, "%s", fault);

    *cap = PS_B4_DEFAULT_STATES;
    *blame = KEY_MAX_STATES;
    return !values[KEY_MAX_STATES] ||
           parse_whole(values[KEY_MAX_STATES], 1, PS_B4_MAX_STATES, cap, error);
}

/* Ends the title with the settings that are not the default. */
static void set_title(struct population *population, const struct b4_rules *rules,
                      const char *members) {
    bool reordered = strcmp(rules->colours, PS_B4_CHIPS) != 0;
    string_format(population->title, sizeof population->title, "%s%s%s%s", members,
                  rules->motion == PS_B4_STEP ? ", step motion" : "", reordered ? ", colours " : "",
                  reordered ? rules->colours : "");
}

static bool configure_deals(struct population *population, struct b4_rules *rules,
                            const char *deals, struct error *error) {
    uint64_t first;
    uint64_t last;
    if (!parse_range(deals, 1, UINT32_MAX, &first, &last, error))
        return false;
    rules->first_deal = (uint32_t)first;
    population->noun = "deal";
    population->members = last - first + 1;
    population->draw_top = last - first;
    string_format(population->key, sizeof population->key,
                  "b4 size=%d motion=%s colours=%s deals=%" PRIu64 "-%" PRIu64, rules->size,
                  ps_b4_motion_name(rules->motion), rules->colours, first, last);
    char members[sizeof population->title];
    if (first == last)
        string_format(members, sizeof members, "B4 deal %s, %d×%d", GROUPED(first), rules->size,
                      rules->size);
    else
        string_format(members, sizeof members, "B4 deals %s to %s, %d×%d", GROUPED(first),
                      GROUPED(last), rules->size, rules->size);
    set_title(population, rules, members);
    return true;
}

static bool configure_boards(struct population *population, struct b4_rules *rules,
                             const char *boards, bool exact, struct error *error) {
    int size = rules->size;
    if (!names_equal(boards, "all"))
        return FAIL(error, STATUS_BAD_INPUT,
                    "expected 'all', not '%.40s'; for numbered deals write 'deals: 1-256'", boards);
    if (exact && size > LARGEST_CENSUS)
        return FAIL(error, STATUS_BAD_INPUT,
                    "a census of all 4^%d boards of %dx%d cannot finish; write 'exact: false' and "
                    "'sample: {sizes: [1000]}' to sample them, or a size up to %d",
                    size * size, size, size, LARGEST_CENSUS);
    memcpy(rules->colours, PS_B4_CHIPS, sizeof rules->colours); /* every order gives all boards */
    population->noun = "board";
    population->members = size < PS_B4_MAX_SIZE ? (ps_count)1 << 2 * size * size : 0;
    population->draw_top = PS_B4_MOVE_COUNT - 1;
    population->scale = size;
    const char *motion = ps_b4_motion_name(rules->motion);
    string_format(population->key, sizeof population->key, "b4 size=%d motion=%s boards=all", size,
                  motion);
    string_format(population->family, sizeof population->family, "All full B4 boards, %s motion",
                  motion);
    char members[sizeof population->title];
    set_title(population, rules,
              string_format(members, sizeof members, "All full B4 boards, %d×%d", size, size));
    return true;
}

bool b4_configure(struct population *population, const char *const *values, bool exact, int *blame,
                  struct error *error) {
    struct b4_rules rules;
    if (!read_settings(values, &rules, &population->cap, blame, error))
        return false;
    const char *deals = values[KEY_DEALS];
    const char *boards = values[KEY_BOARDS];
    *blame = boards ? KEY_BOARDS : deals ? KEY_DEALS : -1;
    if (!deals == !boards)
        return FAIL(error, STATUS_BAD_INPUT, "b4 needs either 'deals: 1-256' or 'boards: all'%s",
                    deals ? ", not both" : "");
    if (deals ? !configure_deals(population, &rules, deals, error)
              : !configure_boards(population, &rules, boards, exact, error))
        return false;
    population->measures[0] = &b4_length;
    memcpy(population->rules, &rules, sizeof rules);
    *blame = -1;
    return true;
}

/* A deal that comes up again is looked up, which makes long lists and samples cheap. */
static struct workload workload_of_deals(const struct population *population, enum work work,
                                         struct workload load) {
    const double lookup_seconds = 2e-7;
    uint32_t distinct = b4_distinct_deals(population);
    if (work == WORK_COUNT) {
        load.steps = distinct;
    } else if (work == WORK_LIST) {
        load.steps = (uint64_t)population->members;
        load.seconds = lookup_seconds + load.seconds * distinct / (double)load.steps;
    } else if (MIN(distinct, LOOKUP_GRAIN) <= 32 * load.grain) {
        load.grain = LOOKUP_GRAIN;
        load.seconds = lookup_seconds + load.seconds * distinct / (16.0 * PS_B4_DEAL_PERIOD);
    }
    return load;
}

struct workload b4_workload(const struct population *population, const struct measure *measure,
                            enum work work) {
    (void)measure;
    struct b4_rules rules = b4_rules_of(population);
    const struct board_cost *cost = &costs[rules.motion][rules.size];
    struct workload load = {0, cost->grain, cost->seconds, cost->plain_seconds};
    if (rules.first_deal)
        return workload_of_deals(population, work, load);
    if (work == WORK_LIST)
        load.steps = (uint64_t)population->members;
    if (work == WORK_COUNT) {
        const int solved_per_step = BOARDS_PER_STEP / 8; /* the rest are their mirror images */
        load.steps = (uint64_t)population->members / BOARDS_PER_STEP;
        load.grain = 8 * cost->grain / solved_per_step;
        load.seconds *= solved_per_step;
        load.plain_seconds *= BOARDS_PER_STEP;
    }
    return load;
}
