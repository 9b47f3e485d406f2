/* Picks the search for a rating. One is unknown only if every search that serves it hits the cap,
 * so the order in which they are tried changes nothing but the time. */
#include <limits.h>
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "games/b4/ratings/chains.h"
#include "games/b4/ratings/graph.h"
#include "games/b4/ratings/planes.h"
#include "games/b4/ratings/tables.h"
#include "games/b4/solver/solver.h"

/* Under a lower cap than this no endings are kept, so that the cap bounds all memory. */
enum { LEAST_CAP_FOR_ENDINGS = 1000000 };

/* Up to this size, following all chains is quicker than a search for one rating. */
enum { LARGEST_QUICK_SIZE = 5 };

struct b4_rater {
    struct ps_b4_options options;
    struct b4_rating_tables *tables;
    struct ps_b4_solver *solver;
    struct b4_chains chains;
};

struct b4_rater *b4_rater_new(const struct ps_b4_options *options,
                              struct b4_rating_tables *tables) {
    struct b4_rater *rater = NEW(struct b4_rater);
    *rater = (struct b4_rater){.options = *options, .tables = tables};
    return rater;
}

/* Frees the searches' memory. One that hit the cap holds much of it, and the next search needs the
 * room. */
static void release_memory(struct b4_rater *rater) {
    ps_b4_solver_free(rater->solver);
    rater->solver = NULL;
    b4_chains_free(&rater->chains);
}

void b4_rater_free(struct b4_rater *rater) {
    if (rater)
        release_memory(rater);
    free(rater);
}

void b4_rater_watch(struct b4_rater *rater, const atomic_bool *stop) {
    rater->options.stop = stop;
}

char *b4_luck_format(int64_t luck, char text[B4_LUCK_TEXT]) {
    return string_format(text, B4_LUCK_TEXT, "%d.%06d", (int)(luck / B4_CERTAIN),
                         (int)(luck % B4_CERTAIN));
}

static enum ps_b4_status solve(struct b4_rater *rater, const struct ps_b4_board *board,
                               struct ps_b4_solution *solution) {
    solution->outcome = PS_B4_UNKNOWN;
    if (!rater->solver && !(rater->solver = ps_b4_solver_new(&rater->options)))
        return PS_B4_NO_MEMORY;
    b4_solver_watch(rater->solver, rater->options.stop);
    enum ps_b4_status status = ps_b4_solve(rater->solver, board, solution);
    if (solution->outcome == PS_B4_UNKNOWN)
        release_memory(rater);
    return status;
}

static enum ps_b4_status by_positions(struct b4_rater *rater, const struct ps_b4_board *board,
                                      enum b4_rating rating, int64_t *value) {
    struct ps_b4_solution solution = {.outcome = PS_B4_SOLVED};
    if (rating == B4_SOLUTIONS) {
        enum ps_b4_status status = solve(rater, board, &solution);
        if (solution.outcome != PS_B4_SOLVED) {
            *value = solution.outcome == PS_B4_UNSOLVABLE ? 0 : VALUE_UNKNOWN;
            return status;
        }
    }
    return b4_rate_by_positions(&rater->options, board, rating, solution.length, false, value);
}

/* Keeps the other two ratings that it finds. Luck has no other search where this one serves, so an
 * unknown luck also says that the chains need not be tried again. */
static enum ps_b4_status by_chains(struct b4_rater *rater, const struct ps_b4_board *board,
                                   struct b4_rated_board *entry, enum b4_rating rating,
                                   int64_t *value) {
    *value = VALUE_UNKNOWN;
    if (b4_rated_value(entry, B4_LUCK) == VALUE_UNKNOWN)
        return PS_B4_OK;
    const struct b4_endings *endings = NULL;
    if (rater->options.max_states >= LEAST_CAP_FOR_ENDINGS &&
        !(endings = b4_tables_endings(rater->tables, board)))
        return PS_B4_NO_MEMORY;
    struct b4_prospects found;
    bool known;
    enum ps_b4_status status =
        b4_chains_rate(&rater->chains, endings, &rater->options, board, &found, &known);
    if (status != PS_B4_OK)
        return status;
    if (!known) {
        release_memory(rater);
        b4_rated_keep(entry, B4_LUCK, VALUE_UNKNOWN);
        return PS_B4_OK;
    }
    bool counted = found.length != TOO_FAR && found.solutions != TOO_MANY_SOLUTIONS;
    const int64_t values[] = {[B4_SOLUTIONS] = counted ? (int64_t)found.solutions : VALUE_UNKNOWN,
                              [B4_LUCK] = b4_millionths(found.luck),
                              [B4_FIRST_TRAP] = found.first_trap == NEVER     ? VALUE_NONE
                                                : found.first_trap == TOO_FAR ? VALUE_UNKNOWN
                                                                              : found.first_trap};
    for (enum b4_rating each = 0; each < COUNT_OF(values); each++)
        if (values[each] != VALUE_UNKNOWN)
            b4_rated_keep(entry, each, values[each]);
    *value = values[rating];
    return PS_B4_OK;
}

static enum ps_b4_status rate_afresh(struct b4_rater *rater, const struct ps_b4_board *board,
                                     struct b4_rated_board *entry, enum b4_rating rating,
                                     int64_t *value) {
    const struct b4_room room = {board->size, rater->options.motion, false};
    if (rating == B4_CIRCLING)
        return b4_circle(b4_planes_of(board), &room, rater->options.stop, value);
    if (room.motion == PS_B4_STEP || room.size > LONGEST_LINE)
        return by_positions(rater, board, rating, value);
    if (rating == B4_LUCK)
        return by_chains(rater, board, entry, rating, value);
    bool chains_first = room.size <= LARGEST_QUICK_SIZE;
    enum ps_b4_status status = chains_first ? by_chains(rater, board, entry, rating, value)
                                            : by_positions(rater, board, rating, value);
    if (status != PS_B4_OK || *value != VALUE_UNKNOWN)
        return status;
    return chains_first ? by_positions(rater, board, rating, value)
                        : by_chains(rater, board, entry, rating, value);
}

enum ps_b4_status b4_rate(struct b4_rater *rater, const struct ps_b4_board *board,
                          enum b4_rating rating, int64_t *value) {
    struct b4_rated_board *entry;
    if (!b4_tables_entry(rater->tables, board, &entry))
        return PS_B4_NO_MEMORY;
    *value = b4_rated_value(entry, rating);
    if (*value != NOT_RATED)
        return PS_B4_OK;
    enum ps_b4_status status = rate_afresh(rater, board, entry, rating, value);
    if (status == PS_B4_OK)
        b4_rated_keep(entry, rating, *value);
    return status;
}

enum ps_b4_status b4_rate_fully(struct b4_rater *rater, const struct ps_b4_board *board,
                                struct b4_ratings *ratings) {
    /* Luck comes first, as its search may give others too. */
    static const enum b4_rating order[] = {B4_LUCK, B4_SOLUTIONS, B4_FIRST_TRAP, B4_CIRCLING};
    enum ps_b4_status status = solve(rater, board, &ratings->best);
    for (size_t i = 0; i < COUNT_OF(order) && status == PS_B4_OK; i++)
        status = b4_rate(rater, board, order[i], &ratings->value[order[i]]);
    return status;
}

enum ps_b4_status b4_rate_plainly(const struct ps_b4_options *options,
                                  const struct ps_b4_board *board, enum b4_rating rating,
                                  int64_t *value) {
    const struct b4_room room = {board->size, options->motion, true};
    return rating == B4_CIRCLING
               ? b4_circle(b4_planes_of(board), &room, options->stop, value)
               : b4_rate_by_positions(options, board, rating, INT_MAX, true, value);
}

/* Where luck is unknown, the length says what is usual. */
double b4_effort(const struct b4_ratings *ratings) {
    int64_t luck = ratings->value[B4_LUCK];
    if (luck == VALUE_UNKNOWN)
        return 1.3 * ratings->best.length;
    return ratings->best.length + 2 * log2(B4_CERTAIN / (double)MAX(luck, 1));
}

/* The root is there because five more moves matter more to a short level than to a long one. */
int b4_score(const struct b4_ratings *ratings) {
    return (int)lround(100 * sqrt(b4_effort(ratings)));
}
