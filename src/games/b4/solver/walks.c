#include "games/b4/solver/walks.h"

#include <limits.h>

#include "base/util.h"
#include "games/b4/rules/rules.h"
#include "games/b4/solver/kernels.h"
#include "random/philox.h"

/* Under a low cap the walks decide which boards stay unknown, so stored results depend on them. */
enum { WALK_COUNT = 64 };

/* Going round the walls clears a quarter of full boards, and random moves far fewer. So the first
 * walks are the eight ways of going round. A later one turns back or crosses over now and then, and
 * is longer, as the boards that are left are harder. */
static void make_walk(int size, int number, struct b4_blind_walk *walk) {
    static const uint8_t round[] = {PS_B4_LEFT, PS_B4_UP, PS_B4_RIGHT, PS_B4_DOWN};
    uint32_t state = (uint32_t)number * 2654435761U;
    unsigned wall = number;
    unsigned turn = number & 4 ? 3 : 1;
    walk->length = 4 * size + 2 + number;
    for (int i = 0; i < walk->length; i++) {
        walk->move[i] = round[wall % 4];
        state = state * 1664525U + 1013904223U;
        unsigned chance = number < 8 ? UINT_MAX : state >> 28;
        turn ^= chance == 0 ? 2 : 0;
        wall += chance == 1 ? 2 : turn;
    }
}

void b4_crowd_add(struct b4_crowd *crowd, const struct ps_b4_board *board, uint16_t place) {
    uint64_t planes[PLANE_COUNT];
    board_to_planes(board, PS_B4_MAX_SIZE, planes);
    for (int i = 0; i < PLANE_COUNT; i++)
        crowd->plane[i][crowd->count] = planes[i];
    crowd->place[crowd->count++] = place;
}

void b4_crowd_draw(struct b4_crowd *crowd, const struct stream *stream, uint64_t first,
                   size_t count) {
    enum { PORTION = 1536 }; /* a multiple of what each vector path draws at once */
    const struct philox philox = philox_for(stream->seed, stream->size, stream->replicate);
    const enum simd simd = simd_choose();
    for (crowd->count = 0; crowd->count < count;) {
        uint64_t bits[2 * PORTION];
        size_t portion = MIN(count - crowd->count, PORTION);
        philox_words(&philox, dice_for(UINT64_MAX), simd, 2 * (first + crowd->count), 2 * portion,
                     bits);
        CHOOSE_KERNEL(b4_draw_crowd, simd)(crowd, bits, portion);
    }
}

enum ps_b4_status b4_crowd_thin(struct b4_crowd *crowd) {
    b4_walk_kernel *walk_crowd = CHOOSE_KERNEL(b4_walk_crowd, simd_choose());
    for (int number = 0; number < WALK_COUNT && crowd->count > CROWD_FEW; number++) {
        struct b4_blind_walk walk;
        make_walk(crowd->size, number, &walk);
        if (!walk_crowd(crowd, &walk))
            return PS_B4_DEFECT;
    }
    return PS_B4_OK;
}

void b4_walk_plainly(const struct ps_b4_board *board, struct b4_answer *answer) {
    for (int number = 0; number < WALK_COUNT; number++) {
        struct b4_blind_walk walk;
        make_walk(board->size, number, &walk);
        struct ps_b4_board walker = *board;
        int made = 0;
        for (int i = 0; i < walk.length; i++)
            if (ps_b4_swipe(&walker, PS_B4_SLIDE, walk.move[i]))
                answer->moves[made++] = PS_B4_MOVES[walk.move[i]];
        bool cleared = ps_b4_is_cleared(&walker);
        answer->moves[cleared ? made : 0] = '\0';
        if (cleared) {
            answer->outcome = PS_B4_SOLVED;
            return;
        }
    }
}
