/* The search for boards up to 8x8, in AVX-512. */
#include "games/b4/solver/kernels.h"

#if SIMD_X86
#define SEARCH b4_search_wide_avx512
#define GRID 8
#define VECTOR_BYTES 64
#define TARGET TARGET_AVX512
#include "games/b4/solver/search.h"
#endif
