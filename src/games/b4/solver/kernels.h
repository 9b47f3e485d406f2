/* The code that works in vectors. Each source is compiled for three vector widths, and the searches
 * for two grids as well. */
#ifndef GAMES_B4_SOLVER_KERNELS_H
#define GAMES_B4_SOLVER_KERNELS_H

#include "base/simd.h"
#include "games/b4/solver/positions.h"

enum { NARROW_GRID = 5 }; /* the largest whose planes fit 32 bits */

enum b4_goal { B4_SHORTEST, B4_ANY_SOLUTION };

struct b4_search_end {
    enum ps_b4_status status;
    enum ps_b4_outcome outcome;
    uint32_t cleared; /* the number of the empty board, if it is solved */
};

/* Takes no default for options->max_states. */
typedef struct b4_search_end b4_search_kernel(struct positions *positions,
                                              const struct ps_b4_options *options,
                                              const struct ps_b4_board *board, enum b4_goal goal);

struct b4_crowd;
struct b4_blind_walk;

/* Takes out the boards that the walk clears. False if one of them does not replay. */
typedef bool b4_walk_kernel(struct b4_crowd *crowd, const struct b4_blind_walk *walk);

/* Adds the boards that `count` pairs of random words stand for. */
typedef void b4_draw_kernel(struct b4_crowd *crowd, const uint64_t *bits, size_t count);

#if SIMD_X86
#define KERNELS(name) name, name##_avx2, name##_avx512
#define CHOOSE_KERNEL(name, simd) ((__typeof__(name) *[]){KERNELS(name)}[simd])
#else
#define KERNELS(name) name
#define CHOOSE_KERNEL(name, simd) ((void)(simd), name)
#endif

b4_search_kernel KERNELS(b4_search_narrow), KERNELS(b4_search_wide);
b4_walk_kernel KERNELS(b4_walk_crowd);
b4_draw_kernel KERNELS(b4_draw_crowd);

#endif
