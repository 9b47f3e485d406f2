/* Four ways to play the same draws, which give the same counts:
 *
 * - one by one, for any generator and range;
 * - in wide lanes, likewise for any;
 * - in narrow lanes (lanes.h), where a Philox word holds whole Diffys;
 * - by tokens (tokens.h), where the range is so small that its Diffys can be looked up. */
#include "games/diffy/sampler/sampler.h"

#include <stdlib.h>
#include <string.h>

#include "base/stop.h"
#include "games/diffy/sampler/lanes.h"
#include "games/diffy/sampler/tokens.h"

enum {
    /* Draws between looks at the stop flag. Rounds start at its multiples, so within one
     * the numbers of Philox's blocks differ only in their low 32 bits. */
    ROUND_DRAWS = 1 << 22,
    BATCH_DIFFYS = 3072, /* enough that the classroom generators' seeking is cheap */
    TOKEN_DRAWS = 1000,  /* from which tokens make up for their slower start */
};

_Static_assert(LANE_BATCH / 8 % LANE_WORDS == 0, "a batch needs no padding, even at 8 a word");

struct sampler {
    struct diffy_range range;
    enum simd simd;
    struct dice dice;
    struct tokens tokens;
    uint64_t entries[4 * BATCH_DIFFYS];
};

/* Some of a stream's draws. */
struct draws {
    const struct stream *stream;
    uint64_t first, count;
};

struct sampler *sampler_new(struct diffy_range range) {
    struct sampler *sampler = NEW(struct sampler);
    sampler->range = range;
    sampler->simd = simd_choose();
    sampler->dice = dice_for(range.span);
    return sampler;
}

double sampler_seconds(struct diffy_range range) {
    if (range.span <= TOKEN_SPAN_MAX)
        return 1e-9;
    return range.span < LANE_VALUES ? 3e-9 : 2e-8;
}

static struct philox philox_of(struct draws draws) {
    return philox_for(draws.stream->seed, draws.stream->size, draws.stream->replicate);
}

/* Splits off the first `count` draws, or as many as there are. */
static struct draws split_off(struct draws *draws, uint64_t count) {
    struct draws taken = {draws->stream, draws->first, MIN(count, draws->count)};
    draws->first += taken.count;
    draws->count -= taken.count;
    return taken;
}

static void play_one_by_one(struct sampler *sampler, struct draws draws, ps_count *counts) {
    while (draws.count > 0) {
        struct draws batch = split_off(&draws, BATCH_DIFFYS);
        stream_draw(batch.stream, batch.first, batch.count, 4, sampler->range.span,
                    sampler->entries);
        for (size_t i = 0; i < 4 * batch.count; i++)
            sampler->entries[i] += sampler->range.min;
        for (const uint64_t *at = sampler->entries; at < sampler->entries + 4 * batch.count;
             at += 4)
            counts[ps_diffy_length((ps_diffy){{at[0], at[1], at[2], at[3]}})]++;
    }
}

/* alive[t] is how many Diffys are not zero after t turns. Lanes play the range as if it began at 0,
 * which changes only the length of the Diffy whose entries are all the least. */
static void count_lengths(const struct sampler *sampler, uint64_t drawn, const uint64_t *alive,
                          ps_count *counts) {
    counts[sampler->range.min == 0 ? 0 : 1] += drawn - alive[0];
    for (int length = 1; alive[length - 1] > 0; length++)
        counts[length] += alive[length - 1] - alive[length];
}

#if SIMD_X86
static void play_in_wide_lanes(struct sampler *sampler, struct draws draws, ps_count *counts) {
    uint64_t drawn = draws.count;
    uint64_t alive[PS_DIFFY_LENGTHS] = {0};
    while (draws.count > 0) {
        struct draws batch = split_off(&draws, BATCH_DIFFYS);
        if (batch.stream->rng == RNG_PHILOX)
            philox_draw(philox_of(batch), sampler->simd, (ps_count)4 * batch.first, 4 * batch.count,
                        sampler->range.span, sampler->entries);
        else
            stream_draw(batch.stream, batch.first, batch.count, 4, sampler->range.span,
                        sampler->entries);
        size_t padding = -batch.count % WIDE_LANES;
        memset(sampler->entries + 4 * batch.count, 0, padding * sizeof(ps_diffy));
        wide_lanes_play_avx2(sampler->entries, batch.count + padding, alive);
    }
    count_lengths(sampler, drawn, alive, counts);
}
#endif

static void play_unpacked(struct sampler *sampler, struct draws draws, ps_count *counts) {
#if SIMD_X86
    if (sampler->simd >= SIMD_AVX2 && draws.count > 0) {
        play_in_wide_lanes(sampler, draws, counts);
        return;
    }
#endif
    play_one_by_one(sampler, draws, counts);
}

static void play_in_lanes(const struct sampler *sampler, struct word_run run, ps_count *counts) {
    void (*play)(struct packed_diffys, uint64_t *) = lanes_play;
#if SIMD_X86
    if (sampler->simd >= SIMD_AVX2)
        play = sampler->simd == SIMD_AVX512 ? lanes_play_avx512 : lanes_play_avx2;
#endif
    unsigned diffys = run.dice.per_word / 4;
    uint64_t alive[PS_DIFFY_LENGTHS] = {0};
    size_t batch = LANE_BATCH / diffys;
    for (size_t done = 0; done < run.count; done += batch) {
        _Alignas(64) uint64_t words[LANE_BATCH];
        size_t count = MIN(batch, run.count - done);
        size_t padding = -count % LANE_WORDS;
        philox_words(&run.philox, run.dice, sampler->simd, run.first + done, count, words);
        memset(words + count, 0, padding * sizeof *words);
        play((struct packed_diffys){words, count + padding, diffys,
                                    (uint32_t)sampler->range.span + 1},
             alive);
    }
    count_lengths(sampler, run.count * diffys, alive, counts);
}

static void play_by_tokens(struct sampler *sampler, struct word_run run, ps_count *counts) {
    void (*count)(const struct tokens *, const struct word_run *, uint64_t *) = tokens_count;
#if SIMD_X86
    if (sampler->simd >= SIMD_AVX2)
        count = tokens_count_avx2;
#endif
    struct tokens *tokens = &sampler->tokens;
    if (tokens->members == 0) {
        tokens->members = (uint32_t)diffy_members(sampler->range);
        for (uint32_t i = 0; i < tokens->members; i++)
            tokens->token[i] = token_for(ps_diffy_length(diffy_at(sampler->range, i)));
    }
    uint64_t places[TOKEN_PLACES] = {0};
    count(tokens, &run, places);
    counts[0] += 4 * run.count;
    for (int length = 1; length <= TOKEN_PLACES; length++) {
        counts[length] += places[length - 1];
        counts[0] -= places[length - 1];
    }
}

/* Plays whole blocks as they come from Philox, and unpacks the draws before and after them. */
static void play_packed(struct sampler *sampler, struct draws draws, ps_count *counts) {
    uint64_t span = sampler->range.span;
    bool by_tokens = span >= TOKEN_SPAN_MIN && span <= TOKEN_SPAN_MAX && draws.count >= TOKEN_DRAWS;
    unsigned per_word = sampler->dice.per_word / 4;
    play_unpacked(sampler, split_off(&draws, -draws.first % (2 * per_word)), counts);
    struct word_run run = {philox_of(draws), sampler->dice, draws.first / per_word,
                           draws.count / per_word};
    if (by_tokens)
        run.count -= run.count % TOKEN_WORDS;
    split_off(&draws, run.count * per_word);
    if (by_tokens)
        play_by_tokens(sampler, run, counts);
    else
        play_in_lanes(sampler, run, counts);
    play_unpacked(sampler, draws, counts);
}

bool sampler_play(struct sampler *sampler, const struct task *task, ps_count *counts,
                  struct error *error) {
    for (struct draws draws = {&task->stream, task->first, task->count}; draws.count > 0;) {
        if (!may_go_on(task->stop, error))
            return false;
        struct draws round = split_off(&draws, ROUND_DRAWS - draws.first % ROUND_DRAWS);
        if (task->stream.rng == RNG_PHILOX && sampler->range.span < LANE_VALUES)
            play_packed(sampler, round, counts);
        else
            play_unpacked(sampler, round, counts);
    }
    return true;
}
