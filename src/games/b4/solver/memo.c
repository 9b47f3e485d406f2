#include "games/b4/solver/memo.h"

#include "games/b4/letters.h"

enum { BLANK, BEING_WRITTEN, WRITTEN };

bool b4_memo_recall(const struct b4_memo *memo, struct ps_b4_solution *solution) {
    if (atomic_load_explicit(&memo->state, memory_order_acquire) != WRITTEN)
        return false;
    solution->outcome = memo->outcome;
    solution->length = memo->length;
    for (int i = 0; i < memo->length; i++)
        solution->moves[i] = PS_B4_MOVES[memo->moves[i / 4] >> 2 * (i % 4) & 3];
    solution->moves[memo->length] = '\0';
    return true;
}

void b4_memo_note(struct b4_memo *memo, const struct ps_b4_solution *solution) {
    uint8_t expected = BLANK;
    if (solution->length > 4 * (int)sizeof memo->moves ||
        !atomic_compare_exchange_strong(&memo->state, &expected, BEING_WRITTEN))
        return;
    memo->outcome = (uint8_t)solution->outcome;
    memo->length = (uint8_t)solution->length;
    for (int i = 0; i < solution->length; i++)
        memo->moves[i / 4] |= (uint8_t)(b4_move_of(solution->moves[i]) << 2 * (i % 4));
    atomic_store_explicit(&memo->state, WRITTEN, memory_order_release);
}
