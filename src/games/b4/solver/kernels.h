/* The fast search: one source (search.h), compiled for two grids and three vector widths. */
#ifndef GAMES_B4_SOLVER_KERNELS_H
#define GAMES_B4_SOLVER_KERNELS_H

#include "base/simd.h"
#include "games/b4/solver/positions.h"

enum { NARROW_GRID = 5 }; /* the largest whose planes fit 32 bits */

/* Leaves `solution` alone unless it finds an answer. Takes no default for options->max_states. */
typedef enum ps_b4_status b4_kernel(struct positions *positions,
                                    const struct ps_b4_options *options,
                                    const struct ps_b4_board *board,
                                    struct ps_b4_solution *solution);

b4_kernel b4_search_narrow, b4_search_wide;
#if SIMD_X86
b4_kernel b4_search_narrow_avx2, b4_search_wide_avx2;
b4_kernel b4_search_narrow_avx512, b4_search_wide_avx512;
#endif

#endif
