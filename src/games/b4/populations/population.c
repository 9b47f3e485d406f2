#include "games/b4/populations/population.h"

#include <inttypes.h>
#include <string.h>

#include "base/names.h"
#include "base/numbers.h"

enum { LARGEST_CENSUS = 4 };
static const ps_count CENSUS_LIMIT = (ps_count)1 << 2 * LARGEST_CENSUS * LARGEST_CENSUS;

_Static_assert(sizeof(struct b4_rules) <= sizeof((struct population){0}.rules), "rules must fit");

struct b4_rules b4_rules_of(const struct population *population) {
    struct b4_rules rules;
    memcpy(&rules, population->rules, sizeof rules);
    return rules;
}

bool b4_counts_orbits(const struct b4_rules *rules) {
    return !rules->first_deal && !rules->listed && b4_kind_is_full(&rules->kind) &&
           b4_kind_is_even(&rules->kind);
}

bool b4_has_every_board(const struct b4_rules *rules) {
    return b4_counts_orbits(rules) && rules->kind.freedom == ANY_FREEDOM;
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
    *rules = (struct b4_rules){
        .size = (int)size, .colours = PS_B4_CHIPS, .kind = b4_kind_of_size((int)size)};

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

static bool read_kind(const char *const *values, struct b4_kind *kind, int *blame,
                      struct error *error) {
    uint64_t chips = (uint64_t)kind->chips;
    *blame = KEY_CHIPS;
    if (values[KEY_CHIPS] && !parse_whole(values[KEY_CHIPS], 1, chips, &chips, error))
        return false;
    kind->chips = (int)chips;
    *blame = KEY_MIX;
    if (values[KEY_MIX] && !b4_mix_parse(values[KEY_MIX], kind->weight, error))
        return false;
    *blame = KEY_FREEDOM;
    return (!values[KEY_FREEDOM] || b4_freedom_parse(values[KEY_FREEDOM], &kind->freedom, error)) &&
           b4_kind_check(kind, error);
}

static bool check_census(const struct b4_kind *kind, int *blame, struct error *error) {
    static const char *const advice = "write 'exact: false' and 'sample: {sizes: [1000]}'";
    int size = kind->size;
    ps_count boards = b4_kind_count(kind);
    *blame = KEY_MIX;
    if (!b4_kind_is_even(kind))
        return FAIL(error, STATUS_BAD_INPUT,
                    "a census counts every board once, so it cannot take a mix of colours; %s",
                    advice);
    *blame = KEY_BOARDS;
    if (boards > 0 && boards <= CENSUS_LIMIT)
        return true;
    if (b4_kind_is_full(kind))
        return FAIL(error, STATUS_BAD_INPUT,
                    "a census of all 4^%d boards of %dx%d cannot finish; %s to sample them, or "
                    "choose a size up to %d",
                    size * size, size, size, advice, LARGEST_CENSUS);
    return FAIL(
        error, STATUS_BAD_INPUT,
        "a census of more than %s boards cannot finish; %s to sample them, or choose fewer chips",
        GROUPED(CENSUS_LIMIT), advice);
}

/* Keys are stored, so chips, freedom and mix appear in one only where they are not the default. */
static void name_kind(struct population *population, const struct b4_rules *rules) {
    const struct b4_kind *kind = &rules->kind;
    const char *motion = ps_b4_motion_name(rules->motion);
    char boards[sizeof population->title] = "All full B4 boards";
    string_format(population->key, sizeof population->key, "b4 size=%d motion=%s boards=all",
                  kind->size, motion);
    if (!b4_kind_is_full(kind)) {
        STRING_APPEND(population->key, " chips=%d", kind->chips);
        string_format(boards, sizeof boards, "All B4 boards of %d chip%s", kind->chips,
                      PLURAL(kind->chips));
    }
    if (kind->freedom != ANY_FREEDOM) {
        const char *freedom = ps_b4_freedom_name((enum ps_b4_freedom)kind->freedom);
        STRING_APPEND(population->key, " freedom=%s", freedom);
        STRING_APPEND(boards, ", freedom %s", freedom);
    }
    for (int colour = 0; !b4_kind_is_even(kind) && colour < PS_B4_MOVE_COUNT; colour++) {
        STRING_APPEND(population->key, "%s%" PRIu32, colour ? ":" : " mix=", kind->weight[colour]);
        STRING_APPEND(boards, "%s %c%" PRIu32, colour ? "" : ", mix", PS_B4_CHIPS[colour],
                      kind->weight[colour]);
    }
    char members[sizeof population->title];
    set_title(population, rules,
              string_format(members, sizeof members, "%s, %d×%d", boards, kind->size, kind->size));
}

static bool configure_boards(struct population *population, struct b4_rules *rules, bool exact,
                             int *blame, struct error *error) {
    if (exact && !check_census(&rules->kind, blame, error))
        return false;
    memcpy(rules->colours, PS_B4_CHIPS, sizeof rules->colours); /* every order gives all boards */
    population->noun = "board";
    population->members = b4_kind_count(&rules->kind);
    population->draw_top = b4_has_every_board(rules) ? PS_B4_MOVE_COUNT - 1 : UINT64_MAX;
    population->scale = rules->size;
    name_kind(population, rules);
    return true;
}

static bool refuse_kind(const char *const *values, int *blame, struct error *error) {
    for (int key = KEY_FREEDOM; key <= KEY_MIX; key++)
        if (values[key]) {
            *blame = key;
            return FAIL(error, STATUS_BAD_INPUT, "this key works only with 'boards: all'");
        }
    return true;
}

static bool configure_listed(struct population *population, struct b4_rules *rules, bool only_deals,
                             struct error *error) {
    if (!b4_configure_listed(population, rules, only_deals, error))
        return false;
    char members[sizeof population->title];
    string_format(members, sizeof members, "A list of %s B4 %s%s", GROUPED(population->members),
                  population->noun, PLURAL(population->members));
    if (rules->listed == LISTED_DEALS)
        STRING_APPEND(members, ", %d×%d", rules->size, rules->size);
    set_title(population, rules, members);
    return true;
}

/* Sets *key to the one that says which boards there are. */
static bool find_members_key(const char *const *values, int *key, struct error *error) {
    static const int keys[] = {KEY_DEALS, KEY_BOARDS, KEY_BOARDS_FILE};
    int given = 0;
    *key = -1;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (values[keys[i]]) {
            *key = keys[i];
            given++;
        }
    return given == 1 ||
           FAIL(error, STATUS_BAD_INPUT,
                "b4 needs either 'deals: 1-256' or 'boards: all' or 'boards_file: FILE'%s",
                given > 1 ? ", not both" : "");
}

static bool configure_members(struct population *population, struct b4_rules *rules,
                              const char *const *values, bool exact, int *blame,
                              struct error *error) {
    if (!find_members_key(values, blame, error))
        return false;
    int key = *blame;
    struct member_list *list = population->list;
    bool several = list && list->count > 1;
    population->list = NULL;
    if (key == KEY_BOARDS && names_equal(values[key], "all"))
        return configure_boards(population, rules, exact, blame, error);
    /* "boards: 1000" may mean a thousand boards, so it is never taken for a deal. */
    if (key == KEY_BOARDS && !several && *values[key] && !strchr(values[key], '/'))
        return FAIL(error, STATUS_BAD_INPUT,
                    "expected 'all' or a list of boards, not '%.40s'; for numbered deals write "
                    "'deals: 1-256', and for a file 'boards_file'",
                    values[key]);
    if (!refuse_kind(values, blame, error))
        return false;
    if (key == KEY_DEALS && !several)
        return configure_deals(population, rules, list ? list->entries->text : values[key], error);
    population->list = list;
    return configure_listed(population, rules, key == KEY_DEALS, error);
}

bool b4_configure(struct population *population, const char *const *values, bool exact, int *blame,
                  struct error *error) {
    struct b4_rules rules;
    if (!read_settings(values, &rules, &population->cap, blame, error) ||
        !read_kind(values, &rules.kind, blame, error) ||
        !configure_members(population, &rules, values, exact, blame, error))
        return false;
    string_format(population->reuse_key, sizeof population->reuse_key, "b4 size=%d motion=%s",
                  rules.kind.size, ps_b4_motion_name(rules.motion));
    memcpy(population->rules, &rules, sizeof rules);
    *blame = -1;
    return true;
}

/* Defaults are left out, so that the settings of all full boards of two sizes differ only in size.
 */
static void write_kind(const struct b4_kind *kind, struct setting_texts *texts) {
    const uint32_t *weight = kind->weight;
    STRING_APPEND(texts->implied[KEY_FREEDOM], "any");
    STRING_APPEND(texts->implied[KEY_CHIPS], "%d", kind->chips);
    STRING_APPEND(texts->implied[KEY_MIX], "even");
    if (kind->freedom != ANY_FREEDOM)
        SET_TEXT(texts, KEY_FREEDOM, "%s", ps_b4_freedom_name((enum ps_b4_freedom)kind->freedom));
    if (!b4_kind_is_full(kind))
        SET_TEXT(texts, KEY_CHIPS, "%d", kind->chips);
    if (!b4_kind_is_even(kind))
        SET_TEXT(texts, KEY_MIX, "Y:%u R:%u B:%u C:%u", weight[0], weight[1], weight[2], weight[3]);
}

void b4_canonical_settings(const struct population *population, struct setting_texts *texts) {
    struct b4_rules rules = b4_rules_of(population);
    uint64_t last_deal = rules.first_deal + (uint64_t)population->members - 1;
    SET_TEXT(texts, KEY_SIZE, "%d", rules.size);
    SET_TEXT(texts, KEY_MOTION, "%s", ps_b4_motion_name(rules.motion));
    SET_TEXT(texts, KEY_COLOURS, "%s", rules.colours);
    SET_TEXT(texts, KEY_MAX_STATES, "%s", DIGITS(population->cap));
    if (rules.listed)
        return;
    write_kind(&rules.kind, texts);
    if (!rules.first_deal)
        SET_TEXT(texts, KEY_BOARDS, "all");
    else if (last_deal == rules.first_deal)
        SET_TEXT(texts, KEY_DEALS, "%s", DIGITS(last_deal));
    else
        SET_TEXT(texts, KEY_DEALS, "%s-%s", DIGITS(rules.first_deal), DIGITS(last_deal));
}
