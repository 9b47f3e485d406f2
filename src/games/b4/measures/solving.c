/* What the length and the outcome have in common: readings, their check, and the census. */
#include "base/stop.h"
#include "games/b4/measures/measures.h"
#include "games/b4/measures/scratch.h"
#include "games/b4/populations/members.h"

struct ps_b4_options b4_plain_options(const struct task *task) {
    return (struct ps_b4_options){b4_rules_of(task->population).motion,
                                  MAX(task->population->cap, PS_B4_DEFAULT_STATES), task->stop};
}

void b4_read_outcome(enum ps_b4_outcome outcome, int64_t value, const char *moves,
                     struct reading *reading) {
    bool solved = outcome == PS_B4_SOLVED;
    reading->value = solved ? value : outcome == PS_B4_UNSOLVABLE ? VALUE_NONE : VALUE_UNKNOWN;
    stpcpy(reading->note, solved ? moves : "");
}

bool b4_check_moves(const struct task *task, const struct member *member, int64_t value,
                    const char *moves, struct error *error) {
    if (value < 0)
        return !*moves || FAIL(error, STATUS_FAILED, "it is %s, but has moves",
                               value == VALUE_NONE ? "unsolvable" : "unknown");
    if (!*moves && value > 0)
        return FAIL(error, STATUS_FAILED, "it is solved, but has no moves");
    struct ps_b4_board board = b4_member_of(member).board;
    size_t played = ps_b4_replay(&board, b4_rules_of(task->population).motion, moves);
    if (moves[played])
        return FAIL(error, STATUS_FAILED, "move %zu of its solution is not a move", played + 1);
    if (!ps_b4_is_cleared(&board))
        return FAIL(error, STATUS_FAILED, "its moves do not clear the room");
    return task->measures[0]->only_outcome || (int64_t)played == value ||
           FAIL(error, STATUS_FAILED, "its length is %s, but it has %zu moves", DIGITS(value),
                played);
}

bool b4_is_unsolvable(int freedom, int64_t value) {
    (void)freedom;
    return value == VALUE_NONE;
}

bool b4_refutes_lemma(int freedom, int64_t value) {
    return freedom == PS_B4_BOTH && value == VALUE_NONE;
}

static bool solve(const struct task *task, const struct member *member, struct reading *reading,
                  struct error *error) {
    return may_go_on(task->stop, error) &&
           task->measures[0]->evaluate(task, member, reading, error);
}

/* Each distinct deal stands for its repeats. */
static bool count_each(const struct task *task, struct results *const *results,
                       struct error *error) {
    bool repeats = b4_rules_of(task->population).first_deal;
    for (uint64_t step = task->first; step < task->first + task->count; step++) {
        ps_count copies =
            repeats ? (task->population->members - step - 1) / PS_B4_DEAL_PERIOD + 1 : 1;
        struct member member;
        struct reading reading;
        b4_member_at(task->population, step, &member);
        if (!solve(task, &member, &reading, error) ||
            !task_record(task, &member, &reading, copies, results, error))
            return false;
        task_keep_rare(task, step, &member, &reading, results);
    }
    return true;
}

static bool is_single(int freedom) {
    return freedom == PS_B4_HORIZONTAL || freedom == PS_B4_VERTICAL;
}

/* Half of the symmetries swap rows and columns, and so the two single freedoms. */
static bool tally_orbit(struct tally *tally, const struct b4_kind *kind, int freedom, int64_t value,
                        int boards, struct error *error) {
    if (!is_single(freedom))
        return tally_add(tally, freedom, value, boards, error);
    return tally_add(tally, freedom, value, boards / 2, error) &&
           (kind->freedom != ANY_FREEDOM ||
            tally_add(tally, PS_B4_BOTH - freedom, value, boards / 2, error));
}

/* Finds the first board of the orbit, from number *i on, that has the right freedom. */
static bool next_of_kind(const struct b4_kind *kind, const struct b4_orbit *orbit, int *i,
                         struct member *member, int *freedom) {
    for (; *i < orbit->count; ++*i) {
        b4_full_board(kind->size, orbit->index[*i], member);
        *freedom = b4_freedom_of(member);
        if (b4_kind_has_freedom(kind, *freedom))
            return true;
        if (!is_single(*freedom) || !is_single(kind->freedom))
            return false; /* no image has it either */
    }
    return false;
}

/* The first board is solved for all, and if it is unknown so are they. The plain twin takes no
 * answer on trust, and solves each. */
static bool count_orbit(const struct task *task, const struct b4_kind *kind,
                        const struct b4_orbit *orbit, struct results *const *results,
                        struct error *error) {
    struct member member;
    struct reading reading;
    int first = 0;
    int freedom;
    if (!next_of_kind(kind, orbit, &first, &member, &freedom))
        return true;
    if (!solve(task, &member, &reading, error))
        return false;
    task_offer(task, 0, &member, &reading, results);
    if (!task->plain || reading.value == VALUE_UNKNOWN)
        return tally_orbit(&results[0]->tally, kind, freedom, reading.value, orbit->count, error);
    for (int i = first; next_of_kind(kind, orbit, &i, &member, &freedom); i++) {
        struct reading image = reading;
        if (i > first && !solve(task, &member, &image, error))
            return false;
        int64_t value = image.value == VALUE_UNKNOWN ? reading.value : image.value;
        if (!tally_add(&results[0]->tally, freedom, value, 1, error))
            return false;
    }
    return true;
}

static bool count_boards(const struct task *task, struct results *const *results,
                         struct error *error) {
    struct b4_scratch *scratch = task->scratch;
    if (!scratch->symmetries) {
        scratch->symmetries = NEW(struct b4_symmetries);
        b4_symmetries_init(scratch->symmetries, scratch->tables->rules.size);
    }
    uint64_t end = (task->first + task->count) * BOARDS_PER_STEP;
    for (uint64_t index = task->first * BOARDS_PER_STEP; index < end; index++) {
        struct b4_orbit orbit;
        if (b4_leads_orbit(scratch->symmetries, (uint32_t)index, &orbit) &&
            !count_orbit(task, &scratch->tables->rules.kind, &orbit, results, error))
            return false;
    }
    return true;
}

bool b4_count(const struct task *task, struct results *const *results, struct error *error) {
    struct b4_rules rules = b4_rules_of(task->population);
    return (b4_counts_orbits(&rules) ? count_boards : count_each)(task, results, error);
}
