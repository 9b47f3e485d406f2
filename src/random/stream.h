/* Random streams. A draw is a function of (generator, seed, size, replicate, index), so threads,
 * shards and vector width cannot change it. */
#ifndef RANDOM_STREAM_H
#define RANDOM_STREAM_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum rng { RNG_PHILOX, RNG_LIBC, RNG_MSVC, RNG_COUNT };

/* "philox", "libc", "msvc". */
extern const char *const rng_names[RNG_COUNT];

/* The draws of one sample. */
struct stream {
    enum rng rng;
    uint64_t seed;      /* as the user gave it */
    uint64_t size;      /* members in the sample */
    uint64_t replicate; /* from 1; with libc or msvc, 0 means exactly srand(seed) */
};

/* Fails with STATUS_BAD_INPUT when `rng` cannot give every number from 0 to `top`. */
bool rng_reaches(enum rng rng, uint64_t top, struct error *error);

/* Draws members `first` to `first + count - 1`, each as `width` numbers from 0 to `top`, into
 * values[count * width]. The sequential generators seek on every call, so draw in chunks. */
void stream_draw(const struct stream *stream, uint64_t first, size_t count, unsigned width,
                 uint64_t top, uint64_t *values);

#endif
