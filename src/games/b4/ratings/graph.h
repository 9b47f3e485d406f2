/* The positions that a board reaches, found as a search asks for them, and the three searches that
 * rate a board by them. They serve any size and motion. */
#ifndef GAMES_B4_RATINGS_GRAPH_H
#define GAMES_B4_RATINGS_GRAPH_H

#include "games/b4/ratings/planes.h"
#include "games/b4/ratings/set.h"

struct b4_position {
    struct b4_planes planes;
    uint32_t child[PS_B4_MOVE_COUNT]; /* itself where the swipe changes nothing */
    union {                           /* each search has its own, which starts as zero */
        uint64_t paths;
        double luck;
        struct {
            bool expanded, queued;
            uint8_t fate;
        };
    };
};

/* The board is position 0. */
struct b4_graph {
    struct b4_set set;
    struct b4_room room;
    uint64_t cap;
    const atomic_bool *stop;
    enum ps_b4_status status; /* why a function returned false; PS_B4_OK for the cap */
};

static inline struct b4_position *b4_position(const struct b4_graph *graph, uint32_t number) {
    return (struct b4_position *)graph->set.items + number;
}

static inline int b4_chips_at(const struct b4_graph *graph, uint32_t number) {
    return __builtin_popcountll(b4_position(graph, number)->planes.chips);
}

/* The graph is then to be closed, even after a failure. */
bool b4_graph_open(struct b4_graph *graph, const struct ps_b4_options *options,
                   const struct ps_b4_board *board, bool plain);
void b4_graph_close(struct b4_graph *graph);

/* Adds the position unless it is there. This and the next may move all positions in memory. */
bool b4_graph_visit(struct b4_graph *graph, struct b4_planes planes, uint32_t *number);

/* Fills in a position's children. */
bool b4_graph_expand(struct b4_graph *graph, uint32_t number);

/* Sets the status, and returns false. */
static inline bool b4_graph_fail(struct b4_graph *graph, enum ps_b4_status status) {
    graph->status = status;
    return false;
}

/* Each search takes a graph that was just opened. `longest` is the board's length, or more. */
bool b4_count_solutions(struct b4_graph *graph, int longest, int64_t *solutions);
bool b4_find_luck(struct b4_graph *graph, double *luck);
bool b4_find_first_trap(struct b4_graph *graph, int64_t *moves);

#endif
