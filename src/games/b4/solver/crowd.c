/* Drawing and walking crowds, in the vectors that every 64-bit CPU has. */
#include "games/b4/solver/kernels.h"

#define NAMED(name) name
#define GRID 8
#define VECTOR_BYTES 16
#define TARGET
#include "games/b4/solver/draws.h"
#include "games/b4/solver/slices.h"
