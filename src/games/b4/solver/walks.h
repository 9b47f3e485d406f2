/* Blind walks, which show cheaply that most boards can be solved under the slide motion.
 *
 * A walk is a fixed list of moves, the same for every board. So a whole crowd of boards can take it
 * at once, with no table and no branch. Those that it does not clear start again on the next walk.
 * A walk that fails proves nothing: the boards that are left need a search. */
#ifndef GAMES_B4_SOLVER_WALKS_H
#define GAMES_B4_SOLVER_WALKS_H

#include "games/b4/solver/positions.h"
#include "games/b4/solver/solver.h"
#include "random/stream.h"

enum {
    CROWD_LIMIT = 16384,
    CROWD_FEW = 8,    /* to search so many costs less than another walk */
    WALK_LIMIT = 128, /* moves */
};

/* Boards of one size, as bit planes in which a cell is bit 8 * row + column. */
struct b4_crowd {
    int size;
    size_t count;
    uint64_t plane[PLANE_COUNT][CROWD_LIMIT];
    uint16_t place[CROWD_LIMIT]; /* the caller's own number for each */
};

struct b4_blind_walk {
    int length;
    uint8_t move[WALK_LIMIT];
};

/* The board must have the crowd's size. */
void b4_crowd_add(struct b4_crowd *crowd, const struct ps_b4_board *board, uint16_t place);

/* Fills the crowd with draws from the full boards with both freedoms and an even mix, at places 0
 * to count - 1. Its plain twin is b4_draw. */
void b4_crowd_draw(struct b4_crowd *crowd, const struct stream *stream, uint64_t first,
                   size_t count);

/* Takes out boards that a walk clears, for as long as that pays, and keeps the rest in order. Each
 * that goes has had its walk replayed by other code. */
enum ps_b4_status b4_crowd_thin(struct b4_crowd *crowd);

/* Takes one board along every walk by the plain rules. If one clears it, it is solved. */
void b4_walk_plainly(const struct ps_b4_board *board, struct b4_answer *answer);

#endif
