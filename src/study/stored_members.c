#include "study/stored_members.h"

#include "report/sections/members.h"
#include "store/results/pairs.h"
#include "study/stored_results.h"

static bool read_pairs_of_size(struct store *store, const struct analysis *analysis, uint64_t size,
                               struct value_pairs *pairs, struct error *error) {
    const struct analysis first = {.experiment = analysis->experiment,
                                   .progress = analysis->progress,
                                   .measurement = analysis->experiment->measurement};
    struct result_set one[RESULT_SETS_OF_A_SIZE];
    struct result_set two[RESULT_SETS_OF_A_SIZE];
    size_t ones;
    size_t twos;
    if (!find_result_sets(store, &first, size, one, &ones, error) ||
        !find_result_sets(store, analysis, size, two, &twos, error))
        return false;
    /* The result set with rows, if there is one, comes first. */
    return ones == 0 || twos == 0 || store_read_pairs(store, one, two, pairs, error);
}

bool read_pairs(struct store *store, const struct analysis *analysis, struct value_pairs *pairs,
                struct error *error) {
    if (is_first_measure(analysis) || analysis->total == 0 ||
        analysis->experiment->measurement[0].measure->only_outcome)
        return true;
    if (analysis->exact)
        return read_pairs_of_size(store, analysis, CENSUS, pairs, error);
    for (size_t i = analysis_size_count(analysis); i-- > 0 && pairs->count == 0;)
        if (!read_pairs_of_size(store, analysis, analysis->progress->wanted.sizes[i], pairs, error))
            return false;
    return true;
}

static bool count_of_size(struct store *store, struct analysis *analysis, uint64_t size,
                          struct error *error) {
    struct result_set sets[RESULT_SETS_OF_A_SIZE];
    size_t count;
    bool ok = find_result_sets(store, analysis, size, sets, &count, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = store_count_members(store, &sets[i], &analysis->stored, error);
    return ok;
}

bool count_stored_members(struct store *store, struct analysis *analysis, struct error *error) {
    if (!is_first_measure(analysis) || !analysis->experiment->population.game->lists_samples)
        return true;
    if (analysis->exact)
        return count_of_size(store, analysis, CENSUS, error);
    bool ok = true;
    for (size_t i = 0; ok && i < analysis_size_count(analysis); i++)
        ok = count_of_size(store, analysis, analysis->progress->wanted.sizes[i], error);
    return ok;
}

static bool add_member(void *table, const struct measured_member *member, struct error *error) {
    return member_table_add(table, member, error);
}

static bool add_members_of_size(struct store *store, const struct analysis *analysis, uint64_t size,
                                int64_t outcome, struct member_table *table, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    size_t measures = experiment->measurement_count;
    struct result_set of_measure[RESULT_SETS_OF_A_SIZE][MEASURE_LIMIT];
    size_t count = 0;
    for (size_t m = 0; m < measures; m++) {
        const struct analysis other = {.experiment = experiment,
                                       .progress = analysis->progress,
                                       .measurement = &experiment->measurement[m]};
        struct result_set sets[RESULT_SETS_OF_A_SIZE];
        if (!find_result_sets(store, &other, size, sets, &count, error))
            return false;
        for (size_t i = 0; i < count; i++)
            of_measure[i][m] = sets[i];
    }
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = store_each_member(store, of_measure[i], measures, outcome, add_member, table, error);
    return ok;
}

static bool add_members(struct store *store, const struct analysis *analysis, int64_t outcome,
                        struct member_table *table, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    bool is_list = experiment->population.list != NULL;
    if (experiment_listed(experiment, CENSUS) > 0 || (analysis->exact && !is_list))
        return add_members_of_size(store, analysis, CENSUS, outcome, table, error);
    /* A draw does not say which entry of a list it was, and the names go by entry. */
    bool ok = true;
    for (size_t i = 0; ok && !is_list && i < analysis_size_count(analysis); i++)
        ok = add_members_of_size(store, analysis, analysis->progress->wanted.sizes[i], outcome,
                                 table, error);
    return ok;
}

/* The table has the unsolvable members and then the unknown ones. Only a list has the rest too. */
bool report_members(struct store *store, const struct analysis *analysis, struct report *report,
                    struct error *error) {
    const struct population *population = &analysis->experiment->population;
    if (!population->list && !population->game->tabulates_failures)
        return true;
    struct member_table *table = report_start_members(report, analysis);
    bool ok = add_members(store, analysis, VALUE_NONE, table, error) &&
              add_members(store, analysis, VALUE_UNKNOWN, table, error) &&
              (!population->list || add_members(store, analysis, 0, table, error)) &&
              member_table_finish(table, error);
    member_table_free(table);
    return ok;
}

static bool match_size(struct store *store, const struct analysis *one, const struct analysis *two,
                       uint64_t size, struct value_pairs *pairs, bool *same, struct error *error) {
    /* Rare rows alone would bias a difference. */
    if (extent_listed(&one->progress->wanted, size) == 0 ||
        extent_listed(&two->progress->wanted, size) == 0)
        return true;
    struct result_set first[RESULT_SETS_OF_A_SIZE];
    struct result_set second[RESULT_SETS_OF_A_SIZE];
    size_t count;
    /* The result set with a row for every member comes first. */
    return find_result_sets(store, one, size, first, &count, error) &&
           find_result_sets(store, two, size, second, &count, error) &&
           store_match_members(store, first, second, pairs, same, error);
}

bool read_common_members(struct store *store, const struct analysis *one,
                         const struct analysis *two, struct value_pairs *pairs,
                         struct error *error) {
    bool same = one->exact == two->exact &&
                one->experiment->population.members == two->experiment->population.members;
    bool ok = !same || !one->exact || match_size(store, one, two, CENSUS, pairs, &same, error);
    for (size_t i = 0; ok && same && !one->exact && i < analysis_size_count(one); i++)
        for (size_t k = 0; ok && k < analysis_size_count(two); k++) {
            uint64_t size = one->progress->wanted.sizes[i];
            if (size == two->progress->wanted.sizes[k])
                ok = match_size(store, one, two, size, pairs, &same, error);
        }
    if (!ok || !same) {
        free(pairs->pair);
        *pairs = (struct value_pairs){0};
    }
    return ok;
}
