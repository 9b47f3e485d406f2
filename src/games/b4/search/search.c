#include "games/b4/search/search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "games/b4/rules/rules.h"

enum { STEPS_BETWEEN_NEWS = 64 };

struct searcher {
    struct b4_walker *walker;
    struct b4_walk best; /* the walk that found it */
};

struct running_search {
    const struct b4_search *search;
    struct b4_search_news *news;
    struct searcher *searchers; /* one for each thread */
    _Atomic uint64_t needless;  /* walks at the end that cannot matter, as an earlier one won */
    uint64_t walks;
};

static void raise_to(_Atomic uint64_t *most, uint64_t value) {
    uint64_t seen = *most;
    while (seen < value && !atomic_compare_exchange_weak(most, &seen, value))
        continue;
}

static bool is_better(const struct b4_walk *a, const struct b4_walk *b) {
    return a->best.score != b->best.score ? a->best.score > b->best.score : a->number < b->number;
}

static bool is_needless(const struct running_search *running, uint64_t number) {
    return number >= running->walks - running->needless;
}

static bool take_walk(void *context, size_t number, unsigned thread, struct error *error) {
    struct running_search *running = context;
    struct searcher *searcher = &running->searchers[thread];
    if (!searcher->walker)
        searcher->walker = b4_walker_new(running->search);
    struct b4_walk walk = b4_walk_start(running->search, number);
    enum ps_b4_status status = PS_B4_OK;
    while (status == PS_B4_OK && walk.tried < walk.tries && walk.best.score < SCORE_GOAL) {
        bool unwanted = is_needless(running, number) || told_to_stop(running->search->options.stop);
        status = unwanted ? PS_B4_STOPPED : b4_walk_step(searcher->walker, &walk);
        if (status == PS_B4_OK && walk.tried % STEPS_BETWEEN_NEWS == 0) {
            running->news->tried += STEPS_BETWEEN_NEWS;
            raise_to(&running->news->longest, (uint64_t)walk.best.length);
        }
    }
    if (walk.best.score == SCORE_GOAL)
        raise_to(&running->needless, running->walks - number - 1);
    if (is_better(&walk, &searcher->best))
        searcher->best = walk;
    return b4_status_check(status, error);
}

bool b4_search_run(const struct b4_search *search, const struct worker_options *options,
                   struct b4_search_news *news, struct b4_search_result *result,
                   struct error *error) {
    struct running_search running = {.search = search,
                                     .news = news,
                                     .searchers =
                                         allocate(options->threads, sizeof(struct searcher)),
                                     .walks = b4_search_walks(search)};
    struct b4_walk best = {.best.score = SCORE_NONE};
    for (unsigned thread = 0; thread < options->threads; thread++)
        running.searchers[thread].best = best;
    const struct parallel_jobs jobs = {running.walks, take_walk, &running, NULL};
    bool finished = parallel_run(&jobs, options, error);
    for (unsigned thread = 0; thread < options->threads; thread++) {
        if (is_better(&running.searchers[thread].best, &best))
            best = running.searchers[thread].best;
        b4_walker_free(running.searchers[thread].walker);
    }
    free(running.searchers);
    *result = (struct b4_search_result){best.best, !finished && told_to_stop(options->stop)};
    return finished || error->status == STATUS_TRY_AGAIN;
}
