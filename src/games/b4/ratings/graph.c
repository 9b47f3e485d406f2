#include "games/b4/ratings/graph.h"

#include <stdlib.h>

#include "base/stop.h"
#include "base/text.h"
#include "games/b4/ratings/planes.h"
#include "games/b4/ratings/set.h"

struct position {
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
struct graph {
    struct b4_set set;
    struct b4_room room;
    uint64_t cap;
    const atomic_bool *stop;
    enum ps_b4_status status; /* why a function returned false; PS_B4_OK for the cap */
};

static struct position *position_at(const struct graph *graph, uint32_t number) {
    return (struct position *)graph->set.items + number;
}

static int chips_at(const struct graph *graph, uint32_t number) {
    return __builtin_popcountll(position_at(graph, number)->planes.chips);
}

/* Sets the status, and returns false. */
static bool fail(struct graph *graph, enum ps_b4_status status) {
    graph->status = status;
    return false;
}

/* Adds the position unless it is there. This and the next may move all positions in memory. */
static bool visit(struct graph *graph, struct b4_planes planes, uint32_t *number) {
    struct b4_set *set = &graph->set;
    if (told_to_stop(graph->stop))
        return fail(graph, PS_B4_STOPPED);
    if (set->count == set->room && !b4_set_grow(set))
        return fail(graph, PS_B4_NO_MEMORY);
    uint32_t *slot = b4_set_slot(set, sizeof(struct position), &planes, sizeof planes,
                                 b4_hash(&planes, sizeof planes));
    if (!*slot) {
        if (set->count == graph->cap)
            return false;
        *position_at(graph, set->count) = (struct position){.planes = planes, .paths = 0};
        *slot = ++set->count;
    }
    *number = *slot - 1;
    return true;
}

/* Free graph->set after a failure too. */
static bool start(struct graph *graph, const struct ps_b4_options *options,
                  const struct ps_b4_board *board, bool plain) {
    *graph = (struct graph){
        .set = {.item_size = sizeof(struct position), .key_size = sizeof(struct b4_planes)},
        .room = {board->size, options->motion, plain},
        .cap = options->max_states,
        .stop = options->stop};
    return b4_set_clear(&graph->set) ? visit(graph, b4_planes_of(board), &(uint32_t){0})
                                     : fail(graph, PS_B4_NO_MEMORY);
}

/* Fills in a position's children. */
static bool expand(struct graph *graph, uint32_t number) {
    const struct b4_planes before = position_at(graph, number)->planes;
    struct b4_planes after[PS_B4_MOVE_COUNT];
    for (enum ps_b4_move move = 0; move < PS_B4_MOVE_COUNT; move++) {
        after[move] = b4_planes_swipe(before, &graph->room, move);
        uint32_t hash = b4_hash(&after[move], sizeof after[move]);
        __builtin_prefetch(&graph->set.slots[hash & (2 * graph->set.room - 1)]);
    }
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++) {
        uint32_t child = number;
        if (!b4_planes_equal(before, after[move]) && !visit(graph, after[move], &child))
            return false;
        position_at(graph, number)->child[move] = child;
    }
    return true;
}

/* Solutions. Shortest solutions are counted by breadth-first search: a position has as many
 * shortest paths as its parents in the layer before have together. Positions that cannot finish in
 * time are left out. */

static const uint64_t TOO_MANY = INT64_MAX;

/* The next layer starts at position `next`. */
static bool pass_paths_on(struct graph *graph, uint32_t parent, uint32_t next, int moves_left) {
    const struct position from = *position_at(graph, parent);
    for (enum ps_b4_move move = 0; move < PS_B4_MOVE_COUNT; move++) {
        struct b4_planes after = b4_planes_swipe(from.planes, &graph->room, move);
        uint32_t child;
        if (b4_planes_equal(from.planes, after) ||
            b4_planes_bound(after, &graph->room) >= moves_left)
            continue;
        if (!visit(graph, after, &child))
            return false;
        struct position *to = position_at(graph, child);
        if (child >= next)
            to->paths = MIN(to->paths + from.paths, TOO_MANY);
    }
    return true;
}

static bool count_solutions(struct graph *graph, int longest, int64_t *solutions) {
    position_at(graph, 0)->paths = 1;
    for (uint32_t layer = 0; layer < graph->set.count; longest--) {
        uint32_t next = graph->set.count;
        for (uint32_t at = layer; at < next; at++) {
            const struct position *position = position_at(graph, at);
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

/* Luck. A position's luck is the mean of its children's. Chips only leave, so positions are settled
 * by their number of chips, fewest first, each group by raising its values from 0 until they rest.
 */

enum { GROUPS = PS_B4_MAX_SIZE * PS_B4_MAX_SIZE + 1 };

static const double AT_REST = 1e-15;

/* Returns how far the value rose. */
static double raise_luck(const struct graph *graph, uint32_t number) {
    struct position *position = position_at(graph, number);
    double sum = 0;
    int moves = 0;
    for (int move = 0; move < PS_B4_MOVE_COUNT; move++)
        if (position->child[move] != number) {
            sum += position_at(graph, position->child[move])->luck;
            moves++;
        }
    double before = position->luck;
    position->luck = moves ? sum / moves : !position->planes.chips;
    return position->luck - before;
}

static bool settle(struct graph *graph, const uint32_t *group, uint32_t count) {
    for (bool rising = true; rising;) {
        if (told_to_stop(graph->stop))
            return fail(graph, PS_B4_STOPPED);
        rising = false;
        for (uint32_t i = 0; i < count; i++)
            rising |= raise_luck(graph, group[i]) > AT_REST;
    }
    return true;
}

static bool find_luck(struct graph *graph, double *luck) {
    uint32_t start[GROUPS + 1] = {0};
    for (uint32_t at = 0; at < graph->set.count; at++) {
        if (!expand(graph, at))
            return false;
        start[chips_at(graph, at)]++;
    }
    uint32_t *order = reallocarray(NULL, graph->set.count, sizeof *order);
    if (!order)
        return fail(graph, PS_B4_NO_MEMORY);
    /* Within a group the last found come first, as children tend to follow their parents. */
    for (int chips = 1; chips <= GROUPS; chips++)
        start[chips] += start[chips - 1];
    for (uint32_t at = 0; at < graph->set.count; at++)
        order[--start[chips_at(graph, at)]] = at;
    bool ok = true;
    for (int chips = 0; ok && chips < GROUPS; chips++)
        ok = settle(graph, order + start[chips], start[chips + 1] - start[chips]);
    free(order);
    *luck = position_at(graph, 0)->luck;
    return ok;
}

/* First trap. It goes through a board's positions breadth first, up to the first that is lost. Any
 * solution at all shows that one is not, so most of the graph is never seen. */

enum winnability { UNDECIDED, BEING_DECIDED, WON, LOST };

/* Numbers of positions. */
struct position_list {
    uint32_t *number;
    size_t count, capacity;
};

static bool append(struct graph *graph, struct position_list *list, uint32_t number) {
    if (list->count == list->capacity) {
        size_t capacity = MAX(2 * list->capacity, 256);
        uint32_t *grown = reallocarray(list->number, capacity, sizeof *grown);
        if (!grown)
            return fail(graph, PS_B4_NO_MEMORY);
        list->number = grown;
        list->capacity = capacity;
    }
    list->number[list->count++] = number;
    return true;
}

static bool expand_once(struct graph *graph, uint32_t number) {
    if (!position_at(graph, number)->expanded && !expand(graph, number))
        return false;
    position_at(graph, number)->expanded = true;
    return true;
}

static bool take_up(struct graph *graph, struct position_list *open, uint32_t number) {
    position_at(graph, number)->fate = BEING_DECIDED;
    return append(graph, open, number);
}

/* Marks a position WON or LOST. Positions with as many chips are searched breadth first, at the end
 * of `open`. One with fewer chips is decided by recursion, which is thus no deeper than the number
 * of chips. */
static bool decide(struct graph *graph, struct position_list *open, uint32_t number) {
    if (position_at(graph, number)->fate != UNDECIDED)
        return true;
    const size_t first = open->count;
    const int chips = chips_at(graph, number);
    bool won = chips == 0;
    if (!take_up(graph, open, number))
        return false;
    for (size_t i = first; !won && i < open->count; i++) {
        if (!expand_once(graph, open->number[i]))
            return false;
        for (int move = 0; !won && move < PS_B4_MOVE_COUNT; move++) {
            uint32_t child = position_at(graph, open->number[i])->child[move];
            if (position_at(graph, child)->fate == UNDECIDED &&
                !(chips_at(graph, child) < chips ? decide : take_up)(graph, open, child))
                return false;
            won = position_at(graph, child)->fate == WON;
        }
    }
    while (open->count > first)
        position_at(graph, open->number[--open->count])->fate = won ? UNDECIDED : LOST;
    position_at(graph, number)->fate = won ? WON : LOST;
    return true;
}

static bool enqueue(struct graph *graph, struct position_list *queue, uint32_t number) {
    if (position_at(graph, number)->queued)
        return true;
    position_at(graph, number)->queued = true;
    return append(graph, queue, number);
}

static bool search_for_trap(struct graph *graph, struct position_list *queue,
                            struct position_list *open, int64_t *moves) {
    if (!enqueue(graph, queue, 0))
        return false;
    for (size_t head = 0, depth = 0; head < queue->count; depth++)
        for (size_t end = queue->count; head < end; head++) {
            uint32_t number = queue->number[head];
            if (!decide(graph, open, number) || !expand_once(graph, number))
                return false;
            if (position_at(graph, number)->fate == LOST) {
                *moves = (int64_t)depth;
                return true;
            }
            for (int move = 0; move < PS_B4_MOVE_COUNT; move++)
                if (!enqueue(graph, queue, position_at(graph, number)->child[move]))
                    return false;
        }
    *moves = VALUE_NONE;
    return true;
}

static bool find_first_trap(struct graph *graph, int64_t *moves) {
    struct position_list queue = {0};
    struct position_list open = {0};
    bool ok = search_for_trap(graph, &queue, &open, moves);
    free(queue.number);
    free(open.number);
    return ok;
}

enum ps_b4_status b4_rate_by_positions(const struct ps_b4_options *options,
                                       const struct ps_b4_board *board, enum b4_rating rating,
                                       int longest, bool plain, int64_t *value) {
    struct graph graph;
    double luck;
    *value = VALUE_UNKNOWN;
    if (start(&graph, options, board, plain)) {
        if (rating == B4_SOLUTIONS)
            count_solutions(&graph, longest, value);
        else if (rating == B4_FIRST_TRAP)
            find_first_trap(&graph, value);
        else if (find_luck(&graph, &luck))
            *value = b4_millionths(luck);
    }
    b4_set_free(&graph.set);
    return graph.status;
}

/* Dead ends. The solver skips positions that cannot lie on a shortest solution, so its own count
 * would be too low. This search is breadth first, and skips none. */

/* Positions are numbered in the order found, so the first that leads to `position` lies on a
 * shortest way to it. */
static uint32_t step_back(const struct graph *graph, uint32_t position, char *letter) {
    for (uint32_t parent = 0;; parent++)
        for (enum ps_b4_move move = 0; move < PS_B4_MOVE_COUNT; move++)
            if (position_at(graph, parent)->child[move] == position) {
                *letter = PS_B4_MOVES[move];
                return parent;
            }
}

/* Like the solver, it gives up on a way of more than PS_B4_MAX_LENGTH moves. */
static void trace_closest(const struct graph *graph, const struct ps_b4_board *board,
                          struct b4_dead_end *end) {
    uint32_t closest = 0;
    for (uint32_t position = 1; position < graph->set.count; position++)
        if (chips_at(graph, position) < chips_at(graph, closest))
            closest = position;
    char way[sizeof end->moves] = "";
    size_t first = PS_B4_MAX_LENGTH;
    for (uint32_t position = closest; position > 0;) {
        if (first == 0)
            return;
        position = step_back(graph, position, &way[--first]);
    }
    *end = (struct b4_dead_end){
        .positions = graph->set.count, .closest = *board, .chips = chips_at(graph, closest)};
    memcpy(end->moves, way + first, sizeof way - first);
    ps_b4_replay(&end->closest, graph->room.motion, end->moves);
}

enum ps_b4_status b4_find_dead_end(const struct ps_b4_options *options,
                                   const struct ps_b4_board *board, struct b4_dead_end *end) {
    *end = (struct b4_dead_end){0};
    struct graph graph;
    bool whole = start(&graph, options, board, false);
    for (uint32_t position = 0; whole && position < graph.set.count; position++)
        whole = expand(&graph, position);
    if (whole)
        trace_closest(&graph, board, end);
    b4_set_free(&graph.set);
    return graph.status;
}

char *b4_dead_end_describe(const struct b4_dead_end *end, char text[B4_DEAD_END_TEXT]) {
    if (end->positions == 0)
        return string_format(text, B4_DEAD_END_TEXT,
                             "The search gave up before it had counted every position.");
    if (end->positions == 1)
        return string_format(text, B4_DEAD_END_TEXT, "No chip can move.");
    if (!*end->moves)
        return string_format(text, B4_DEAD_END_TEXT,
                             "%s positions can be reached, and no chip ever leaves.",
                             GROUPED(end->positions));
    return string_format(
        text, B4_DEAD_END_TEXT,
        "%s positions can be reached. The closest to an empty room has %d chip%s left, after %s.",
        GROUPED(end->positions), end->chips, PLURAL(end->chips), end->moves);
}
