/* The length of a board: the moves of a shortest solution. */
#include "games/b4/measures/measures.h"
#include "games/b4/measures/scratch.h"
#include "games/b4/populations/members.h"
#include "games/b4/rules/rules.h"
#include "games/b4/solver/solver.h"

_Static_assert((int)PS_B4_MAX_LENGTH < (int)NOTE_TEXT, "every solution must fit a note");

/* Replaces `solution` with that of plain search, unless even a generous cap is too low for it. */
static enum ps_b4_status search_again(const struct task *task, const struct ps_b4_board *board,
                                      struct ps_b4_solution *solution) {
    const struct ps_b4_options options = b4_plain_options(task);
    struct ps_b4_solution plain;
    enum ps_b4_status status = b4_solve_plainly(&options, board, &plain);
    if (plain.outcome != PS_B4_UNKNOWN)
        *solution = plain;
    return status;
}

static enum ps_b4_status solve_quickly(const struct task *task, const struct b4_member *member,
                                       struct ps_b4_solution *solution) {
    struct b4_scratch *scratch = task->scratch;
    const struct b4_tables *tables = scratch->tables;
    if (!tables->memo)
        return ps_b4_solve(scratch->solver, &member->board, solution);
    uint32_t index = member->deal - tables->rules.first_deal;
    struct b4_memo *memo = &tables->memo[index % PS_B4_DEAL_PERIOD];
    /* A census does not look where nothing can be yet: a page that is read first faults twice. */
    bool may_repeat = task->work == WORK_SAMPLE || index >= PS_B4_DEAL_PERIOD;
    if (may_repeat && b4_memo_recall(memo, solution))
        return PS_B4_OK;
    enum ps_b4_status status = ps_b4_solve(scratch->solver, &member->board, solution);
    if (status == PS_B4_OK)
        b4_memo_note(memo, solution);
    return status;
}

/* The cap counts the positions of the fast search, so even for the plain twin that search decides
 * what is unknown. */
static bool solve(const struct task *task, const struct member *member, struct reading *reading,
                  struct error *error) {
    struct b4_scratch *scratch = task->scratch;
    struct b4_member own = b4_member_of(member);
    struct ps_b4_solution solution;
    b4_solver_watch(scratch->solver, task->stop);
    enum ps_b4_status status = solve_quickly(task, &own, &solution);
    if (status == PS_B4_OK && task->plain && solution.outcome != PS_B4_UNKNOWN)
        status = search_again(task, &own.board, &solution);
    b4_read_outcome(solution.outcome, solution.length, solution.moves, reading);
    return b4_status_check(status, error);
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

const struct measure b4_length = {
    .name = LENGTH_MEASURE,
    .unit = "moves",
    .sentence_unit = "moves",
    .evaluate = solve,
    .bound = longest,
    .examples = {{B4_HARDEST, has_value}, B4_FAILURES},
    B4_SOLVING,
};
