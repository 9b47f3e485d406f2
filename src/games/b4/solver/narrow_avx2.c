/* The search for boards up to 5x5, in AVX2. */
#include "games/b4/solver/kernels.h"

#if SIMD_X86
#define SEARCH b4_search_narrow_avx2
#define GRID 5
#define VECTOR_BYTES 32
#define TARGET TARGET_AVX2
#include "games/b4/solver/search.h"
#endif
