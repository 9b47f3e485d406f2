/* From a rated pool to a pack. Each step drops some candidates, and says how many. */
#include <stdlib.h>
#include <string.h>

#include "games/b4/pack/images.h"
#include "games/b4/pack/pack.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static size_t shrink(struct b4_pool *pool, size_t kept) {
    size_t dropped = pool->count - kept;
    pool->count = kept;
    return dropped;
}

static size_t drop_unsolved(struct b4_pool *pool) {
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (pool->levels[i].ratings.best.length > 0)
            pool->levels[kept++] = pool->levels[i];
    return shrink(pool, kept);
}

static int chips_on(const struct ps_b4_board *board) {
    int chips = 0;
    for (int i = 0; i < board->size * board->size; i++)
        chips += board->cell[i] != PS_B4_EMPTY;
    return chips;
}

static int compare_puzzles(const struct b4_level *a, const struct b4_level *b) {
    if (a->ratings.best.length != b->ratings.best.length)
        return COMPARE(a->ratings.best.length, b->ratings.best.length);
    return memcmp(a->least_image.cell, b->least_image.cell, sizeof a->least_image.cell);
}

static int by_puzzle(const void *one, const void *other) {
    const struct b4_level *a = one;
    const struct b4_level *b = other;
    int order = compare_puzzles(a, b);
    return order ? order : COMPARE(a->order, b->order);
}

static size_t drop_mirrored(struct b4_pool *pool) {
    for (size_t i = 0; i < pool->count; i++)
        pool->levels[i].least_image = b4_least_image(&pool->levels[i].board);
    qsort(pool->levels, pool->count, sizeof *pool->levels, by_puzzle);
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (kept == 0 || compare_puzzles(&pool->levels[kept - 1], &pool->levels[i]) != 0)
            pool->levels[kept++] = pool->levels[i];
    return shrink(pool, kept);
}

static int by_score(const void *one, const void *other) {
    const struct b4_level *a = one;
    const struct b4_level *b = other;
    if (a->score != b->score)
        return COMPARE(a->score, b->score);
    int more_chips = chips_on(&a->board) - chips_on(&b->board);
    return more_chips ? more_chips : COMPARE(a->order, b->order);
}

static bool any_resists_circling(const struct b4_pool *pool, int above) {
    for (const struct b4_level *level = pool->levels; level < pool->levels + pool->count; level++)
        if (level->ratings.value[B4_CIRCLING] == VALUE_NONE && level->score > above)
            return true;
    return false;
}

/* Those above `score`, the highest first, as long as `levels` are left. If all above it fall to
 * circling, they stay, or the pack would not rise at all. */
static size_t drop_circled(struct b4_pool *pool, size_t levels, int score) {
    if (!any_resists_circling(pool, score))
        return 0;
    size_t first = pool->count; /* of those kept, which gather at the end */
    for (size_t i = pool->count; i-- > 0;) {
        const struct b4_level *level = &pool->levels[i];
        if (level->ratings.value[B4_CIRCLING] == VALUE_NONE || level->score <= score ||
            i + pool->count - first < levels)
            pool->levels[--first] = *level;
    }
    memmove(pool->levels, pool->levels + first, (pool->count - first) * sizeof *pool->levels);
    return shrink(pool, pool->count - first);
}

/* Each level is the candidate nearest its share of the rise, of those that leave enough behind. */
static size_t thin(struct b4_pool *pool, size_t levels, int top) {
    if (pool->count <= levels)
        return 0;
    struct b4_level *level = pool->levels;
    const int bottom = level[0].score;
    for (size_t kept = 1, next = 1; kept < levels; kept++) {
        int aim = bottom + (int)((top - bottom) * kept / (levels - 1));
        size_t nearest = next;
        for (size_t i = next; i <= pool->count - (levels - kept) && level[nearest].score < aim; i++)
            if (abs(level[i].score - aim) < abs(level[nearest].score - aim))
                nearest = i;
            else if (level[i].score > aim)
                break;
        level[kept] = level[nearest];
        next = nearest + 1;
    }
    return shrink(pool, levels);
}

static int highest(const struct b4_pool *pool, int top) {
    return MAX(MIN(pool->levels[pool->count - 1].score, top), pool->levels[0].score);
}

void b4_pool_pick(struct b4_pool *pool, size_t levels, int top, struct b4_dropped *dropped) {
    *dropped = (struct b4_dropped){.unsolved = drop_unsolved(pool)};
    dropped->mirrored = drop_mirrored(pool);
    if (pool->count == 0)
        return;
    qsort(pool->levels, pool->count, sizeof *pool->levels, by_score);
    int bottom = pool->levels[0].score;
    dropped->circled = drop_circled(pool, levels, bottom + (highest(pool, top) - bottom) * 2 / 5);
    dropped->thinned = thin(pool, levels, highest(pool, top));
}
