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
