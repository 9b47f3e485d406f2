/* The search for boards up to 5x5, in the vectors that every 64-bit CPU has. */
#include "games/b4/solver/kernels.h"

#define SEARCH b4_search_narrow
#define GRID 5
#define VECTOR_BYTES 16
#define TARGET
#include "games/b4/solver/search.h"
