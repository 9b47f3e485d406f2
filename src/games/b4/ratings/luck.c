/* A position's luck is the mean of its children's. Chips only leave, so positions are settled by
 * their number of chips, fewest first, each group by raising its values from 0 until they rest. */
#include <stdlib.h>

#include "base/stop.h"
#include "games/b4/ratings/graph.h"

enum { GROUPS = PS_B4_MAX_SIZE * PS_B4_MAX_SIZE + 1 };

static const double AT_REST = 1e-15;

/* Returns how far the value rose. */
static double raise_luck(const struct b4_graph *graph, uint32_t number) {
    struct b4_position *position = b4_position(graph, number);
    double sum = 0;
    int moves = 0;
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++)
        if (position->child[move] != number) {
            sum += b4_position(graph, position->child[move])->luck;
            moves++;
        }
    double before = position->luck;
    position->luck = moves ? sum / moves : !position->planes.chips;
    return position->luck - before;
}

static bool settle(struct b4_graph *graph, const uint32_t *group, uint32_t count) {
    for (bool rising = true; rising;) {
        if (told_to_stop(graph->stop))
            return b4_graph_fail(graph, PS_B4_STOPPED);
        rising = false;
        for (uint32_t i = 0; i < count; i++)
            rising |= raise_luck(graph, group[i]) > AT_REST;
    }
    return true;
}

bool b4_find_luck(struct b4_graph *graph, double *luck) {
    uint32_t start[GROUPS + 1] = {0};
    for (uint32_t at = 0; at < graph->set.count; at++) {
        if (!b4_graph_expand(graph, at))
            return false;
        start[b4_chips_at(graph, at)]++;
    }
    uint32_t *order = reallocarray(NULL, graph->set.count, sizeof *order);
    if (!order)
        return b4_graph_fail(graph, PS_B4_NO_MEMORY);
    /* Within a group the last found come first, as children tend to follow their parents. */
    for (int chips = 1; chips <= GROUPS; chips++)
        start[chips] += start[chips - 1];
    for (uint32_t at = 0; at < graph->set.count; at++)
        order[--start[b4_chips_at(graph, at)]] = at;
    bool ok = true;
    for (int chips = 0; ok && chips < GROUPS; chips++)
        ok = settle(graph, order + start[chips], start[chips + 1] - start[chips]);
    free(order);
    *luck = b4_position(graph, 0)->luck;
    return ok;
}
