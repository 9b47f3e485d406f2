#include "games/program/program.h"

#include <inttypes.h>
#include <math.h>

#include "base/encoding.h"
#include "base/format.h"
#include "base/hash.h"
#include "base/numbers.h"

#define CAP_NAME "cap"

/* A piece is stored with one number for the limits that left it with unknowns, and is played again
 * under a higher one. Here that is the cap, followed by the timeout in tenths of a second. */
enum { TIMEOUT_BITS = 23, TENTHS = 10 };
static const uint64_t LARGEST_CAP = UINT64_C(1000000000000);
static const double USUAL_TIMEOUT = 600;
static const double LONGEST_TIMEOUT = 7 * 86400;

static const uint64_t LARGEST_CENSUS = UINT64_C(100000000000);

/* A report shows every deal of a list that is no longer than this. */
enum { SHORT_LIST = 1000 };

_Static_assert(sizeof(struct program) <= sizeof((struct population){0}.rules), "rules must fit");

struct program program_of(const struct population *population) {
    struct program program;
    memcpy(&program, population->rules, sizeof program);
    return program;
}

static int line_length(const char *line) {
    return (int)strcspn(line, "\n");
}

static const char *next_line(const char *line) {
    return strchrnul(line, '\n') + (line[line_length(line)] == '\n');
}

/* The VALUE of the line NAME=VALUE, or NULL. It ends with its line. */
static const char *look_up(const char *lines, const char *name, size_t length) {
    for (const char *line = lines; *line; line = next_line(line))
        if (strncmp(line, name, length) == 0 && line[length] == '=')
            return line + length + 1;
    return NULL;
}

/* Braces round any other word stay, as awk and Python have their own use for them. With a `cap` of
 * 0, so does {cap}. */
static void fill_in(const struct program *program, uint64_t cap, struct text *out) {
    for (const char *at = program->command; *at; at++) {
        size_t length = *at == '{' ? strcspn(at + 1, "{}=\n") : 0;
        bool closed = length > 0 && at[length + 1] == '}';
        const char *value = closed ? look_up(program->settings, at + 1, length) : NULL;
        if (value) {
            text_append(out, value, line_length(value));
        } else if (cap > 0 && starts_with(at, "{" CAP_NAME "}")) {
            text_puts(out, DIGITS(cap));
        } else {
            text_append(out, at, 1);
            continue;
        }
        at += length + 1;
    }
}

char **program_words(const struct program *program) {
    struct text lines = {0};
    fill_in(program, program->cap, &lines);
    size_t count = 0;
    for (const char *line = lines.data; *line; line = next_line(line))
        count++;
    char **words = (char **)allocate((count + 1) * sizeof *words + lines.length + 1, 1);
    char *rest = memcpy((char *)(words + count + 1), lines.data, lines.length);
    for (size_t i = 0; i < count; i++)
        words[i] = strsep(&rest, "\n");
    text_free(&lines);
    return words;
}

static bool check_settings(const struct program *program, struct error *error) {
    for (const char *line = program->settings; *line; line = next_line(line)) {
        int length = (int)strcspn(line, "=");
        if (!strstr(program->command, FORMATTED("{%.*s}", length, line)))
            return FAIL(
                error, STATUS_BAD_INPUT,
                "the program would never see the setting %.*s; put \"{%.*s}\" in the command",
                length, line, length, line);
    }
    return true;
}

static bool read_cap(const char *text, struct program *program, struct error *error) {
    bool wanted = strstr(program->command, "{" CAP_NAME "}") != NULL;
    if (!text)
        return !wanted || FAIL(error, STATUS_BAD_INPUT,
                               "the command has {cap}, so add a limit such as 'cap: 100000'");
    return parse_whole(text, 1, LARGEST_CAP, &program->cap, error) &&
           (wanted || FAIL(error, STATUS_BAD_INPUT,
                           "the program would never see the cap; put \"{cap}\" in the command"));
}

static bool read_timeout(const char *text, double *timeout, struct error *error) {
    *timeout = USUAL_TIMEOUT;
    if (text && !parse_duration(text, timeout, error))
        return false;
    if (*timeout < 1.0 / TENTHS || *timeout > LONGEST_TIMEOUT)
        return FAIL(error, STATUS_BAD_INPUT, "the time must be from 0.1s to 7d, not %.40s", text);
    *timeout = round(*timeout * TENTHS) / TENTHS;
    return true;
}

static bool read_bound(const char *value, int64_t *bound, struct error *error) {
    uint64_t number = 0;
    bool ok =
        parse_whole(FORMATTED("%.*s", line_length(value), value), 0, INT64_MAX, &number, error);
    *bound = (int64_t)number;
    return ok;
}

static bool check_bounds(const char *bounds, struct error *error) {
    for (const char *line = bounds; *line; line = next_line(line))
        if (!read_bound(line + strcspn(line, "=") + 1, &(int64_t){0}, error))
            return false;
    return true;
}

int64_t program_bound(const struct population *population, const struct measure *measure) {
    const char *value =
        look_up(program_of(population).bounds, measure->name, strlen(measure->name));
    int64_t bound = NO_BOUND;
    struct error checked_before;
    return value && read_bound(value, &bound, &checked_before) ? bound : NO_BOUND;
}

struct deal_range {
    uint64_t first, last;
};

static bool read_range(const char *text, struct deal_range *range, struct error *error) {
    return parse_range(text, 0, INT64_MAX, &range->first, &range->last, error);
}

static int compare_ranges(const void *left, const void *right) {
    const struct deal_range *a = left;
    const struct deal_range *b = right;
    return (a->first > b->first) - (a->first < b->first);
}

/* A deal that is given twice would count twice. */
static bool check_overlaps(struct deal_range *ranges, size_t count, struct error *error) {
    qsort(ranges, count, sizeof *ranges, compare_ranges);
    for (size_t i = 1; i < count; i++)
        if (ranges[i].first <= ranges[i - 1].last)
            return FAIL(error, STATUS_BAD_INPUT, "deal %s is given twice", DIGITS(ranges[i].first));
    return true;
}

/* Numbers the list's entries, and ends the key and the title with the deals. */
static bool read_deals(struct population *population, struct program *program,
                       struct error *error) {
    struct member_list *list = population->list;
    struct deal_range *ranges = allocate(list->count, sizeof *ranges);
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < list->count && !list->fault; i++) {
        if (!read_range(list->entries[i].text, &ranges[i], error))
            list->fault = &list->entries[i];
        list->entries[i].first = (uint64_t)population->members;
        population->members += ranges[i].last - ranges[i].first + 1;
        const char *range = FORMATTED("%s-%s ", DIGITS(ranges[i].first), DIGITS(ranges[i].last));
        hash = hash_bytes(hash, range, strlen(range));
    }
    const struct deal_range only = ranges[0];
    bool ok = !list->fault && check_overlaps(ranges, list->count, error);
    free(ranges);
    if (!ok)
        return false;
    population->draw_top = (uint64_t)population->members - 1;
    if (list->count == 1) {
        program->first_deal = only.first;
        STRING_APPEND(population->key, " deals=%s-%s", DIGITS(only.first), DIGITS(only.last));
        STRING_APPEND(population->title, "Deal%s %s", PLURAL(population->members),
                      GROUPED(only.first));
        if (only.last > only.first)
            STRING_APPEND(population->title, " to %s", GROUPED(only.last));
    } else {
        program->list = list;
        STRING_APPEND(population->key, " list=%s:%016" PRIx64, DIGITS(population->members), hash);
        STRING_APPEND(population->title, "A list of %s deals", GROUPED(population->members));
    }
    if (list->count == 1 || population->members > SHORT_LIST)
        population->list = NULL;
    return true;
}

/* The command with its settings, and the version, stand for all that the program answers. */
static void identify(struct population *population, const struct program *program,
                     const char *version) {
    struct text identity = {0};
    text_printf(&identity, "%s\n", version);
    fill_in(program, 0, &identity);
    string_format(population->reuse_key, sizeof population->reuse_key, "program %016" PRIx64,
                  hash_bytes(HASH_START, identity.data, identity.length));
    string_format(population->key, sizeof population->key, "%s", population->reuse_key);
    text_free(&identity);
}

static void end_title(struct population *population, const struct program *program,
                      const char *version) {
    STRING_APPEND(population->title, ", version %s", version);
    for (const char *line = program->settings; *line; line = next_line(line))
        STRING_APPEND(population->title, ", %.*s", line_length(line), line);
    drop_broken_characters(population->title);
}

static bool check_given(const char *const *values, struct error *error) {
    static const char *const needs[] = {
        [PROGRAM_COMMAND] = "a command, such as 'command: [python3, solve.py]'",
        [PROGRAM_VERSION] = "a version, such as 'version: 1'; change it when the answers change",
        [PROGRAM_DEALS] = "deals, such as 'deals: 1-1000'"};
    for (size_t key = 0; key < COUNT_OF(needs); key++)
        if (!values[key] || (key != PROGRAM_DEALS && line_length(values[key]) == 0))
            return FAIL(error, STATUS_BAD_INPUT, "a program needs %s", needs[key]);
    return true;
}

static bool read_keys(const char *const *values, struct program *program, int *blame,
                      struct error *error) {
    *program = (struct program){
        .command = values[PROGRAM_COMMAND],
        .settings = values[PROGRAM_SETTINGS] ? values[PROGRAM_SETTINGS] : "",
        .bounds = values[PROGRAM_BOUNDS] ? values[PROGRAM_BOUNDS] : "",
        .has_length = !values[PROGRAM_LENGTH] || strcmp(values[PROGRAM_LENGTH], "true") == 0};
    *blame = PROGRAM_SETTINGS;
    if (!check_settings(program, error))
        return false;
    *blame = PROGRAM_BOUNDS;
    if (!check_bounds(program->bounds, error))
        return false;
    *blame = PROGRAM_CAP;
    if (!read_cap(values[PROGRAM_CAP], program, error))
        return false;
    *blame = PROGRAM_TIMEOUT;
    return read_timeout(values[PROGRAM_TIMEOUT], &program->timeout, error);
}

bool program_configure(struct population *population, const char *const *values, bool exact,
                       int *blame, struct error *error) {
    struct program program;
    if (!check_given(values, error) || !read_keys(values, &program, blame, error))
        return false;
    identify(population, &program, values[PROGRAM_VERSION]);
    *blame = PROGRAM_DEALS;
    if (!read_deals(population, &program, error))
        return false;
    if (exact && population->members > LARGEST_CENSUS)
        return FAIL(error, STATUS_BAD_INPUT,
                    "more than %s deals are too many to play them all; write 'exact: false' and "
                    "'sample: {sizes: [1000]}' to draw from them",
                    GROUPED(LARGEST_CENSUS));
    end_title(population, &program, values[PROGRAM_VERSION]);
    population->noun = "deal";
    population->cap = program.cap << TIMEOUT_BITS | (uint64_t)round(program.timeout * TENTHS);
    memcpy(population->rules, &program, sizeof program);
    return true;
}

void program_canonical_settings(const struct population *population, struct setting_texts *texts) {
    const struct program program = program_of(population);
    if (!program.list)
        SET_TEXT(texts, PROGRAM_DEALS, "%s-%s", DIGITS(program.first_deal),
                 DIGITS(program.first_deal + population->draw_top));
    if (program.cap > 0)
        SET_TEXT(texts, PROGRAM_CAP, "%s", DIGITS(program.cap));
    SET_TEXT(texts, PROGRAM_TIMEOUT, "%ss", SETTING(program.timeout));
    SET_TEXT(texts, PROGRAM_LENGTH, "%s", program.has_length ? "true" : "false");
}

void program_describe_cap(uint64_t cap, struct text *out) {
    if (cap >> TIMEOUT_BITS)
        text_printf(out, "cap %s and ", GROUPED(cap >> TIMEOUT_BITS));
    text_printf(out, "timeout %ss", SETTING((double)(cap % (1 << TIMEOUT_BITS)) / TENTHS));
}

void program_member_at(const struct population *population, uint64_t index, struct member *member) {
    const struct program program = program_of(population);
    struct deal_range range = {.first = program.first_deal};
    if (program.list) {
        const struct list_entry *entry = member_list_find(program.list, index);
        struct error checked_before;
        read_range(entry->text, &range, &checked_before);
        index -= entry->first;
    }
    memcpy(member->bytes, &(uint64_t){range.first + index}, sizeof index);
}

uint64_t deal_of(const struct member *member) {
    uint64_t deal;
    memcpy(&deal, member->bytes, sizeof deal);
    return deal;
}
