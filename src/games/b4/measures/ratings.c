/* The four ratings as measures. */
#include "base/text.h"
#include "games/b4/measures/measures.h"
#include "games/b4/measures/scratch.h"
#include "games/b4/populations/members.h"
#include "games/b4/rules/rules.h"

/* Replaces `value` with that of the plain twin, unless even a generous cap is too low for it. */
static enum ps_b4_status rate_again(const struct task *task, const struct ps_b4_board *board,
                                    enum b4_rating rating, int64_t *value) {
    const struct ps_b4_options options = {b4_rules_of(task->population).motion,
                                          MAX(task->population->cap, PS_B4_DEFAULT_STATES),
                                          task->stop};
    int64_t plain;
    enum ps_b4_status status = b4_rate_plainly(&options, board, rating, &plain);
    if (status == PS_B4_OK && plain != VALUE_UNKNOWN)
        *value = plain;
    return status;
}

/* Even for the plain twin, the fast search decides what is unknown. */
static bool rate(const struct task *task, const struct member *member, struct reading *readings,
                 struct error *error) {
    struct b4_rater *rater = ((struct b4_scratch *)task->scratch)->rater;
    const struct ps_b4_board board = b4_member_of(member).board;
    b4_rater_watch(rater, task->stop);
    for (size_t m = 0; m < task->measure_count; m++) {
        enum b4_rating rating = task->measures[m]->role;
        int64_t *value = &readings[m].value;
        enum ps_b4_status status = b4_rate(rater, &board, rating, value);
        if (status == PS_B4_OK && task->plain && *value != VALUE_UNKNOWN)
            status = rate_again(task, &board, rating, value);
        if (!b4_status_check(status, error))
            return false;
        if (rating == B4_LUCK && *value != VALUE_UNKNOWN) {
            b4_luck_format(*value, readings[m].note);
            *value /= B4_PERCENT;
        }
    }
    return true;
}

static int64_t luck_in(const char *note) {
    int64_t luck = 0;
    for (size_t i = 0; i < B4_LUCK_TEXT - 1 && note[i]; i++)
        if (note[i] >= '0' && note[i] <= '9')
            luck = 10 * luck + (note[i] - '0');
    return luck;
}

static uint64_t luck_fraction(const char *note) {
    _Static_assert((int)B4_PERCENT == (int)FRACTION_PARTS,
                   "a fraction holds the rest of a percent");
    return (uint64_t)luck_in(note) % B4_PERCENT;
}

static bool check_luck(const struct task *task, const struct member *member, int64_t percent,
                       const char *note, struct error *error) {
    (void)task;
    (void)member;
    if (percent == VALUE_UNKNOWN)
        return !*note || FAIL(error, STATUS_FAILED, "its luck is unknown, but has a figure");
    int64_t luck = luck_in(note);
    char right[B4_LUCK_TEXT];
    if (luck > B4_CERTAIN || strcmp(note, b4_luck_format(luck, right)) != 0)
        return FAIL(error, STATUS_FAILED, "its luck, '%.20s', is no chance to six places", note);
    return luck / B4_PERCENT == percent ||
           FAIL(error, STATUS_FAILED, "its luck is %s, but it is counted as %lld percent", note,
                (long long)percent);
}

/* Luck is a chance. The other ratings have no useful bound: the number of solutions can grow
 * threefold with each move, and a trap or a round of the walls may lie beyond the longest solution.
 */
static int64_t certainty(const struct population *population, const struct measure *measure) {
    (void)population, (void)measure;
    return B4_CERTAIN / B4_PERCENT;
}

const struct measure b4_rating_measures[B4_RATING_COUNT] = {
    [B4_SOLUTIONS] = {.name = "solutions",
                      .role = B4_SOLUTIONS,
                      .unit = "shortest move lists",
                      .meaning = "The number of different shortest solutions.",
                      .capped = true,
                      .sentence_subject = "board",
                      .sentence_unit = "shortest solutions",
                      .evaluate = rate},
    [B4_LUCK] = {.name = "luck",
                 .role = B4_LUCK,
                 .unit = "percent",
                 .meaning = "The chance that random moves clear the board.",
                 .capped = true,
                 .sentence_subject = "board",
                 .sentence_unit = "percent luck",
                 .evaluate = rate,
                 .bound = certainty,
                 .check_note = check_luck,
                 .fraction = luck_fraction,
                 .note_is_unique = true},
    [B4_FIRST_TRAP] = {.name = "first_trap",
                       .role = B4_FIRST_TRAP,
                       .meaning = "The fewest moves that make the board impossible to clear. "
                                  "“None” means that it cannot be lost.",
                       .unit = "moves",
                       .none = "none",
                       .capped = true,
                       .sentence_subject = "board",
                       .sentence_unit = "moves to its first trap",
                       .sentence_none = "no trap",
                       .evaluate = rate},
    [B4_CIRCLING] = {.name = "circling",
                     .role = B4_CIRCLING,
                     .meaning = "The fewest moves that clear the board by swiping round and round "
                                "from the first move. “None” means that this never clears it.",
                     .unit = "moves",
                     .none = "none",
                     .sentence_subject = "board",
                     .sentence_unit = "moves of circling",
                     .sentence_none = "no solution by circling",
                     .evaluate = rate},
};
