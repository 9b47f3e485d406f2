/* Goes through a board's positions breadth first, up to the first that is lost. Any solution at all
 * shows that one is not, so most of the graph is never seen. */
#include <stdlib.h>

#include "base/util.h"
#include "games/b4/ratings/graph.h"
#include "model/histogram.h"

enum winnability { UNDECIDED, BEING_DECIDED, WON, LOST };

/* Numbers of positions. */
struct position_list {
    uint32_t *number;
    size_t count, capacity;
};

static bool append(struct b4_graph *graph, struct position_list *list, uint32_t number) {
    if (list->count == list->capacity) {
        size_t capacity = MAX(2 * list->capacity, 256);
        uint32_t *grown = reallocarray(list->number, capacity, sizeof *grown);
        if (!grown)
            return b4_graph_fail(graph, PS_B4_NO_MEMORY);
        list->number = grown;
        list->capacity = capacity;
    }
    list->number[list->count++] = number;
    return true;
}

static bool expand_once(struct b4_graph *graph, uint32_t number) {
    if (!b4_position(graph, number)->expanded && !b4_graph_expand(graph, number))
        return false;
    b4_position(graph, number)->expanded = true;
    return true;
}

static bool take_up(struct b4_graph *graph, struct position_list *open, uint32_t number) {
    b4_position(graph, number)->fate = BEING_DECIDED;
    return append(graph, open, number);
}

/* Makes a position WON or LOST. It spreads over those with as many chips, at the end of `open`, and
 * decides each that has fewer on the spot; so it goes no deeper than there are chips. */
static bool decide(struct b4_graph *graph, struct position_list *open, uint32_t number) {
    if (b4_position(graph, number)->fate != UNDECIDED)
        return true;
    const size_t first = open->count;
    const int chips = b4_chips_at(graph, number);
    bool won = chips == 0;
    if (!take_up(graph, open, number))
        return false;
    for (size_t i = first; !won && i < open->count; i++) {
        if (!expand_once(graph, open->number[i]))
            return false;
        for (int move = 0; !won && move < PS_B4_MOVE_COUNT; move++) {
            uint32_t child = b4_position(graph, open->number[i])->child[move];
            if (b4_position(graph, child)->fate == UNDECIDED &&
                !(b4_chips_at(graph, child) < chips ? decide : take_up)(graph, open, child))
                return false;
            won = b4_position(graph, child)->fate == WON;
        }
    }
    while (open->count > first)
        b4_position(graph, open->number[--open->count])->fate = won ? UNDECIDED : LOST;
    b4_position(graph, number)->fate = won ? WON : LOST;
    return true;
}

static bool enqueue(struct b4_graph *graph, struct position_list *queue, uint32_t number) {
    if (b4_position(graph, number)->queued)
        return true;
    b4_position(graph, number)->queued = true;
    return append(graph, queue, number);
}

static bool search(struct b4_graph *graph, struct position_list *queue, struct position_list *open,
                   int64_t *moves) {
    if (!enqueue(graph, queue, 0))
        return false;
    for (size_t head = 0, depth = 0; head < queue->count; depth++)
        for (size_t end = queue->count; head < end; head++) {
            uint32_t number = queue->number[head];
            if (!decide(graph, open, number) || !expand_once(graph, number))
                return false;
            if (b4_position(graph, number)->fate == LOST) {
                *moves = (int64_t)depth;
                return true;
            }
            for (int move = 0; move < PS_B4_MOVE_COUNT; move++)
                if (!enqueue(graph, queue, b4_position(graph, number)->child[move]))
                    return false;
        }
    *moves = VALUE_NONE;
    return true;
}

bool b4_find_first_trap(struct b4_graph *graph, int64_t *moves) {
    struct position_list queue = {0};
    struct position_list open = {0};
    bool ok = search(graph, &queue, &open, moves);
    free(queue.number);
    free(open.number);
    return ok;
}
