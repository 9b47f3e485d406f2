/* Two searches over a list of positions with a hash index: breadth first, and fewest chips first.
 * Slow, and easy to believe. */
#include "games/b4/solver/solver.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

struct position {
    struct ps_b4_board board;
    uint32_t parent; /* the position that it was first reached from */
    uint8_t move;    /* by this move */
    uint8_t depth;   /* it may wrap round in a search by chips, which never reads it */
    uint8_t chips;
};

struct visited {
    struct position *position; /* in the order found */
    uint32_t *slot;            /* twice `capacity` of them: a position's index + 1, or 0 */
    size_t count, capacity;
};

static uint32_t *slot_of(const struct visited *visited, const struct ps_b4_board *board) {
    size_t cells = (size_t)board->size * board->size;
    uint64_t hash = 0;
    for (size_t i = 0; i < cells; i++)
        hash = (hash + (unsigned char)board->cell[i]) * 0x9e3779b97f4a7c15U;
    for (size_t at = hash >> 32;; at++) {
        uint32_t *slot = &visited->slot[at & (2 * visited->capacity - 1)];
        if (!*slot || memcmp(visited->position[*slot - 1].board.cell, board->cell, cells) == 0)
            return slot;
    }
}

static bool grow(struct visited *visited) {
    size_t capacity = visited->capacity ? 2 * visited->capacity : FIRST_CAPACITY;
    struct position *position = realloc(visited->position, capacity * sizeof *position);
    if (!position)
        return false;
    visited->position = position;
    visited->capacity = capacity;
    free(visited->slot);
    visited->slot = calloc(2 * capacity, sizeof *visited->slot);
    if (!visited->slot)
        return false;
    for (uint32_t i = 0; i < visited->count; i++)
        *slot_of(visited, &position[i].board) = i + 1;
    return true;
}

/* Adds the position unless it is known. False when memory ran out. */
static bool visit(struct visited *visited, const struct position *position) {
    if (visited->count == visited->capacity && !grow(visited))
        return false;
    uint32_t *slot = slot_of(visited, &position->board);
    if (!*slot) {
        struct position *added = &visited->position[visited->count++];
        *added = *position;
        for (int i = 0; i < added->board.size * added->board.size; i++)
            if (added->board.cell[i] != PS_B4_EMPTY)
                added->chips++;
        *slot = (uint32_t)visited->count;
    }
    return true;
}

static void trace(const struct visited *visited, const struct position *end,
                  struct ps_b4_solution *solution) {
    *solution = (struct ps_b4_solution){.outcome = PS_B4_SOLVED, .length = end->depth};
    for (; end->depth > 0; end = &visited->position[end->parent])
        solution->moves[end->depth - 1] = PS_B4_MOVES[end->move];
}

static bool visit_children(struct visited *visited, enum ps_b4_motion motion, uint32_t parent) {
    const struct position from = visited->position[parent];
    for (enum ps_b4_move move = PS_B4_LEFT; move < PS_B4_MOVE_COUNT; move++) {
        struct position to = {from.board, parent, (uint8_t)move, (uint8_t)(from.depth + 1), 0};
        if (ps_b4_swipe(&to.board, motion, move) && !visit(visited, &to))
            return false;
    }
    return true;
}

static enum ps_b4_status search_by_depth(struct visited *visited,
                                         const struct ps_b4_options *options,
                                         struct ps_b4_solution *solution) {
    for (uint32_t head = 0; head < visited->count; head++) {
        const struct position *from = &visited->position[head];
        if (told_to_stop(options->stop))
            return PS_B4_STOPPED;
        if (visited->count > options->max_states || from->depth > PS_B4_MAX_LENGTH)
            return PS_B4_OK;
        if (ps_b4_is_cleared(&from->board)) {
            trace(visited, from, solution);
            return PS_B4_OK;
        }
        if (!visit_children(visited, options->motion, head))
            return PS_B4_NO_MEMORY;
    }
    solution->outcome = PS_B4_UNSOLVABLE;
    return PS_B4_OK;
}

static enum ps_b4_status search_by_chips(struct visited *visited,
                                         const struct ps_b4_options *options,
                                         struct ps_b4_solution *solution) {
    enum { CELLS = PS_B4_MAX_SIZE * PS_B4_MAX_SIZE };
    uint32_t head[CELLS + 1] = {0}; /* before it, all with so many chips have been expanded */
    for (int chips = 0; chips <= CELLS;) {
        if (head[chips] == visited->count) {
            chips++;
            continue;
        }
        if (visited->position[head[chips]++].chips != chips)
            continue;
        if (told_to_stop(options->stop))
            return PS_B4_STOPPED;
        if (chips == 0)
            solution->outcome = PS_B4_SOLVED;
        if (chips == 0 || visited->count > options->max_states)
            return PS_B4_OK;
        if (!visit_children(visited, options->motion, head[chips] - 1))
            return PS_B4_NO_MEMORY;
        chips = 0;
    }
    solution->outcome = PS_B4_UNSOLVABLE;
    return PS_B4_OK;
}

static enum ps_b4_status search(__typeof__(search_by_depth) *method,
                                const struct ps_b4_options *options,
                                const struct ps_b4_board *board, struct ps_b4_solution *solution) {
    *solution = (struct ps_b4_solution){.outcome = PS_B4_UNKNOWN};
    struct visited visited = {0};
    enum ps_b4_status status = PS_B4_NO_MEMORY;
    if (visit(&visited, &(struct position){.board = *board}))
        status = method(&visited, options, solution);
    free(visited.position);
    free(visited.slot);
    return status;
}

enum ps_b4_status b4_solve_plainly(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board,
                                   struct ps_b4_solution *solution) {
    return search(search_by_depth, options, board, solution);
}

enum ps_b4_status b4_settle_plainly(const struct ps_b4_options *options,
                                    const struct ps_b4_board *board, enum ps_b4_outcome *outcome) {
    struct ps_b4_solution solution;
    enum ps_b4_status status = search(search_by_chips, options, board, &solution);
    *outcome = solution.outcome;
    return status;
}
