/* Drawing and walking crowds, in AVX2. */
#include "games/b4/solver/kernels.h"

#if SIMD_X86
#define NAMED(name) name##_avx2
#define GRID 8
#define VECTOR_BYTES 32
#define TARGET TARGET_AVX2
#include "games/b4/solver/draws.h"
#include "games/b4/solver/slices.h"
#endif
