#include "games/b4/scratch.h"

#include <math.h>
#include <stdlib.h>

#include "games/b4/ratings/measures.h"

/* What a position takes in each search, with its share of the index at its emptiest. */
enum { NARROW_BYTES = 32, WIDE_BYTES = 44, RATING_BYTES = 72, PLAIN_BYTES = 96 };

void *b4_tables_new(const struct population *population) {
    struct b4_tables *tables = malloc(sizeof *tables);
    if (!tables)
        return NULL;
    *tables = (struct b4_tables){.rules = b4_rules_of(population)};
    bool dealt = tables->rules.first_deal != 0;
    if (dealt)
        tables->memo = calloc(b4_distinct_deals(population), sizeof *tables->memo);
    tables->ratings = b4_rating_tables_new(population->members);
    if (tables->ratings && (tables->memo || !dealt))
        return tables;
    b4_tables_free(tables);
    return NULL;
}

void b4_tables_free(void *tables) {
    struct b4_tables *own = tables;
    free(own->memo);
    b4_rating_tables_free(own->ratings);
    free(own);
}

void *b4_scratch_new(const struct population *population, void *tables) {
    struct b4_scratch *scratch = malloc(sizeof *scratch);
    if (!scratch)
        return NULL;
    const struct ps_b4_options options = {.motion = b4_rules_of(population).motion,
                                          .max_states = population->cap};
    *scratch = (struct b4_scratch){.tables = tables, .solver = ps_b4_solver_new(&options)};
    scratch->rater = b4_rater_new(&options, scratch->tables->ratings);
    if (scratch->solver && scratch->rater)
        return scratch;
    b4_scratch_free(scratch);
    return NULL;
}

void b4_scratch_free(void *scratch) {
    struct b4_scratch *own = scratch;
    ps_b4_solver_free(own->solver);
    b4_rater_free(own->rater);
    free(own->symmetries);
    free(own);
}

/* Each cell is empty or has one of four chips, so a small board cannot reach a high cap. */
static uint64_t most_positions(int size, uint64_t max_states) {
    return (uint64_t)fmin(pow(5, size * size), (double)max_states);
}

uint64_t b4_solving_bytes(int size, uint64_t max_states) {
    return most_positions(size, max_states) * (size <= 5 ? NARROW_BYTES : WIDE_BYTES);
}

/* A rater keeps its solver's memory while it searches. */
uint64_t b4_rating_bytes(int size, uint64_t max_states) {
    return b4_solving_bytes(size, max_states) + most_positions(size, max_states) * RATING_BYTES;
}

uint64_t b4_thread_bytes(const struct population *population, const struct measure *measure,
                         bool plain) {
    if (!measure->capped)
        return 0;
    int size = b4_rules_of(population).kind.size;
    bool rates = measure == &b4_rating_measures[B4_SOLUTIONS] ||
                 measure == &b4_rating_measures[B4_LUCK] ||
                 measure == &b4_rating_measures[B4_FIRST_TRAP];
    uint64_t plain_positions = most_positions(size, MAX(population->cap, PS_B4_DEFAULT_STATES));
    return (rates ? b4_rating_bytes : b4_solving_bytes)(size, population->cap) +
           (plain ? plain_positions * PLAIN_BYTES : 0);
}
