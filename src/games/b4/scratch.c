#include "games/b4/scratch.h"

#include <stdlib.h>

void *b4_tables_new(const struct population *population) {
    struct b4_tables *tables = malloc(sizeof *tables);
    if (!tables)
        return NULL;
    *tables = (struct b4_tables){.rules = b4_rules_of(population)};
    if (!tables->rules.first_deal)
        return tables;
    tables->memo = calloc(b4_distinct_deals(population), sizeof *tables->memo);
    if (tables->memo)
        return tables;
    free(tables);
    return NULL;
}

void b4_tables_free(void *tables) {
    free(((struct b4_tables *)tables)->memo);
    free(tables);
}

void *b4_scratch_new(const struct population *population, void *tables) {
    struct b4_scratch *scratch = malloc(sizeof *scratch);
    if (!scratch)
        return NULL;
    const struct ps_b4_options options = {.motion = b4_rules_of(population).motion,
                                          .max_states = population->cap};
    *scratch = (struct b4_scratch){.tables = tables, .solver = ps_b4_solver_new(&options)};
    if (scratch->solver)
        return scratch;
    free(scratch);
    return NULL;
}

void b4_scratch_free(void *scratch) {
    struct b4_scratch *own = scratch;
    ps_b4_solver_free(own->solver);
    free(own->symmetries);
    free(own);
}
