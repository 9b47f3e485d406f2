/* The public solver: it picks a kernel, and checks each solution by the plain rules. */
#include "games/b4/solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "games/b4/rules/replayer.h"
#include "games/b4/solver/kernels.h"

struct ps_b4_solver {
    struct ps_b4_options options;
    b4_search_kernel *narrow, *wide;
    struct positions positions;
    struct b4_replayer replayer;
};

struct ps_b4_solver *ps_b4_solver_new(const struct ps_b4_options *options) {
    struct ps_b4_solver *solver = calloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    enum simd simd = simd_choose();
    solver->narrow = CHOOSE_KERNEL(b4_search_narrow, simd);
    solver->wide = CHOOSE_KERNEL(b4_search_wide, simd);
    solver->options = *options;
    solver->options.max_states =
        options->max_states ? MIN(options->max_states, PS_B4_MAX_STATES) : PS_B4_DEFAULT_STATES;
    return solver;
}

void ps_b4_solver_free(struct ps_b4_solver *solver) {
    if (solver)
        positions_free(&solver->positions);
    free(solver);
}

void b4_solver_watch(struct ps_b4_solver *solver, const atomic_bool *stop) {
    solver->options.stop = stop;
}

uint32_t b4_solver_states(const struct ps_b4_solver *solver) {
    return solver->positions.count;
}

/* A solution of more than `limit` moves counts as unknown. */
static enum ps_b4_status search(struct ps_b4_solver *solver, const struct ps_b4_board *board,
                                enum b4_goal goal, enum ps_b4_outcome *outcome, char *moves,
                                int limit) {
    struct b4_search_end end = {PS_B4_BAD_BOARD, PS_B4_UNKNOWN, 0};
    if (board->size >= PS_B4_MIN_SIZE && board->size <= PS_B4_MAX_SIZE)
        end = (board->size <= NARROW_GRID ? solver->narrow : solver->wide)(
            &solver->positions, &solver->options, board, goal);
    if (end.outcome == PS_B4_SOLVED) {
        if (!positions_trace(&solver->positions, end.cleared, moves, limit))
            end.outcome = PS_B4_UNKNOWN;
        else if (!b4_replayer_clears(&solver->replayer, board, solver->options.motion, moves))
            end = (struct b4_search_end){PS_B4_DEFECT, PS_B4_UNKNOWN, 0};
    }
    if (end.outcome != PS_B4_SOLVED)
        *moves = '\0';
    *outcome = end.outcome;
    return end.status;
}

enum ps_b4_status ps_b4_solve(struct ps_b4_solver *solver, const struct ps_b4_board *board,
                              struct ps_b4_solution *solution) {
    enum ps_b4_status status =
        search(solver, board, B4_SHORTEST, &solution->outcome, solution->moves, PS_B4_MAX_LENGTH);
    solution->length = (int)strlen(solution->moves);
    return status;
}

enum ps_b4_status b4_settle(struct ps_b4_solver *solver, const struct ps_b4_board *board,
                            struct b4_answer *answer) {
    return search(solver, board, B4_ANY_SOLUTION, &answer->outcome, answer->moves, B4_MOST_MOVES);
}
