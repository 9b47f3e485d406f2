/* Cutting a config into pieces, and dealing them to shards. */
#include <stdlib.h>
#include <string.h>

#include "config/config.h"
#include "engine/work_plan.h"
#include "unit.h"

static const char study[] = "experiments:\n"
                            "  digits: {game: diffy, sample: {sizes: [10, 1e8], replicates: 7}}\n"
                            "  again: {game: diffy, sample: {sizes: [10], replicates: 11}}\n"
                            "  hasty: {game: b4, deals: 1-1000, max_states: 100}\n"
                            "  patient: {game: b4, deals: 1-1000, max_states: 5000}\n";

enum { EXPERIMENTS = 4, JOBS = 4, MOST_PIECES = 128, MOST_SHARDS = 200 };

static int load(void **state) {
    struct config *config = *state = calloc(1, sizeof *config);
    struct error error;
    return config && config_parse(config, "study.yaml", study, strlen(study), &error) ? 0 : -1;
}

static int unload(void **state) {
    config_free(*state);
    free(*state);
    return 0;
}

static struct work_plan plan_adding(const struct config *config, struct shard shard,
                                    uint64_t added) {
    struct work_plan plan;
    struct error error;
    struct extent extents[EXPERIMENTS];
    for (size_t i = 0; i < EXPERIMENTS; i++) {
        extents[i] = extent_as_written(&config->experiments[i]);
        extents[i].replicates += added;
    }
    const struct work_request request = {extents, EXPERIMENTS, shard, SELECT_MISSING};
    assert_true(work_plan_make(&plan, NULL, &request, &error));
    assert_int_equal(plan.job_count, JOBS);
    return plan;
}

static struct work_plan plan_of(const struct config *config, struct shard shard) {
    return plan_adding(config, shard, 0);
}

static void experiments_share_their_result_sets(void **state) {
    struct work_plan plan = plan_of(*state, WHOLE);
    assert_string_equal(plan.jobs[0].experiment->name, "patient");
    assert_int_equal(plan.jobs[1].set.size, CENSUS);
    assert_int_equal(plan.jobs[2].replicates, 11);
    assert_int_equal(plan.jobs[3].replicates, 7);
    work_plan_free(&plan);
}

static void parts_cover_every_step_once(void **state) {
    struct work_plan plan = plan_of(*state, WHOLE);
    for (const struct job *job = plan.jobs; job < plan.jobs + JOBS; job++) {
        uint64_t next = 0;
        for (uint64_t part = 0; part < job->set.parts; part++) {
            struct task task = job_task(job, 1, part);
            assert_int_equal(task.first, next);
            assert_true(task.count > 0);
            next += task.count;
        }
        assert_int_equal(next, job->set.steps);
    }
    work_plan_free(&plan);
}

/* Notes the shard as the owner of its pieces, which must have none yet. */
static uint64_t claim(const struct config *config, struct shard shard, uint64_t added,
                      uint64_t owner[JOBS][MOST_PIECES]) {
    struct work_plan plan = plan_adding(config, shard, added);
    for (size_t i = 0; i < JOBS; i++)
        for (uint64_t piece = 0; piece < plan.jobs[i].pieces; piece++) {
            const struct result_set *set = &plan.jobs[i].set;
            uint64_t replicate;
            uint64_t part;
            job_piece(&plan.jobs[i], piece, &replicate, &part);
            uint64_t row = replicate - set->first;
            assert_true(row < plan.jobs[i].replicates && row * set->parts + part < MOST_PIECES);
            assert_int_equal(owner[i][row * set->parts + part], 0);
            owner[i][row * set->parts + part] = shard.index;
        }
    uint64_t pieces = (uint64_t)work_plan_selected(&plan);
    work_plan_free(&plan);
    return pieces;
}

static void shards_split_the_work_and_can_be_named(void **state) {
    struct work_plan whole = plan_of(*state, WHOLE);
    for (uint64_t count = 1; count <= MOST_SHARDS; count++) {
        uint64_t owner[JOBS][MOST_PIECES] = {0};
        bool has_work[MOST_SHARDS] = {0};
        work_plan_owners(&whole, count, has_work);
        uint64_t total = 0;
        for (uint64_t index = 1; index <= count; index++) {
            uint64_t pieces = claim(*state, (struct shard){index, count}, 0, owner);
            assert_int_equal(has_work[index - 1], pieces > 0);
            assert_true(pieces <= work_plan_pieces(&whole) / count + JOBS);
            total += pieces;
        }
        assert_true(total == work_plan_pieces(&whole));
    }
    work_plan_free(&whole);
}

static void added_replicates_move_no_piece(void **state) {
    struct config *config = *state;
    uint64_t owner[2][JOBS][MOST_PIECES] = {0};
    for (uint64_t added = 0; added < 2; added++) {

        for (uint64_t index = 1; index <= 5; index++)
            claim(config, (struct shard){index, 5}, added, owner[added]);
    }
    for (size_t i = 0; i < JOBS; i++)
        for (size_t piece = 0; piece < MOST_PIECES; piece++)
            assert_true(owner[0][i][piece] == 0 || owner[0][i][piece] == owner[1][i][piece]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(experiments_share_their_result_sets, load, unload),
        cmocka_unit_test_setup_teardown(parts_cover_every_step_once, load, unload),
        cmocka_unit_test_setup_teardown(shards_split_the_work_and_can_be_named, load, unload),
        cmocka_unit_test_setup_teardown(added_replicates_move_no_piece, load, unload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
