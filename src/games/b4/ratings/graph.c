#include "games/b4/ratings/graph.h"

#include "base/stop.h"

bool b4_graph_open(struct b4_graph *graph, const struct ps_b4_options *options,
                   const struct ps_b4_board *board, bool plain) {
    *graph = (struct b4_graph){
        .set = {.item_size = sizeof(struct b4_position), .key_size = sizeof(struct b4_planes)},
        .room = {board->size, options->motion, plain},
        .cap = options->max_states,
        .stop = options->stop};
    uint32_t start;
    return b4_set_clear(&graph->set) ? b4_graph_visit(graph, b4_planes_of(board), &start)
                                     : b4_graph_fail(graph, PS_B4_NO_MEMORY);
}

void b4_graph_close(struct b4_graph *graph) {
    b4_set_free(&graph->set);
}

bool b4_graph_visit(struct b4_graph *graph, struct b4_planes planes, uint32_t *number) {
    struct b4_set *set = &graph->set;
    if (told_to_stop(graph->stop))
        return b4_graph_fail(graph, PS_B4_STOPPED);
    if (set->count == set->room && !b4_set_grow(set))
        return b4_graph_fail(graph, PS_B4_NO_MEMORY);
    uint32_t *slot = b4_set_slot(set, sizeof(struct b4_position), &planes, sizeof planes,
                                 b4_hash(&planes, sizeof planes));
    if (!*slot) {
        if (set->count == graph->cap)
            return false;
        *b4_position(graph, set->count) = (struct b4_position){.planes = planes, .paths = 0};
        *slot = ++set->count;
    }
    *number = *slot - 1;
    return true;
}

bool b4_graph_expand(struct b4_graph *graph, uint32_t number) {
    const struct b4_planes before = b4_position(graph, number)->planes;
    struct b4_planes after[PS_B4_MOVE_COUNT];
    for (enum ps_b4_move move = 0; move < PS_B4_MOVE_COUNT; move++) {
        after[move] = b4_planes_swipe(before, &graph->room, move);
        uint32_t hash = b4_hash(&after[move], sizeof after[move]);
        __builtin_prefetch(&graph->set.slots[hash & (2 * graph->set.room - 1)]);
    }
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        uint32_t child = number;
        if (!b4_planes_equal(before, after[move]) && !b4_graph_visit(graph, after[move], &child))
            return false;
        b4_position(graph, number)->child[move] = child;
    }
    return true;
}
