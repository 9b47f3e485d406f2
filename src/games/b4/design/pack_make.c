/* Candidates for a pack. Each is planned to have a length, and chips to suit it, and is then found
 * by a walk of its own. There are several candidates for each level, as a board's score is not
 * known until it is rated. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stop.h"
#include "games/b4/design/pack.h"
#include "games/b4/design/search.h"
#include "games/b4/ratings/planes.h"
#include "games/b4/rules/rules.h"
#include "random/stream.h"

enum {
    LARGEST_FILLED = 6, /* in a larger room, the luck of a full board is out of reach */
    FEWEST_LEVELS = 25, /* a smaller pack is picked from as many candidates */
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
    struct b4_band length;
    uint64_t seed;
    const atomic_bool *stop;
    struct maker *makers; /* one for each thread */
};

int b4_made_size(int size) {
    return size <= LARGEST_FILLED ? size : PS_B4_DEFAULT_SIZE;
}

int b4_longest_made(int size) {
    return plans[b4_made_size(size)].top_length;
}

/* Sets a board in the middle of a larger room. Empty lines change no score. */
static void widen(struct ps_b4_board *board, int size) {
    const struct ps_b4_board small = *board;
    int margin = (size - small.size) / 2;
    board->size = size;
    memset(board->cell, PS_B4_EMPTY, (size_t)size * size);
    for (int row = 0; row < small.size; row++)
        memcpy(&board->cell[(margin + row) * size + margin], &small.cell[row * small.size],
               small.size);
}

/* Most candidates are short: those are cheap, and few of them are fair. */
static int planned_length(struct b4_band band, uint64_t index, uint64_t count) {
    uint64_t width = band.high - band.low + 1;
    return band.low +
           (int)(width * index * (count * count + 2 * index * index) / (3 * count * count * count));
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
    size_t index = work->pool->count - 1 - job; /* the slowest first */
    uint64_t words[3];
    stream_draw(&(struct stream){RNG_PHILOX, work->seed, work->pool->count, 1}, index, 1,
                COUNT_OF(words), UINT64_MAX, words);

    struct maker *maker = &work->makers[thread];
    int length = planned_length(work->length, index, work->pool->count);
    maker->search = (struct b4_search){.goal = FIND_LENGTH,
                                       .length = {length, length},
                                       .kind = b4_kind_of_size(work->size),
                                       .options = {PS_B4_SLIDE, MOST_STATES, work->stop},
                                       .seed = words[0],
                                       .solves = UINT64_MAX};
    maker->search.kind.chips = chips_for_length(work->size, length, (int)(words[1] % 3));
    if (!maker->walker)
        maker->walker = b4_walker_new(&maker->search);

    struct b4_candidate best = {.board.size = work->size, .score = SCORE_NONE};
    memset(best.board.cell, PS_B4_EMPTY, sizeof best.board.cell);
    enum ps_b4_status status = find_board(maker, &best);
    /* Walks favour yellow and red. */
    work->pool->candidates[index].board = b4_image(&best.board, (int)(words[2] % B4_IMAGES));
    return b4_status_check(status, error);
}

/* A tutorial cannot be lost, and a short level not at once. */
static bool is_fair(const struct b4_level *level) {
    int length = level->ratings.best.length;
    int64_t trap = level->ratings.value[B4_FIRST_TRAP];
    return trap == VALUE_NONE || trap == VALUE_UNKNOWN ||
           (length > LONGEST_TUTORIAL && trap > 1 + (length <= LONGEST_GENTLE));
}

/* It is the early traps that make the opening matter. */
bool b4_has_planned_trap(const struct b4_level *level) {
    int64_t trap = level->ratings.value[B4_FIRST_TRAP];
    return level->ratings.best.length <= LONGEST_TUTORIAL ? trap == VALUE_NONE
                                                          : trap > 1 && trap <= LATEST_TRAP;
}

/* Luck halves about every eight moves of a short level, and every four of a long one. Among such
 * boards, length rises along with the score. */
static bool has_typical_luck(const struct b4_level *level) {
    int length = level->ratings.best.length;
    if (length <= LONGEST_GENTLE || level->ratings.value[B4_LUCK] == VALUE_UNKNOWN)
        return true;
    double halvings = (b4_effort(&level->ratings) - length) / 2;
    double usual = length * (0.13 + 0.0024 * length);
    return halvings >= 0.8 * usual && halvings <= 1.3 * usual + 0.5;
}

/* Short levels are always plenty, so they count only in a pack that is meant to be short. */
static bool counts_towards_enough(const struct b4_level *level, const struct b4_pack_order *order) {
    return level->ratings.best.length > LONGEST_GENTLE || order->length.high <= 2 * LONGEST_GENTLE;
}

/* Drops those that are not wanted, if that leaves enough. */
static void prefer(struct b4_pool *pool, const struct b4_pack_order *order,
                   bool (*wanted)(const struct b4_level *)) {
    size_t enough = 0;
    for (size_t i = 0; i < pool->count; i++)
        enough += counts_towards_enough(pool->kept[i], order) && wanted(pool->kept[i]);
    for (size_t i = 0; enough >= order->levels && i < pool->count; i++)
        if (!wanted(pool->kept[i]))
            pool->kept[i]->fate = FATE_THINNED;
    b4_pool_sweep(pool);
}

/* Tutorials with as many moves and chips feel the same. */
static void drop_repeated_tutorials(struct b4_pool *pool, size_t levels) {
    bool seen[LONGEST_TUTORIAL + 1][PS_B4_MAX_SIZE * PS_B4_MAX_SIZE + 1] = {{false}};
    size_t left = pool->count;
    for (size_t i = 0; i < pool->candidate_count && left > levels; i++) {
        struct b4_level *level = &pool->candidates[i];
        if (level->fate != FATE_KEPT || level->ratings.best.length > LONGEST_TUTORIAL ||
            !is_fair(level))
            continue;
        bool *alike = &seen[level->ratings.best.length][b4_level_chips(level)];
        level->fate = *alike ? FATE_THINNED : FATE_KEPT;
        left -= *alike;
        *alike = true;
    }
    b4_pool_sweep(pool);
}

static bool make_candidates(struct b4_pool *pool, const struct b4_pack_order *order,
                            const struct worker_options *workers, struct error *error) {
    int size = b4_made_size(order->size);
    b4_pool_init(pool, plans[size].candidates * MAX(order->levels, FEWEST_LEVELS));
    struct candidate_jobs work = {
        .pool = pool,
        .size = size,
        .length = {order->length.low, MIN(order->length.high, plans[size].top_length)},
        .seed = order->seed,
        .stop = workers->stop,
        .makers = allocate(workers->threads, sizeof *work.makers)};
    bool ok =
        parallel_run(&(struct parallel_jobs){pool->count, make_one, &work, NULL}, workers, error);
    for (unsigned thread = 0; thread < workers->threads; thread++)
        b4_walker_free(work.makers[thread].walker);
    free(work.makers);
    return ok;
}

bool b4_pack_make(struct b4_pool *pool, const struct b4_pack_order *order,
                  const struct worker_options *workers, struct error *error) {
    const struct ps_b4_options options = {.motion = PS_B4_SLIDE, .max_states = order->max_states};
    if (!make_candidates(pool, order, workers, error) ||
        !b4_pool_rate(pool, options, true, workers, error))
        return false;
    b4_pool_drop_unfit(pool, order->length);
    prefer(pool, order, is_fair);
    prefer(pool, order, b4_has_planned_trap);
    prefer(pool, order, has_typical_luck);
    drop_repeated_tutorials(pool, order->levels);
    int size = b4_made_size(order->size);
    b4_pool_pick(pool, order->levels, plans[size].top_score);
    if (size == order->size)
        return true;
    for (size_t i = 0; i < pool->count; i++)
        widen(&pool->kept[i]->board, order->size);
    /* A margin can turn a swipe that did nothing into a move, which circling counts. */
    return b4_pool_rate(pool, options, true, workers, error);
}
