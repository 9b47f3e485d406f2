#include "random/stream.h"

#include "random/classic_rand.h"
#include "random/philox.h"

const char *const rng_names[RNG_COUNT] = {"philox", "libc", "msvc"};

bool rng_reaches(enum rng rng, uint64_t top, struct error *error) {
    uint64_t most = rng == RNG_LIBC ? GLIBC_RAND_MAX : MSVC_RAND_MAX;
    if (rng == RNG_PHILOX || top <= most)
        return true;
    return FAIL(error, STATUS_BAD_INPUT,
                "the %s generator is too narrow: it gives only %s different values, and this range "
                "needs %s; use the philox generator",
                rng_names[rng], GROUPED(most + 1), GROUPED((ps_count)top + 1));
}

void stream_draw(const struct stream *stream, uint64_t first, size_t count, unsigned width,
                 uint64_t top, uint64_t *values) {
    ps_count skip = (ps_count)first * width;
    size_t numbers = count * width;
    struct philox philox = philox_for(stream->seed, stream->size, stream->replicate);
    if (stream->rng == RNG_PHILOX) {
        philox_draw(philox, SIMD_OFF, skip, numbers, top, values);
        return;
    }
    /* Seeds in a row would give related streams, so a replicate's seed is itself drawn. */
    uint32_t seed = stream->replicate == 0 ? (uint32_t)stream->seed : philox.key[0];
    (stream->rng == RNG_LIBC ? glibc_rand : msvc_rand)(seed, skip, numbers, values);
    /* rand() % n, bias and all: these generators are here to show the classroom's way. The
     * remainder comes from the fraction rand() / n (Lemire, Kaser and Kurz, 2019). */
    if (top >= GLIBC_RAND_MAX)
        return;
    uint64_t reciprocal = UINT64_MAX / (top + 1) + 1;
    for (size_t i = 0; i < numbers; i++)
        values[i] = word_take(&(uint64_t){values[i] * reciprocal}, top + 1);
}
