/* An outside program behind the game interface. A member is a deal's number, and the program gives
 * all its measures in one line. */
#include "games/program/answer.h"
#include "games/program/dialogue.h"
#include "games/program/files.h"
#include "games/program/memo.h"
#include "games/program/program.h"

#define PLAYED                                                                                     \
    .capped = true, .sentence_subject = "deal", .evaluate_many = dialogue_ask,                     \
    .bound = program_bound
#define SOLVED_OR_NOT .none = "unsolvable", .sentence_none = "no solution"

static const struct measure length = {
    .name = LENGTH_MEASURE,
    .unit = "moves",
    .sentence_unit = "moves",
    .examples = {{"longest", has_value}},
    .examples_title = "The longest solutions",
    SOLVED_OR_NOT,
    PLAYED,
};

static const struct measure outcome = {
    .name = OUTCOME_MEASURE, .only_outcome = true, .unit = OUTCOME_MEASURE, SOLVED_OR_NOT, PLAYED};

static bool configure(struct population *population, const char *const *values, bool exact,
                      int *blame, struct error *error) {
    if (!program_configure(population, values, exact, blame, error))
        return false;
    population->measures[0] = program_of(population).has_length ? &length : &outcome;
    return true;
}

static bool new_measure(const char *name, struct measure *measure, struct error *error) {
    if (strcmp(name, LENGTH_MEASURE) == 0)
        return FAIL(error, STATUS_BAD_INPUT,
                    "'length' cannot be a measure when the experiment has 'length: false'");
    if (strcmp(name, OUTCOME_MEASURE) == 0 || strcmp(name, NOTE_NAME) == 0)
        return FAIL(error, STATUS_BAD_INPUT,
                    "'%s' cannot be a measure, because it is not a number; it is always stored, so "
                    "leave it out",
                    name);
    *measure = (struct measure){
        .name = name,
        .unit = name,
        .sentence_unit = name,
        .none = "none",
        .examples = {{"highest", has_value}},
        .examples_title = "The highest values",
        PLAYED,
    };
    return true;
}

/* Nothing is known of what a deal costs, so the time is only nominal. */
static struct workload workload(const struct population *population, const struct measure *measure,
                                enum work work) {
    (void)measure, (void)work;
    return (struct workload){.steps = (uint64_t)population->members,
                             .grain = 1024,
                             .seconds = 1e-3,
                             .plain_seconds = 1e-3};
}

static struct member_name name_member(const struct population *population,
                                      const struct member *member, char text[MEMBER_TEXT]) {
    (void)population, (void)text;
    return (struct member_name){"", 1, {(int64_t)deal_of(member)}};
}

const struct game program_game = {
    .name = "program",
    .about = "An outside program played numbered deals of a puzzle, and said which it could solve.",
    .keys = {[PROGRAM_COMMAND] = "command",
             [PROGRAM_VERSION] = "version",
             [PROGRAM_DEALS] = "deals",
             [PROGRAM_SETTINGS] = "settings",
             [PROGRAM_LENGTH] = "length",
             [PROGRAM_BOUNDS] = "bounds",
             [PROGRAM_CAP] = "cap",
             [PROGRAM_TIMEOUT] = "timeout"},
    .key_forms = {[PROGRAM_COMMAND] = FORM_WORDS,
                  [PROGRAM_DEALS] = FORM_LIST,
                  [PROGRAM_SETTINGS] = FORM_SETTINGS,
                  [PROGRAM_LENGTH] = FORM_FLAG,
                  [PROGRAM_BOUNDS] = FORM_BY_MEASURE},
    .configure = configure,
    .canonical_settings = program_canonical_settings,
    .new_measure = new_measure,
    .workload = workload,
    .member_at = program_member_at,
    .name_member = name_member,
    .tables_new = answer_memo_new,
    .tables_free = answer_memo_free,
    .scratch_new = dialogue_new,
    .scratch_free = dialogue_free,
    .scratch_finish = dialogue_finish,
    .members_wanted = dialogue_deals_wanted,
    .may_be_slow = true,
    .each_file = program_each_file,
    .list_limit = 10000000,
    .lists_samples = true,
    .row_bytes = 36,
    .cap_key = "cap",
    .time_key = "timeout",
    .describe_cap = program_describe_cap,
    .tabulates_failures = true,
};
