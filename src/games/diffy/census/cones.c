/* The walk starts with one cone for each way to rank four entries, and plays all of a cone's edges
 * together. When two edges u and v disagree on the side of a neighbour, it splits the cone at u + v
 * into the sums with more u than v, those with more v than u, and those with as many of each.
 * Splitting so never skips a whole-number Diffy, and it runs like Euclid's algorithm until the
 * edges agree. Only cones near the Tribonacci numbers last, so each turn adds few. */
#include "games/diffy/census/cones.h"

struct cone_walk {
    uint64_t span;
    cone_visitor *visit;
    void *context;
};

/* A cone in play; cone.length counts the turns so far. */
struct play {
    struct cone cone;
    ps_diffy now[CONE_EDGES]; /* the edges after those turns */
};

ps_diffy cone_tip(const struct cone *cone) {
    ps_diffy tip = {{0}};
    for (int e = 0; e < cone->edges; e++)
        tip = diffy_sum(tip, cone->edge[e]);
    return tip;
}

static bool fits(const struct cone *cone, uint64_t span) {
    for (int e = 0; e < cone->edges; e++) {
        if (cone->height[e] > span)
            return false;
        span -= cone->height[e];
    }
    return true;
}

static bool has_ended(const struct play *play) {
    for (int e = 0; e < play->cone.edges; e++)
        if (!ps_diffy_is_zero(play->now[e]))
            return false;
    return true;
}

/* Finds the edges that rise and fall most from some entry to the next. False if all agree. */
static bool find_disagreement(const struct play *play, int *riser, int *faller) {
    for (int i = 0; i < 4; i++) {
        int64_t rise = 0;
        int64_t fall = 0;
        for (int e = 0; e < play->cone.edges; e++) {
            const uint64_t *entry = play->now[e].entry;
            int64_t change = (int64_t)entry[(i + 1) % 4] - (int64_t)entry[i];
            if (change > rise) {
                rise = change;
                *riser = e;
            } else if (change < fall) {
                fall = change;
                *faller = e;
            }
        }
        if (rise > 0 && fall < 0)
            return true;
    }
    return false;
}

static struct play with_edge_added(struct play play, int to, int from) {
    play.cone.edge[to] = diffy_sum(play.cone.edge[to], play.cone.edge[from]);
    play.now[to] = diffy_sum(play.now[to], play.now[from]);
    play.cone.height[to] += play.cone.height[from];
    return play;
}

static struct play without_edge(struct play play, int edge) {
    int last = --play.cone.edges;
    play.cone.edge[edge] = play.cone.edge[last];
    play.cone.height[edge] = play.cone.height[last];
    play.now[edge] = play.now[last];
    return play;
}

static bool play_out(const struct cone_walk *walk, struct play play) {
    if (!fits(&play.cone, walk->span))
        return true;
    for (; !has_ended(&play); play.cone.length++) {
        int u = 0;
        int v = 0;
        if (find_disagreement(&play, &u, &v))
            return play_out(walk, without_edge(with_edge_added(play, u, v), v)) &&
                   play_out(walk, with_edge_added(play, u, v)) &&
                   play_out(walk, with_edge_added(play, v, u));
        for (int e = 0; e < play.cone.edges; e++)
            play.now[e] = ps_diffy_next(play.now[e]);
    }
    return walk->visit(&play.cone, walk->context);
}

/* A ranking gives each entry its place among the distinct values: (7, 2, 7, 9) has (1, 0, 1, 2).
 * Reads one from the base-4 digits of `code`. False if it skips a place or has only one. */
static bool ranking_from(unsigned code, ps_diffy *ranking) {
    unsigned places = 0;
    for (int i = 0; i < 4; i++) {
        ranking->entry[i] = code >> 2 * i & 3;
        places |= 1U << ranking->entry[i];
    }
    return places > 1 && (places & (places + 1)) == 0;
}

/* The Diffys of one ranking: edge e widens the gap above place e. */
static struct play play_for(ps_diffy ranking, unsigned copies) {
    struct play play = {.cone = {.edges = (int)diffy_largest(ranking), .copies = copies}};
    for (int e = 0; e < play.cone.edges; e++) {
        for (int i = 0; i < 4; i++)
            play.cone.edge[e].entry[i] = ranking.entry[i] > (uint64_t)e;
        play.cone.height[e] = 1;
        play.now[e] = play.cone.edge[e];
    }
    return play;
}

bool cones_walk(uint64_t span, cone_visitor *visit, void *context) {
    enum { CODES = 4 * 4 * 4 * 4 };
    unsigned copies[CODES] = {0};
    ps_diffy ranking;
    for (unsigned code = 0; code < CODES; code++)
        if (ranking_from(code, &ranking)) {
            ps_diffy first = diffy_canonical(ranking);
            copies[first.entry[0] | first.entry[1] << 2 | first.entry[2] << 4 |
                   first.entry[3] << 6]++;
        }
    const struct cone_walk walk = {span, visit, context};
    for (unsigned code = 0; code < CODES; code++)
        if (copies[code] > 0 && ranking_from(code, &ranking) &&
            !play_out(&walk, play_for(ranking, copies[code])))
            return false;
    return true;
}
