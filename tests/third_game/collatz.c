/* A whole game in one file, linked in place of the registry, to show that nothing else needs to
 * change for one.
 *
 * Collatz: take a number from 1 to `top`. A step halves it if it is even, and otherwise triples it
 * and adds one. Its length is the number of steps to 1, and its peak the highest number on the way.
 * Both are unknown after `max_steps`. The game `peaks` is the same, but has no length. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "command/flags.h"
#include "model/game.h"

enum { KEY_TOP, KEY_MAX_STEPS };
enum { LENGTH, PEAK };
enum { USUAL_TOP = 1000, USUAL_MAX_STEPS = 10000 };

/* No number up to this one peaks beyond 63 bits. */
#define LARGEST_TOP UINT32_MAX

static uint64_t next_number(uint64_t number) {
    return number % 2 == 0 ? number / 2 : 3 * number + 1;
}

static uint64_t number_of(const struct member *member) {
    uint64_t number;
    memcpy(&number, member->bytes, sizeof number);
    return number;
}

struct flight {
    int64_t length, peak;
};

static struct flight fly(uint64_t number, uint64_t max_steps) {
    struct flight flight = {0, (int64_t)number};
    for (; number > 1; flight.length++) {
        if ((uint64_t)flight.length == max_steps)
            return (struct flight){VALUE_UNKNOWN, VALUE_UNKNOWN};
        number = next_number(number);
        flight.peak = MAX(flight.peak, (int64_t)number);
    }
    return flight;
}

static bool evaluate(const struct task *task, const struct member *member, struct reading *readings,
                     struct error *error) {
    (void)error;
    struct flight flight = fly(number_of(member), task->population->cap);
    for (size_t m = 0; m < task->measure_count; m++)
        readings[m].value = task->measures[m]->role == PEAK ? flight.peak : flight.length;
    return true;
}

static const struct measure length = {
    .name = LENGTH_MEASURE,
    .role = LENGTH,
    .unit = "steps",
    .capped = true,
    .sentence_subject = "number",
    .sentence_unit = "steps",
    .evaluate = evaluate,
    .examples = {{"longest", has_value}},
};

static const struct measure peak = {
    .name = "peak",
    .role = PEAK,
    .unit = "units",
    .capped = true,
    .sentence_subject = "number",
    .sentence_unit = "units at its peak",
    .evaluate = evaluate,
    .examples = {{"highest", has_value}},
};

static bool configure(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error) {
    (void)exact;
    uint64_t setting[] = {[KEY_TOP] = USUAL_TOP, [KEY_MAX_STEPS] = USUAL_MAX_STEPS};
    for (int key = KEY_TOP; key <= KEY_MAX_STEPS; key++)
        if (values[key] && !parse_whole(values[key], 1, LARGEST_TOP, &setting[key], error)) {
            *blame = key;
            return false;
        }
    uint64_t top = setting[KEY_TOP];
    string_format(population->key, sizeof population->key, "collatz top=%s", DIGITS(top));
    string_format(population->title, sizeof population->title, "Numbers to %s", GROUPED(top));
    population->noun = "number";
    population->members = top;
    population->draw_top = top - 1;
    population->cap = setting[KEY_MAX_STEPS];
    population->measures[0] = &length;
    population->measures[1] = &peak;
    return true;
}

static struct workload workload(const struct population *population, const struct measure *measure,
                                enum work work) {
    (void)measure, (void)work;
    return (struct workload){.steps = (uint64_t)population->members,
                             .grain = 10000,
                             .seconds = 5e-7,
                             .plain_seconds = 5e-7};
}

static void member_at(const struct population *population, uint64_t index, struct member *member) {
    (void)population;
    memcpy(member->bytes, &(uint64_t){index + 1}, sizeof index);
}

static struct member_name name_member(const struct population *population,
                                      const struct member *member, char text[MEMBER_TEXT]) {
    (void)population, (void)text;
    return (struct member_name){"", 1, {(int64_t)number_of(member)}};
}

static int print_chain(int argc, char **argv) {
    struct words arguments =
        cli_read(argc, argv, &(struct flag){0}, "N", "Print each number from N down to 1.");
    if (arguments.count != 1)
        cli_usage_error("name a number to start from");
    uint64_t number = cli_whole("N", arguments.word[0], 1, LARGEST_TOP);
    for (; number > 1; number = next_number(number))
        printf("%s ", DIGITS(number));
    puts("1");
    return STATUS_OK;
}

static const struct command chain_command = {"collatz chain", "follow one number", print_chain};
static const struct command *const commands[] = {&chain_command, NULL};

static const struct game collatz_game = {
    .name = "collatz",
    .keys = {[KEY_TOP] = "top", [KEY_MAX_STEPS] = "max_steps"},
    .configure = configure,
    .workload = workload,
    .member_at = member_at,
    .name_member = name_member,
    .list_limit = 1000000,
    .lists_samples = true,
    .row_bytes = 30,
    .commands = commands,
};

static bool configure_peaks(struct population *population, const char *const *values, bool exact,
                            int *blame, struct error *error) {
    if (!configure(population, values, exact, blame, error))
        return false;
    population->measures[0] = &peak;
    population->measures[1] = NULL;
    return true;
}

static const struct game peaks_game = {
    .name = "peaks",
    .keys = {[KEY_TOP] = "top", [KEY_MAX_STEPS] = "max_steps"},
    .configure = configure_peaks,
    .workload = workload,
    .member_at = member_at,
    .name_member = name_member,
};

const struct game *const game_registry[] = {&collatz_game, &peaks_game, NULL};
