/* Breadth-first search over a list of positions with a hash index. Slow, and easy to believe. */
#include "games/b4/solver/solver.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

struct position {
    struct ps_b4_board board;
    uint32_t parent; /* the position that it was first reached from */
    uint8_t move;    /* by this move */
    uint8_t depth;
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
        visited->position[visited->count++] = *position;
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

static enum ps_b4_status search(struct visited *visited, const struct ps_b4_options *options,
                                struct ps_b4_solution *solution) {
    for (uint32_t head = 0; head < visited->count; head++) {
        const struct position from = visited->position[head];
        if (told_to_stop(options->stop))
            return PS_B4_STOPPED;
        if (visited->count > options->max_states || from.depth > PS_B4_MAX_LENGTH)
            return PS_B4_OK;
        if (ps_b4_is_cleared(&from.board)) {
            trace(visited, &from, solution);
            return PS_B4_OK;
        }
        for (enum ps_b4_move move = PS_B4_LEFT; move < PS_B4_MOVE_COUNT; move++) {
            struct position to = {from.board, head, (uint8_t)move, (uint8_t)(from.depth + 1)};
            if (ps_b4_swipe(&to.board, options->motion, move) && !visit(visited, &to))
                return PS_B4_NO_MEMORY;
        }
    }
    solution->outcome = PS_B4_UNSOLVABLE;
    return PS_B4_OK;
}

enum ps_b4_status b4_solve_plainly(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board,
                                   struct ps_b4_solution *solution) {
    *solution = (struct ps_b4_solution){.outcome = PS_B4_UNKNOWN};
    struct visited visited = {0};
    enum ps_b4_status status = PS_B4_NO_MEMORY;
    if (visit(&visited, &(struct position){.board = *board}))
        status = search(&visited, options, solution);
    free(visited.position);
    free(visited.slot);
    return status;
}
