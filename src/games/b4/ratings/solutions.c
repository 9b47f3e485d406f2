/* Counts shortest solutions by breadth-first search: a position has as many shortest paths as its
 * parents in the layer before have together. Positions that cannot finish in time are left out. */
#include "base/util.h"
#include "games/b4/ratings/graph.h"
#include "model/histogram.h"

static const uint64_t TOO_MANY = INT64_MAX;

/* The next layer starts at position `next`. */
static bool pass_paths_on(struct b4_graph *graph, uint32_t parent, uint32_t next, int moves_left) {
    const struct b4_position from = *b4_position(graph, parent);
    for (enum ps_b4_move move = 0; move < PS_B4_MOVE_COUNT; move++) {
        struct b4_planes after = b4_planes_swipe(from.planes, &graph->room, move);
        uint32_t child;
        if (b4_planes_equal(from.planes, after) ||
            b4_planes_bound(after, &graph->room) >= moves_left)
            continue;
        if (!b4_graph_visit(graph, after, &child))
            return false;
        struct b4_position *to = b4_position(graph, child);
        if (child >= next)
            to->paths = MIN(to->paths + from.paths, TOO_MANY);
    }
    return true;
}

bool b4_count_solutions(struct b4_graph *graph, int longest, int64_t *solutions) {
    b4_position(graph, 0)->paths = 1;
    for (uint32_t layer = 0; layer < graph->set.count; longest--) {
        uint32_t next = graph->set.count;
        for (uint32_t at = layer; at < next; at++) {
            const struct b4_position *position = b4_position(graph, at);
            if (!position->planes.chips) {
                *solutions = position->paths < TOO_MANY ? (int64_t)position->paths : VALUE_UNKNOWN;
                return true;
            }
        }
        for (; layer < next; layer++)
            if (!pass_paths_on(graph, layer, next, longest))
                return false;
    }
    *solutions = 0;
    return true;
}
