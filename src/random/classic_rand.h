/* rand() as two C libraries define it, the same on every machine and with no hidden state. */
#ifndef RANDOM_CLASSIC_RAND_H
#define RANDOM_CLASSIC_RAND_H

#include <stddef.h>
#include <stdint.h>

#include "puzzlestat/count.h"

enum { GLIBC_RAND_MAX = 0x7FFFFFFF, MSVC_RAND_MAX = 0x7FFF };

/* What `count` calls of rand() return after srand(seed) and `skip` earlier calls. Skipping takes
 * time in proportion to the digits of `skip`. */
void glibc_rand(uint32_t seed, ps_count skip, size_t count, uint64_t *values);
void msvc_rand(uint32_t seed, ps_count skip, size_t count, uint64_t *values);

#endif
