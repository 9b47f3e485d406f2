/* Drawing and walking crowds, in AVX-512. */
#include "games/b4/solver/kernels.h"

#if SIMD_X86
#define NAMED(name) name##_avx512
#define GRID 8
#define VECTOR_BYTES 64
#define TARGET TARGET_AVX512
#include "games/b4/solver/draws.h"
#include "games/b4/solver/slices.h"
#endif
