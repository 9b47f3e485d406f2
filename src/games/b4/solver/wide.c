/* The search for boards up to 8x8, in the vectors that every 64-bit CPU has. */
#include "games/b4/solver/kernels.h"

#define SEARCH b4_search_wide
#define GRID 8
#define VECTOR_BYTES 16
#define TARGET
#include "games/b4/solver/search.h"
