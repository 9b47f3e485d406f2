/* The length of a board: solving one, and the shortcuts for a census. */
#include "base/stop.h"
#include "games/b4/measures/measures.h"
#include "games/b4/measures/scratch.h"
#include "games/b4/populations/members.h"
#include "games/b4/rules/rules.h"
#include "games/b4/solver/solver.h"

_Static_assert((int)PS_B4_MAX_LENGTH < (int)NOTE_TEXT, "every solution must fit a note");

/* Replaces `solution` with that of plain search, unless even a generous cap is too low for it. */
static enum ps_b4_status search_again(const struct task *task, const struct ps_b4_board *board,
                                      struct ps_b4_solution *solution) {
    const struct ps_b4_options options = {.motion = b4_rules_of(task->population).motion,
                                          .max_states =
                                              MAX(task->population->cap, PS_B4_DEFAULT_STATES),
                                          .stop = task->stop};
    struct ps_b4_solution plain;
    enum ps_b4_status status = b4_solve_plainly(&options, board, &plain);
    if (plain.outcome != PS_B4_UNKNOWN)
        *solution = plain;
    return status;
}

static enum ps_b4_status solve_quickly(struct b4_scratch *scratch, const struct b4_member *member,
                                       struct ps_b4_solution *solution) {
    const struct b4_tables *tables = scratch->tables;
    if (!tables->memo)
        return ps_b4_solve(scratch->solver, &member->board, solution);
    struct b4_memo *memo =
        &tables->memo[(member->deal - tables->rules.first_deal) % PS_B4_DEAL_PERIOD];
    if (b4_memo_recall(memo, solution))
        return PS_B4_OK;
    enum ps_b4_status status = ps_b4_solve(scratch->solver, &member->board, solution);
    if (status == PS_B4_OK)
        b4_memo_note(memo, solution);
    return status;
}

static bool read_solution(enum ps_b4_status status, const struct ps_b4_solution *solution,
                          struct reading *reading, struct error *error) {
    if (!b4_status_check(status, error))
        return false;
    reading->value = solution->length;
    if (solution->outcome != PS_B4_SOLVED)
        reading->value = solution->outcome == PS_B4_UNSOLVABLE ? VALUE_NONE : VALUE_UNKNOWN;
    memcpy(reading->note, solution->moves, solution->length);
    reading->note[solution->length] = '\0';
    return true;
}

/* The cap counts the positions of the fast search, so even for the plain twin that search decides
 * what is unknown. */
static bool solve(const struct task *task, const struct member *member, struct reading *reading,
                  struct error *error) {
    struct b4_scratch *scratch = task->scratch;
    struct b4_member own = b4_member_of(member);
    struct ps_b4_solution solution;
    b4_solver_watch(scratch->solver, task->stop);
    enum ps_b4_status status = solve_quickly(scratch, &own, &solution);
    if (status == PS_B4_OK && task->plain && solution.outcome != PS_B4_UNKNOWN)
        status = search_again(task, &own.board, &solution);
    return read_solution(status, &solution, reading, error);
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
        if (!may_go_on(task->stop, error) || !solve(task, &member, &reading, error) ||
            !task_record(task, &member, &reading, copies, results, error))
            return false;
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
    if (!may_go_on(task->stop, error) || !solve(task, &member, &reading, error))
        return false;
    task_offer(task, 0, &member, &reading, results);
    if (!task->plain || reading.value == VALUE_UNKNOWN)
        return tally_orbit(&results[0]->tally, kind, freedom, reading.value, orbit->count, error);
    for (int i = first; next_of_kind(kind, orbit, &i, &member, &freedom); i++) {
        struct b4_member own = b4_member_of(&member);
        struct ps_b4_solution solution = {.outcome = PS_B4_UNKNOWN};
        struct reading image = reading;
        if (i > first &&
            !read_solution(search_again(task, &own.board, &solution), &solution, &image, error))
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

static bool count(const struct task *task, struct results *const *results, struct error *error) {
    struct b4_rules rules = b4_rules_of(task->population);
    return (b4_counts_orbits(&rules) ? count_boards : count_each)(task, results, error);
}

static bool check_moves(const struct task *task, const struct member *member, int64_t length,
                        const char *moves, struct error *error) {
    if (length < 0)
        return !*moves || FAIL(error, STATUS_FAILED, "it is %s, but has moves",
                               length == VALUE_NONE ? "unsolvable" : "unknown");
    if (!*moves && length > 0)
        return FAIL(error, STATUS_FAILED, "it is solved, but has no moves");
    struct ps_b4_board board = b4_member_of(member).board;
    size_t played = ps_b4_replay(&board, b4_rules_of(task->population).motion, moves);
    if (moves[played])
        return FAIL(error, STATUS_FAILED, "move %zu of its solution is not a move", played + 1);
    if (!ps_b4_is_cleared(&board))
        return FAIL(error, STATUS_FAILED, "its moves do not clear the room");
    return (int64_t)played == length ||
           FAIL(error, STATUS_FAILED, "its length is %s, but it has %zu moves", DIGITS(length),
                played);
}

/* The solver calls any board that needs more than PS_B4_MAX_LENGTH moves unknown, whatever the cap,
 * so no length is above that. It is not proved that no such board exists. Small full boards that
 * slide have all been solved, and the longest of each size is known. */
static int64_t longest(const struct population *population, const struct measure *measure) {
    (void)measure;
    static const int of_census[] = {[2] = 5, [3] = 18, [4] = 47};
    struct b4_rules rules = b4_rules_of(population);
    bool all_solved = rules.motion == PS_B4_SLIDE && rules.listed != LISTED_BOARDS &&
                      b4_kind_is_full(&rules.kind) && rules.size < (int)COUNT_OF(of_census);
    return all_solved ? of_census[rules.size] : PS_B4_MAX_LENGTH;
}

static bool is_unsolvable(int freedom, int64_t length) {
    (void)freedom;
    return length == VALUE_NONE;
}

static bool refutes_lemma(int freedom, int64_t length) {
    return freedom == PS_B4_BOTH && length == VALUE_NONE;
}

const struct measure b4_length = {
    .name = LENGTH_MEASURE,
    .unit = "moves",
    .none = "unsolvable",
    .capped = true,
    .sentence_subject = "board",
    .sentence_unit = "moves",
    .sentence_none = "no solution",
    .evaluate = solve,
    .bound = longest,
    .check_note = check_moves,
    .examples = {{B4_HARDEST, has_value},
                 {B4_COUNTER_EXAMPLE, refutes_lemma},
                 {B4_UNSOLVABLE, is_unsolvable}},
    .count = count,
};
