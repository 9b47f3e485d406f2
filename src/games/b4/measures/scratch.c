#include "games/b4/measures/scratch.h"

#include <stdlib.h>

#include "games/b4/rules/rules.h"

void *b4_tables_new(const struct population *population) {
    struct b4_tables *tables = NEW(struct b4_tables);
    tables->rules = b4_rules_of(population);
    tables->ratings = b4_rating_tables_new(population->members);
    if (tables->rules.first_deal)
        tables->memo = allocate(b4_distinct_deals(population), sizeof *tables->memo);
    return tables;
}

void b4_tables_free(void *tables) {
    struct b4_tables *own = tables;
    free(own->memo);
    b4_rating_tables_free(own->ratings);
    free(own);
}

void *b4_scratch_new(const struct population *population, void *tables) {
    struct b4_scratch *scratch = NEW(struct b4_scratch);
    const struct ps_b4_options options = {.motion = b4_rules_of(population).motion,
                                          .max_states = population->cap};
    *scratch =
        (struct b4_scratch){.tables = tables, .solver = must_have(ps_b4_solver_new(&options))};
    scratch->rater = b4_rater_new(&options, scratch->tables->ratings);
    return scratch;
}

void b4_scratch_free(void *scratch) {
    struct b4_scratch *own = scratch;
    ps_b4_solver_free(own->solver);
    b4_rater_free(own->rater);
    free(own->symmetries);
    free(own->crowd);
    free(own);
}

/* From the lowest bits up, a memo holds one more than the outcome, the length, and then two bits
 * for each move. So its low half is never 0, and that is written last. */
enum { OUTCOME_BITS = 2, LENGTH_BITS = 6, MOST_NOTED = (128 - OUTCOME_BITS - LENGTH_BITS) / 2 };
__extension__ typedef unsigned __int128 memo_bits;

bool b4_memo_recall(const struct b4_memo *memo, struct ps_b4_solution *solution) {
    memo_bits bits = atomic_load_explicit(&memo->half[0], memory_order_acquire);
    if (!bits)
        return false;
    bits |= (memo_bits)atomic_load_explicit(&memo->half[1], memory_order_relaxed) << 64;
    solution->outcome = (enum ps_b4_outcome)(bits % (1U << OUTCOME_BITS) - 1);
    bits >>= OUTCOME_BITS;
    solution->length = (int)(bits % (1U << LENGTH_BITS));
    bits >>= LENGTH_BITS;
    for (int i = 0; i < solution->length; i++, bits >>= 2)
        solution->moves[i] = PS_B4_MOVES[bits & 3];
    solution->moves[solution->length] = '\0';
    return true;
}

void b4_memo_note(struct b4_memo *memo, const struct ps_b4_solution *solution) {
    if (solution->length > MOST_NOTED)
        return;
    memo_bits bits = 0;
    for (int i = solution->length - 1; i >= 0; i--)
        bits = bits << 2 | b4_move_of(solution->moves[i]);
    bits = (bits << LENGTH_BITS | solution->length) << OUTCOME_BITS | (solution->outcome + 1);
    atomic_store_explicit(&memo->half[1], (uint64_t)(bits >> 64), memory_order_relaxed);
    atomic_store_explicit(&memo->half[0], (uint64_t)bits, memory_order_release);
}
