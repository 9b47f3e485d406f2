/* The public solver: it picks a kernel, and checks each solution by the plain rules. */
#include "games/b4/solver/solver.h"

#include <stdlib.h>

#include "base/util.h"
#include "games/b4/solver/kernels.h"

struct ps_b4_solver {
    struct ps_b4_options options;
    b4_kernel *narrow, *wide;
    struct positions positions;
};

struct ps_b4_solver *ps_b4_solver_new(const struct ps_b4_options *options) {
    struct ps_b4_solver *solver = malloc(sizeof *solver);
    if (!solver)
        return NULL;
    *solver = (struct ps_b4_solver){*options, b4_search_narrow, b4_search_wide, {.count = 0}};
    solver->options.max_states =
        options->max_states ? MIN(options->max_states, PS_B4_MAX_STATES) : PS_B4_DEFAULT_STATES;
#if SIMD_X86
    enum simd simd = simd_choose();
    if (simd == SIMD_AVX512) {
        solver->narrow = b4_search_narrow_avx512;
        solver->wide = b4_search_wide_avx512;
    } else if (simd == SIMD_AVX2) {
        solver->narrow = b4_search_narrow_avx2;
        solver->wide = b4_search_wide_avx2;
    }
#endif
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

static bool replays(struct ps_b4_board board, enum ps_b4_motion motion,
                    const struct ps_b4_solution *solution) {
    return ps_b4_replay(&board, motion, solution->moves) == (size_t)solution->length &&
           ps_b4_is_cleared(&board);
}

static void forget(struct ps_b4_solution *solution) {
    solution->outcome = PS_B4_UNKNOWN;
    solution->length = 0;
    solution->moves[0] = '\0';
}

enum ps_b4_status ps_b4_solve(struct ps_b4_solver *solver, const struct ps_b4_board *board,
                              struct ps_b4_solution *solution) {
    forget(solution);
    if (board->size < PS_B4_MIN_SIZE || board->size > PS_B4_MAX_SIZE)
        return PS_B4_BAD_BOARD;
    b4_kernel *search = board->size <= NARROW_GRID ? solver->narrow : solver->wide;
    enum ps_b4_status status = search(&solver->positions, &solver->options, board, solution);
    if (solution->outcome != PS_B4_SOLVED || replays(*board, solver->options.motion, solution))
        return status;
    forget(solution);
    return PS_B4_DEFECT;
}
