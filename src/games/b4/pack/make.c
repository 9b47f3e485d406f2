/* Candidates for a pack. Each is planned to have a length, and chips to suit it, and is then found
 * by a walk of its own. There are several candidates for each level, as a board's score is not
 * known until it is rated. */
#include <stdlib.h>
#include <string.h>

#include "base/stop.h"
#include "games/b4/pack/images.h"
#include "games/b4/pack/pack.h"
#include "games/b4/ratings/planes.h"
#include "games/b4/search/walk.h"
#include "games/b4/status.h"
#include "random/stream.h"

enum {
    LARGEST_FILLED = 6, /* in a larger room, the luck of a full board is out of reach */
    FEWEST_LEVELS = 25, /* a smaller pack is picked from as many candidates */
    ENOUGH_PER_LEVEL = 1,
    LONGEST_TUTORIAL = 3,
    LONGEST_GENTLE = 5,
    LATEST_TRAP = 5,
    LONGEST_CIRCLED = 7, /* a longer board must not fall to circling */
    MOST_STATES = 4000,  /* long boards are narrow, so walks lose little by skipping wide ones */
    WALKS = 4,           /* before a candidate settles for the nearest that it found */
};

static const struct pack_plan {
    int top_length, top_score;
    size_t candidates; /* for each level */
} plans[LARGEST_FILLED + 1] = {
    [2] = {5, 280, 20},  [3] = {16, 480, 20}, [4] = {36, 720, 20},
    [5] = {62, 950, 16}, [6] = {62, 950, 6},
};

struct maker {
    struct b4_search search; /* which the walker watches */
    struct b4_walker *walker;
};

struct candidate_jobs {
    struct b4_pool *pool;
    int size;
    uint64_t seed;
    const atomic_bool *stop;
    struct maker *makers; /* one for each thread */
};

int b4_made_size(int size) {
    return size <= LARGEST_FILLED ? size : PS_B4_DEFAULT_SIZE;
}

int b4_top_score(int size) {
    return plans[b4_made_size(size)].top_score;
}

void b4_pool_widen(struct b4_pool *pool, int size) {
    for (struct b4_level *level = pool->levels; level < pool->levels + pool->count; level++) {
        const struct ps_b4_board small = level->board;
        int margin = (size - small.size) / 2;
        level->board.size = size;
        memset(level->board.cell, PS_B4_EMPTY, (size_t)size * size);
        for (int row = 0; row < small.size; row++)
            memcpy(&level->board.cell[(margin + row) * size + margin],
                   &small.cell[row * small.size], small.size);
    }
}

/* Most candidates are short: those are cheap, and few of them are fair. */
static int planned_length(const struct pack_plan *plan, uint64_t index, uint64_t count) {
    return 1 + (int)(plan->top_length * index * (count * count + 2 * index * index) /
                     (3 * count * count * count));
}

/* Short levels have about a chip a move, and stay easy to read; longer ones fill the room. */
static int chips_for_length(int size, int length, int variety) {
    return MIN(length + length * length / 80 + variety, size * size);
}

static int colours_on(const struct ps_b4_board *board) {
    int colours = 0;
    for (const char *chip = PS_B4_CHIPS; *chip; chip++)
        colours += memchr(board->cell, *chip, (size_t)board->size * board->size) != NULL;
    return colours;
}

static bool suits(const struct b4_candidate *candidate, const atomic_bool *stop) {
    if (candidate->length <= LONGEST_CIRCLED)
        return true;
    const struct b4_room room = {candidate->board.size, PS_B4_SLIDE, false};
    int64_t circling;
    return colours_on(&candidate->board) == PS_B4_MOVE_COUNT &&
           b4_circle(b4_planes_of(&candidate->board), &room, stop, &circling) == PS_B4_OK &&
           circling == VALUE_NONE;
}

static enum ps_b4_status find_board(struct maker *maker, struct b4_candidate *best) {
    const atomic_bool *stop = maker->search.options.stop;
    for (uint64_t number = 0; number < WALKS && best->score < SCORE_GOAL; number++) {
        struct b4_walk walk = b4_walk_start(&maker->search, number);
        while (walk.tried < walk.tries && best->score < SCORE_GOAL) {
            enum ps_b4_status status =
                told_to_stop(stop) ? PS_B4_STOPPED : b4_walk_step(maker->walker, &walk);
            if (status != PS_B4_OK)
                return status;
            if (walk.at.score > best->score && suits(&walk.at, stop))
                *best = walk.at;
            if (walk.at.score == SCORE_GOAL)
                walk.at.score = 0; /* or the walk could never leave that length */
        }
    }
    return PS_B4_OK;
}

/* A candidate for which nothing is found stays an empty room, and is dropped later. */
static bool make_one(void *context, size_t job, unsigned thread, struct error *error) {
    const struct candidate_jobs *work = context;
    const struct pack_plan *plan = &plans[work->size];
    size_t index = work->pool->count - 1 - job; /* the slowest first */
    uint64_t words[3];
    stream_draw(&(struct stream){RNG_PHILOX, work->seed, work->pool->count, 1}, index, 1,
                COUNT_OF(words), UINT64_MAX, words);

    struct maker *maker = &work->makers[thread];
    int length = planned_length(plan, index, work->pool->count);
    maker->search = (struct b4_search){.goal = FIND_LENGTH,
                                       .length = length,
                                       .kind = b4_kind_of_size(work->size),
                                       .options = {PS_B4_SLIDE, MOST_STATES, work->stop},
                                       .seed = words[0],
                                       .solves = UINT64_MAX};
    maker->search.kind.chips = chips_for_length(work->size, length, (int)(words[1] % 3));
    if (!maker->walker && !(maker->walker = b4_walker_new(&maker->search)))
        return FAIL_NO_MEMORY(error);

    struct b4_candidate best = {.board.size = work->size, .score = SCORE_NONE};
    memset(best.board.cell, PS_B4_EMPTY, sizeof best.board.cell);
    enum ps_b4_status status = find_board(maker, &best);
    /* Walks favour yellow and red. */
    work->pool->levels[index].board = b4_image(&best.board, (int)(words[2] % B4_IMAGES));
    return b4_status_check(status, error);
}

/* A tutorial cannot be lost, and a short level not at once. */
static bool is_fair(const struct b4_level *level) {
    int length = level->ratings.best.length;
    int64_t trap = level->ratings.value[B4_FIRST_TRAP];
    return trap == VALUE_NONE || trap == VALUE_UNKNOWN ||
           (length > LONGEST_TUTORIAL && trap > 1 + (length <= LONGEST_GENTLE));
}

/* Luck halves about every eight moves of a short level, and every four of a long one. In a full
 * room it is the early traps that make the opening matter. */
static bool is_typical(const struct b4_level *level) {
    int length = level->ratings.best.length;
    if (length <= LONGEST_GENTLE || level->ratings.value[B4_LUCK] == VALUE_UNKNOWN)
        return true;
    double halvings = (b4_effort(&level->ratings) - length) / 2;
    double usual = length * (0.13 + 0.0024 * length);
    return halvings >= 0.8 * usual && halvings <= 1.3 * usual + 0.5 &&
           level->ratings.value[B4_FIRST_TRAP] <= LATEST_TRAP;
}

static bool keep_if_enough(struct b4_pool *pool, size_t levels,
                           bool (*wanted)(const struct b4_level *)) {
    size_t enough = 0;
    for (size_t i = 0; i < pool->count; i++)
        enough += pool->levels[i].ratings.best.length > LONGEST_GENTLE && wanted(&pool->levels[i]);
    if (enough < ENOUGH_PER_LEVEL * levels)
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < pool->count; i++)
        if (wanted(&pool->levels[i]))
            pool->levels[kept++] = pool->levels[i];
    pool->count = kept;
    return true;
}

/* Tutorials with as many moves and chips feel the same. */
static void drop_repeated_tutorials(struct b4_pool *pool) {
    bool seen[LONGEST_TUTORIAL + 1][PS_B4_MAX_SIZE * PS_B4_MAX_SIZE + 1] = {{false}};
    size_t kept = 0;
    for (const struct b4_level *level = pool->levels; level < pool->levels + pool->count; level++) {
        int length = level->ratings.best.length;
        int chips = __builtin_popcountll(b4_planes_of(&level->board).chips);
        if (length > LONGEST_TUTORIAL || !seen[length][chips])
            pool->levels[kept++] = *level;
        if (length <= LONGEST_TUTORIAL)
            seen[length][chips] = true;
    }
    pool->count = kept;
}

void b4_pool_keep_typical(struct b4_pool *pool, size_t levels) {
    if (keep_if_enough(pool, levels, is_fair))
        drop_repeated_tutorials(pool);
    keep_if_enough(pool, levels, is_typical);
}

bool b4_pool_make(struct b4_pool *pool, int size, size_t levels, uint64_t seed,
                  const struct worker_options *workers, struct error *error) {
    size = b4_made_size(size);
    pool->count = plans[size].candidates * MAX(levels, FEWEST_LEVELS);
    pool->levels = calloc(pool->count, sizeof *pool->levels);
    struct candidate_jobs work = {pool, size, seed, workers->stop,
                                  calloc(workers->threads, sizeof(struct maker))};
    const struct parallel_jobs jobs = {pool->count, make_one, &work, NULL};
    bool ok =
        pool->levels && work.makers ? parallel_run(&jobs, workers, error) : FAIL_NO_MEMORY(error);
    for (unsigned thread = 0; work.makers && thread < workers->threads; thread++)
        b4_walker_free(work.makers[thread].walker);
    free(work.makers);
    return ok;
}
