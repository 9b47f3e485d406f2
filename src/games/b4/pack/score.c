/* Rates and scores a pool, on all threads. */
#include <math.h>
#include <stdlib.h>

#include "games/b4/pack/pack.h"
#include "games/b4/status.h"

struct score_jobs {
    struct b4_pool *pool;
    struct ps_b4_options options;
    struct b4_rating_tables *tables;
    struct b4_rater **raters; /* one for each thread */
};

/* Where luck is unknown, the length says what is usual. */
double b4_effort(const struct b4_ratings *ratings) {
    int64_t luck = ratings->value[B4_LUCK];
    if (luck == VALUE_UNKNOWN)
        return 1.3 * ratings->best.length;
    return ratings->best.length + 2 * log2(B4_CERTAIN / (double)MAX(luck, 1));
}

/* The root is there because five more moves matter more to a short level than to a long one. */
static int score_of(const struct b4_ratings *ratings) {
    return (int)lround(100 * sqrt(b4_effort(ratings)));
}

static bool score_one(void *context, size_t index, unsigned thread, struct error *error) {
    const struct score_jobs *work = context;
    struct b4_rater **rater = &work->raters[thread];
    if (!*rater && !(*rater = b4_rater_new(&work->options, work->tables)))
        return FAIL_NO_MEMORY(error);
    struct b4_level *level = &work->pool->levels[index];
    if (!b4_status_check(b4_rate_fully(*rater, &level->board, &level->ratings), error))
        return false;
    level->order = index;
    level->score = score_of(&level->ratings);
    return true;
}

bool b4_pool_rate(struct b4_pool *pool, uint64_t max_states, const struct worker_options *workers,
                  struct error *error) {
    struct score_jobs work = {.pool = pool,
                              .options = {PS_B4_SLIDE, max_states, workers->stop},
                              .tables = b4_rating_tables_new(pool->count),
                              .raters = calloc(workers->threads, sizeof(struct b4_rater *))};
    const struct parallel_jobs jobs = {pool->count, score_one, &work, NULL};
    bool ok =
        work.tables && work.raters ? parallel_run(&jobs, workers, error) : FAIL_NO_MEMORY(error);
    for (unsigned thread = 0; work.raters && thread < workers->threads; thread++)
        b4_rater_free(work.raters[thread]);
    free(work.raters);
    b4_rating_tables_free(work.tables);
    return ok;
}
