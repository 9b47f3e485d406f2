/* From a pool of candidates to a pack: rating them, and dropping those that are not wanted. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/b4/design/pack.h"
#include "games/b4/ratings/planes.h"
#include "games/b4/rules/rules.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

static char image_of_chip(char chip, int image) {
    unsigned colour = b4_colour_of(chip);
    if (colour == PS_B4_MOVE_COUNT)
        return chip;
    colour ^= (image & (colour < PS_B4_UP ? MIRROR_COLUMNS : MIRROR_ROWS)) != 0;
    return PS_B4_CHIPS[image & TRANSPOSE ? colour ^ PS_B4_UP : colour];
}

struct ps_b4_board b4_image(const struct ps_b4_board *board, int image) {
    int size = board->size;
    struct ps_b4_board result = {.size = size};
    for (int cell = 0; cell < size * size; cell++) {
        int row = image & MIRROR_ROWS ? size - 1 - cell / size : cell / size;
        int column = image & MIRROR_COLUMNS ? size - 1 - cell % size : cell % size;
        result.cell[image & TRANSPOSE ? column * size + row : row * size + column] =
            image_of_chip(board->cell[cell], image);
    }
    return result;
}

struct ps_b4_board b4_least_image(const struct ps_b4_board *board) {
    struct ps_b4_board least = b4_image(board, 0);
    for (int image = 1; image < B4_IMAGES; image++) {
        struct ps_b4_board other = b4_image(board, image);
        if (memcmp(other.cell, least.cell, sizeof least.cell) < 0)
            least = other;
    }
    return least;
}

void b4_pool_init(struct b4_pool *pool, size_t candidates) {
    *pool = (struct b4_pool){allocate(candidates, sizeof(struct b4_level)), candidates,
                             allocate(candidates, sizeof(struct b4_level *)), candidates};
    for (size_t i = 0; i < candidates; i++)
        pool->kept[i] = &pool->candidates[i];
}

void b4_pool_free(struct b4_pool *pool) {
    free(pool->candidates);
    free(pool->kept);
}

void b4_tools_prepare(struct b4_tools *tools, const struct ps_b4_options *options,
                      struct b4_rating_tables *tables) {
    if (tables && !tools->rater)
        tools->rater = b4_rater_new(options, tables);
    if (!tables && !tools->solver)
        tools->solver = must_have(ps_b4_solver_new(options));
}

void b4_tools_free(struct b4_tools *tools) {
    b4_rater_free(tools->rater);
    ps_b4_solver_free(tools->solver);
}

struct rating_jobs {
    struct b4_pool *pool;
    struct ps_b4_options options;
    struct b4_rating_tables *tables; /* NULL if the boards are only solved */
    struct b4_tools *tools;          /* for each thread */
};

static bool rate_one(void *context, size_t index, unsigned thread, struct error *error) {
    const struct rating_jobs *work = context;
    struct b4_tools *tools = &work->tools[thread];
    struct b4_level *level = work->pool->kept[index];
    b4_tools_prepare(tools, &work->options, work->tables);
    enum ps_b4_status status =
        work->tables ? b4_rate_fully(tools->rater, &level->board, &level->ratings)
                     : ps_b4_solve(tools->solver, &level->board, &level->ratings.best);
    level->score = b4_score(&level->ratings);
    return b4_status_check(status, error);
}

bool b4_pool_rate(struct b4_pool *pool, struct ps_b4_options options, bool fully,
                  const struct worker_options *workers, struct error *error) {
    options.stop = workers->stop;
    struct rating_jobs work = {pool, options, fully ? b4_rating_tables_new(pool->count) : NULL,
                               allocate(workers->threads, sizeof *work.tools)};
    bool ok =
        parallel_run(&(struct parallel_jobs){pool->count, rate_one, &work, NULL}, workers, error);
    for (unsigned thread = 0; thread < workers->threads; thread++)
        b4_tools_free(&work.tools[thread]);
    free(work.tools);
    b4_rating_tables_free(work.tables);
    return ok;
}

void b4_pool_sweep(struct b4_pool *pool) {
    size_t count = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (pool->kept[i]->fate == FATE_KEPT)
            pool->kept[count++] = pool->kept[i];
    pool->count = count;
}

static int compare_images(const struct b4_level *a, const struct b4_level *b) {
    return memcmp(&a->least_image, &b->least_image, sizeof a->least_image);
}

static int by_image(const void *one, const void *other) {
    const struct b4_level *a = *(struct b4_level *const *)one;
    const struct b4_level *b = *(struct b4_level *const *)other;
    int order = compare_images(a, b);
    return order ? order : COMPARE(a, b);
}

static enum b4_fate fate_alone(const struct ps_b4_solution *best, struct b4_band band) {
    if (best->outcome != PS_B4_SOLVED)
        return best->outcome == PS_B4_UNKNOWN ? FATE_UNKNOWN : FATE_UNSOLVABLE;
    if (best->length == 0)
        return FATE_EMPTY;
    return b4_band_miss(band, best->length) ? FATE_OUT_OF_BAND : FATE_KEPT;
}

void b4_pool_drop_unfit(struct b4_pool *pool, struct b4_band band) {
    for (size_t i = 0; i < pool->count; i++) {
        pool->kept[i]->fate = fate_alone(&pool->kept[i]->ratings.best, band);
        pool->kept[i]->least_image = b4_least_image(&pool->kept[i]->board);
    }
    b4_pool_sweep(pool);
    qsort(pool->kept, pool->count, sizeof(struct b4_level *), by_image);
    for (size_t first = 0, i = 1; i < pool->count; i++) {
        if (compare_images(pool->kept[first], pool->kept[i]) != 0) {
            first = i;
            continue;
        }
        pool->kept[i]->fate = FATE_REPEATED;
        pool->kept[i]->original = pool->kept[first];
    }
    b4_pool_sweep(pool);
}

int b4_level_chips(const struct b4_level *level) {
    return __builtin_popcountll(b4_planes_of(&level->board).chips);
}

static int by_score(const void *one, const void *other) {
    const struct b4_level *a = *(struct b4_level *const *)one;
    const struct b4_level *b = *(struct b4_level *const *)other;
    if (a->score != b->score)
        return COMPARE(a->score, b->score);
    int more_chips = b4_level_chips(a) - b4_level_chips(b);
    return more_chips ? more_chips : COMPARE(a, b);
}

static bool resists_circling(const struct b4_level *level) {
    return level->ratings.value[B4_CIRCLING] == VALUE_NONE;
}

/* Those above `score`, the highest first, as long as `levels` are left. If all above it fall to
 * circling, they stay, or the pack would not rise at all. */
static void drop_circled(struct b4_pool *pool, size_t levels, int score) {
    size_t first = pool->count; /* of those above it */
    bool any_resists = false;
    for (; first > 0 && pool->kept[first - 1]->score > score; first--)
        any_resists |= resists_circling(pool->kept[first - 1]);
    for (size_t i = pool->count, left = pool->count; any_resists && left > levels && i-- > first;)
        if (!resists_circling(pool->kept[i])) {
            pool->kept[i]->fate = FATE_CIRCLED;
            left--;
        }
    b4_pool_sweep(pool);
}

/* Each level is the candidate nearest its share of the rise, of those that leave enough behind. */
static void thin(struct b4_pool *pool, size_t levels, int top) {
    if (pool->count <= levels)
        return;
    struct b4_level **level = pool->kept;
    for (size_t i = 1; i < pool->count; i++)
        level[i]->fate = FATE_THINNED;
    const int bottom = level[0]->score;
    for (size_t kept = 1, next = 1; kept < levels; kept++) {
        int aim = bottom + (int)((top - bottom) * kept / (levels - 1));
        size_t nearest = next;
        for (size_t i = next; i <= pool->count - (levels - kept) && level[nearest]->score < aim;
             i++)
            if (abs(level[i]->score - aim) < abs(level[nearest]->score - aim))
                nearest = i;
            else if (level[i]->score > aim)
                break;
        level[nearest]->fate = FATE_KEPT;
        next = nearest + 1;
    }
    b4_pool_sweep(pool);
}

static int highest(const struct b4_pool *pool, int top) {
    return MAX(MIN(pool->kept[pool->count - 1]->score, top), pool->kept[0]->score);
}

void b4_pool_pick(struct b4_pool *pool, size_t levels, int top) {
    if (pool->count == 0)
        return;
    qsort(pool->kept, pool->count, sizeof(struct b4_level *), by_score);
    int bottom = pool->kept[0]->score;
    drop_circled(pool, levels, bottom + (highest(pool, top) - bottom) * 2 / 5);
    thin(pool, levels, highest(pool, top));
}
