#include "games/b4/scratch.h"

#include <stdlib.h>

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
