#include "engine/merge.h"

#include <string.h>

#include "store/catalogue/audit.h"
#include "store/catalogue/runs.h"
#include "store/results/results.h"

struct merger {
    struct store *to, *from;
    struct result_set to_set, from_set; /* the same but for the id */
    struct piece own, incoming;
    const atomic_bool *stop;
    uint64_t added;
    bool has_runs;          /* `to` has been given the runs of `from` */
    uint64_t examples_sent; /* 1 + the replicate whose examples went over last, or 0 */
};

static bool rows_contradict(const struct row *a, const struct row *b) {
    if (!member_names_equal(&a->name, &b->name) || a->facet != b->facet)
        return true;
    if (a->value == VALUE_UNKNOWN || b->value == VALUE_UNKNOWN)
        return false;
    return a->value != b->value || strcmp(a->note, b->note) != 0;
}

/* Both have their rows in order, though not always for the same steps. */
static bool pieces_contradict(const struct merger *merger, char where[MEMBER_TEXT]) {
    const struct results *own = &merger->own.results;
    const struct results *incoming = &merger->incoming.results;
    size_t own_offset = 0;
    size_t incoming_offset = 0;
    size_t incoming_read = 0;
    struct row a;
    struct row b = {0};
    for (size_t i = 0; i < own->rows.count && incoming->rows.count > 0; i++) {
        rows_next(&own->rows, &own_offset, &a);
        for (; incoming_read < incoming->rows.count && (incoming_read == 0 || b.step < a.step);
             incoming_read++)
            rows_next(&incoming->rows, &incoming_offset, &b);
        if (a.step == b.step && rows_contradict(&a, &b)) {
            member_describe("member", &a.name, where);
            return true;
        }
    }
    return tally_contradicts(&incoming->tally, &own->tally, where, MEMBER_TEXT);
}

/* A piece with unknowns gives way to one with fewer, or to one that tried harder. Among
 * equals, the better one has what an earlier release left out: rare rows, or fractions. */
static bool improves_on(const struct piece *incoming, const struct piece *own) {
    ps_count unknown = tally_unknown(&incoming->results.tally);
    ps_count own_unknown = tally_unknown(&own->results.tally);
    if (unknown != own_unknown)
        return unknown < own_unknown;
    if (incoming->cap != own->cap)
        return incoming->cap > own->cap;
    if (incoming->results.rows.count != own->results.rows.count)
        return incoming->results.rows.count > own->results.rows.count;
    return tally_is_rounded(&own->results.tally) && !tally_is_rounded(&incoming->results.tally);
}

static bool bring_runs(struct merger *merger, struct error *error) {
    if (!merger->has_runs)
        merger->has_runs = store_copy_runs(merger->to, merger->from, error);
    return merger->has_runs;
}

static bool take_incoming(struct merger *merger, struct error *error) {
    struct piece *piece = &merger->incoming;
    /* Every piece comes with the examples of its whole replicate, and once is enough. */
    if (merger->examples_sent == piece->replicate + 1)
        piece->results.examples.kinds = 0;
    merger->examples_sent = piece->replicate + 1;
    merger->added++;
    return bring_runs(merger, error) &&
           store_map_run(merger->to, merger->from, &piece->run, error) &&
           store_put_piece(merger->to, &merger->to_set, piece, error);
}

static bool merge_piece(void *context, uint64_t replicate, uint64_t part, uint64_t cap,
                        struct error *error) {
    (void)cap;
    struct merger *merger = context;
    if (*merger->stop)
        return FAIL(error, STATUS_TRY_AGAIN, "stopped");
    merger->own.replicate = merger->incoming.replicate = replicate;
    merger->own.part = merger->incoming.part = part;
    bool found;
    if (!store_get_piece(merger->from, &merger->from_set, &merger->incoming, &found, error))
        return false;
    if (!found)
        return true;
    if (!store_get_piece(merger->to, &merger->to_set, &merger->own, &found, error))
        return false;
    char where[MEMBER_TEXT];
    if (found && pieces_contradict(merger, where))
        return FAIL(error, STATUS_FAILED,
                    "conflict: %s gives a different answer than an earlier file for %s: %s",
                    store_path(merger->from), RESULT_SET_NAME(&merger->to_set, replicate), where);
    return (found && !improves_on(&merger->incoming, &merger->own)) || take_incoming(merger, error);
}

/* Makes from_set the current result set on both sides. */
static bool enter_result_set(struct merger *merger, struct error *error) {
    const struct result_set *set = &merger->from_set;
    merger->to_set = *set;
    merger->examples_sent = 0;
    if (!store_add_result_set(merger->to, &merger->to_set, error))
        return false;
    if (merger->to_set.parts != set->parts || merger->to_set.steps != set->steps)
        return FAIL(error, STATUS_FAILED,
                    "%s cuts %s into other pieces of work than %s does; run all shards with the "
                    "same release of puzzlestat",
                    store_path(merger->from), set->key, store_path(merger->to));
    return store_copy_reuse_key(merger->to, &merger->to_set, merger->from, set, error);
}

static bool merge_result_set(struct merger *merger, struct error *error) {
    return store_audit_result_set(merger->from, &merger->from_set, error) &&
           enter_result_set(merger, error) &&
           store_each_piece(merger->from, &merger->from_set, merge_piece, merger, error);
}

static bool merge_result_sets(struct merger *merger, struct error *error) {
    while (store_next_result_set(merger->from, &merger->from_set, error)) {
        if (merger->from_set.id == 0)
            return true;
        if (!merge_result_set(merger, error))
            break;
    }
    return false;
}

static void merger_free(struct merger *merger) {
    results_free(&merger->own.results);
    results_free(&merger->incoming.results);
}

bool merge(struct store *to, struct store *from, const atomic_bool *stop, uint64_t *added,
           struct error *error) {
    struct merger merger = {.to = to, .from = from, .stop = stop};
    bool ok = bring_runs(&merger, error) && merge_result_sets(&merger, error);
    merger_free(&merger);
    *added += merger.added;
    return ok;
}

static bool merge_job(struct merger *merger, const struct job *job, struct error *error) {
    merger->from_set = job->set;
    if (!store_find_result_set(merger->from, &merger->from_set, error))
        return false;
    if (merger->from_set.id == 0)
        return true;
    bool ok = enter_result_set(merger, error);
    for (size_t i = 0; i < job->span_count; i++)
        for (uint64_t k = 0; ok && k < job->spans[i].count; k++) {
            uint64_t replicate;
            uint64_t part;
            job_piece(job, job->spans[i].first + k, &replicate, &part);
            ok = merge_piece(merger, replicate, part, 0, error);
        }
    return ok;
}

bool merge_planned(struct store *to, struct store *from, const struct work_plan *plan,
                   const atomic_bool *stop, struct error *error) {
    struct merger merger = {.to = to, .from = from, .stop = stop};
    bool ok = true;
    for (size_t i = 0; ok && i < plan->job_count; i++)
        ok = merge_job(&merger, &plan->jobs[i], error);
    merger_free(&merger);
    return ok;
}
