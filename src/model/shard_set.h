/* Sets of shards, written as ranges. */
#ifndef MODEL_SHARD_SET_H
#define MODEL_SHARD_SET_H

#include <stdint.h>

#include "base/text.h"

/* Appends "2,5-7", where flags[0] stands for 1. */
void shard_set_ranges(struct text *text, const bool *flags, uint64_t count, const char *separator);

/* Appends "shard 2 of 8" or "shards 2, 5-7 of 8". */
void shard_set_name(struct text *text, const bool *flags, uint64_t count);

/* How many flags are set. */
uint64_t shard_set_count(const bool *flags, uint64_t count);

#endif
