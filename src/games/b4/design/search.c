/* All arithmetic is in whole numbers, so that a seed gives the same board on every machine. */
#include "games/b4/design/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stop.h"
#include "games/b4/rules/rules.h"
#include "random/philox.h"
#include "random/stream.h"

enum {
    RECENT_BITS = 14,
    MOST_CHANGES = 3, /* in one step; more would use up its random word */
};

/* Found by trial. Hard boards are mostly of two opposite colours, the more so the larger. A heat
 * is the loss, in hundredths of a move, that is accepted half the time. */
static const struct annealing {
    unsigned sideways; /* the percentage of new chips that are yellow or red */
    int first_heat, last_heat;
} by_size[PS_B4_MAX_SIZE + 1] = {
    [2] = {50, 70, 70},   [3] = {50, 100, 70},  [4] = {50, 150, 120}, [5] = {80, 330, 200},
    [6] = {90, 330, 200}, [7] = {95, 300, 150}, [8] = {95, 300, 150},
};

struct recent_answer {
    struct ps_b4_board board;
    enum ps_b4_outcome outcome;
    int length;
};

struct b4_walker {
    const struct b4_search *search;
    struct ps_b4_solver *solver;
    struct recent_answer recent[1 << RECENT_BITS]; /* a cool walk tries the same boards often */
};

struct b4_walker *b4_walker_new(const struct b4_search *search) {
    struct b4_walker *walker = NEW(struct b4_walker);
    walker->search = search;
    walker->solver = must_have(ps_b4_solver_new(&search->options));
    return walker;
}

void b4_walker_free(struct b4_walker *walker) {
    if (walker)
        ps_b4_solver_free(walker->solver);
    free(walker);
}

/* The first walks are short, so that a small search uses all threads. In a small room they had
 * better stay so. */
static uint64_t growing_walks(const struct b4_search *search) {
    return search->kind.size <= 4 ? 8 : 60;
}

static uint64_t full_length(const struct b4_search *search, uint64_t number) {
    return (uint64_t)search->kind.chips * 200 * (2 + MIN(number, growing_walks(search)));
}

static uint64_t tries_before(const struct b4_search *search, uint64_t number) {
    uint64_t tries = (number - MIN(number, growing_walks(search))) * full_length(search, number);
    for (uint64_t walk = 0; walk < MIN(number, growing_walks(search)); walk++)
        tries += full_length(search, walk);
    return tries;
}

/* More solves add walks or lengthen the last, and change none. */
static uint64_t count_walks(const struct b4_search *search) {
    uint64_t walks = search->solves / full_length(search, growing_walks(search));
    while (tries_before(search, walks) < search->solves)
        walks++;
    return walks;
}

struct b4_walk b4_walk_start(const struct b4_search *search, uint64_t number) {
    return (struct b4_walk){
        .number = number,
        .tries = MIN(full_length(search, number), search->solves - tries_before(search, number)),
        .at.score = SCORE_NONE,
        .best.score = SCORE_NONE};
}

/* A board of a given length looks best with all four colours, so every other walk tries that. A
 * short one needs a cool walk. */
static struct annealing annealing_of(const struct b4_search *search, uint64_t number) {
    struct annealing annealing = by_size[search->kind.size];
    if (search->goal != FIND_LENGTH)
        return annealing;
    int heat = 10 + 3 * search->length.low;
    return (struct annealing){number % 2 ? annealing.sideways : 50, MIN(annealing.first_heat, heat),
                              MIN(annealing.last_heat, heat)};
}

static char new_chip(unsigned sideways, uint64_t *word) {
    uint64_t mark = word_take(word, 200);
    return PS_B4_CHIPS[2 * (mark / 2 >= sideways) + mark % 2];
}

/* Swaps two cells or recolours a chip, and then perhaps another. */
static void change_board(struct ps_b4_board *board, unsigned sideways, uint64_t word) {
    uint64_t cells = (uint64_t)board->size * board->size;
    for (int change = 0; change < MOST_CHANGES && (change == 0 || word_take(&word, 2)); change++) {
        char *cell = &board->cell[word_take(&word, cells)];
        char old = *cell;
        if (old != PS_B4_EMPTY && word_take(&word, 5) > 0) {
            *cell = new_chip(sideways, &word);
            if (*cell == old) /* then its opposite */
                *cell = PS_B4_CHIPS[(strchr(PS_B4_CHIPS, old) - PS_B4_CHIPS) ^ 1];
            continue;
        }
        char *other = &board->cell[word_take(&word, cells)];
        *cell = *other;
        *other = old;
    }
}

static enum ps_b4_status look_up(struct b4_walker *walker, const struct ps_b4_board *board,
                                 const struct recent_answer **answer) {
    uint64_t words[sizeof board->cell / sizeof(uint64_t)];
    memcpy(words, board->cell, sizeof words);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        hash = (hash ^ hash >> 29 ^ words[i]) * 0x9e3779b97f4a7c15U;
    struct recent_answer *slot = &walker->recent[hash >> (64 - RECENT_BITS)];
    *answer = slot;
    if (memcmp(&slot->board, board, sizeof *board) == 0)
        return PS_B4_OK;
    struct ps_b4_solution solution;
    enum ps_b4_status status = ps_b4_solve(walker->solver, board, &solution);
    if (status == PS_B4_OK)
        *slot = (struct recent_answer){*board, solution.outcome, solution.length};
    return status;
}

/* Unsolvable boards lie among the hard ones, so a search for one climbs too. */
static int score_of(const struct b4_search *search, const struct recent_answer *answer) {
    if (answer->outcome == PS_B4_UNSOLVABLE && search->goal == FIND_UNSOLVABLE)
        return SCORE_GOAL;
    if (answer->outcome != PS_B4_SOLVED)
        return SCORE_NONE;
    if (search->goal != FIND_LENGTH)
        return answer->length;
    int miss = b4_band_miss(search->length, answer->length);
    return miss == 0 ? SCORE_GOAL : -miss;
}

/* The most that this step may lose: the heat times -log2 of a random fraction, near enough. */
static int bearable_loss(const struct annealing *annealing, int64_t done, int64_t length,
                         uint64_t word) {
    int64_t heat =
        annealing->first_heat + (annealing->last_heat - annealing->first_heat) * done / length;
    int halvings = __builtin_clzll(word | 1);
    int64_t in_256ths = 256 * (halvings + 2) - (int64_t)(word << halvings >> 55);
    return (int)(heat * in_256ths / (INT64_C(100) * 256));
}

/* Until it has a solvable board to stand on, a walk draws new ones. */
static void draw_board(const struct b4_search *search, unsigned sideways, const uint64_t bits[2],
                       struct ps_b4_board *board) {
    struct b4_kind kind = search->kind;
    kind.weight[PS_B4_LEFT] = kind.weight[PS_B4_RIGHT] = sideways;
    kind.weight[PS_B4_UP] = kind.weight[PS_B4_DOWN] = 100 - sideways;
    b4_kind_draw(&kind, bits, board);
}

enum ps_b4_status b4_walk_step(struct b4_walker *walker, struct b4_walk *walk) {
    const struct b4_search *search = walker->search;
    const struct annealing annealing = annealing_of(search, walk->number);
    const struct stream stream = {RNG_PHILOX, search->seed, search->round, walk->number};
    uint64_t words[2];
    stream_draw(&stream, walk->tried++, 1, COUNT_OF(words), UINT64_MAX, words);

    struct b4_candidate next = walk->at;
    if (next.score == SCORE_NONE)
        draw_board(search, annealing.sideways, words, &next.board);
    else
        change_board(&next.board, annealing.sideways, words[0]);
    if (search->kind.freedom != ANY_FREEDOM &&
        search->kind.freedom != (int)ps_b4_freedom_of(&next.board))
        return PS_B4_OK;
    const struct recent_answer *answer;
    enum ps_b4_status status = look_up(walker, &next.board, &answer);
    if (status != PS_B4_OK)
        return status;
    next.length = answer->length;
    next.score = score_of(search, answer);
    if (walk->at.score - next.score <= bearable_loss(&annealing, (int64_t)walk->tried,
                                                     (int64_t)full_length(search, walk->number),
                                                     words[1]))
        walk->at = next;
    if (next.score > walk->best.score) {
        walk->best = next;
        walk->best.solves = tries_before(search, walk->number) + walk->tried;
    }
    return PS_B4_OK;
}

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
                                     .walks = count_walks(search)};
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
