#include "engine/merge.h"

#include <string.h>

#include "store/audit.h"
#include "store/catalogue/definitions.h"
#include "store/catalogue/runs.h"
#include "store/results/pieces.h"

struct merger {
    struct store *to, *from;
    struct source to_source, from_source; /* the same but for the id */
    struct piece own, incoming;
    const atomic_bool *stop;
    uint64_t added;
    bool has_runs;    /* `to` has been given the runs of `from` */
    uint64_t shelved; /* 1 + the replicate whose specimens went over last, or 0 */
};

static bool cells_equal(const struct cell *a, const struct cell *b) {
    if (a->type != b->type)
        return false;
    return a->type == CELL_TEXT ? strcmp(a->text, b->text) == 0 : a->integer == b->integer;
}

static bool rows_contradict(const struct row *a, const struct row *b) {
    if ((a->outcome == OUTCOME_UNKNOWN) != (b->outcome == OUTCOME_UNKNOWN))
        return false;
    for (int i = 0; i < COLUMN_LIMIT; i++)
        if (!cells_equal(&a->cell[i], &b->cell[i]))
            return true;
    return a->outcome != b->outcome || a->facet != b->facet;
}

static bool pieces_contradict(const struct merger *merger, char *where, size_t size) {
    const struct harvest *own = &merger->own.harvest;
    const struct harvest *incoming = &merger->incoming.harvest;
    size_t own_offset = 0;
    size_t incoming_offset = 0;
    for (size_t i = 0; i < own->rows.count; i++) {
        struct row a;
        struct row b;
        rows_next(&own->rows, &own_offset, &a);
        rows_next(&incoming->rows, &incoming_offset, &b);
        if (rows_contradict(&a, &b)) {
            merger->to_source.game->listing->name(&a, where, size);
            return true;
        }
    }
    return tally_contradicts(&incoming->tally, &own->tally, where, size);
}

/* A piece with unknowns gives way to one with fewer, or to one that tried harder. */
static bool improves_on(const struct piece *incoming, const struct piece *own) {
    ps_count unknown = tally_unknown(&incoming->harvest.tally);
    ps_count own_unknown = tally_unknown(&own->harvest.tally);
    return unknown < own_unknown || (unknown == own_unknown && incoming->cap > own->cap);
}

static bool bring_runs(struct merger *merger, struct error *error) {
    if (!merger->has_runs)
        merger->has_runs = store_copy_runs(merger->to, merger->from, error);
    return merger->has_runs;
}

static bool take_incoming(struct merger *merger, struct error *error) {
    struct piece *piece = &merger->incoming;
    /* Every piece comes with the specimens of its whole replicate, and once is enough. */
    if (merger->shelved == piece->replicate + 1)
        for (int kind = 0; kind < SPECIMEN_KINDS; kind++)
            piece->harvest.shelf[kind].count = 0;
    merger->shelved = piece->replicate + 1;
    merger->added++;
    return bring_runs(merger, error) &&
           store_map_run(merger->to, merger->from, &piece->run, error) &&
           store_put_piece(merger->to, &merger->to_source, piece, error);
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
    if (!store_get_piece(merger->from, &merger->from_source, &merger->incoming, &found, error))
        return false;
    if (!found)
        return true;
    if (!store_get_piece(merger->to, &merger->to_source, &merger->own, &found, error))
        return false;
    char name[256];
    char where[160];
    if (found && pieces_contradict(merger, where, sizeof where))
        return FAIL(error, STATUS_FAILED,
                    "conflict: %s gives a different answer than an earlier file for %s: %s",
                    store_path(merger->from),
                    source_describe(&merger->to_source, replicate, name, sizeof name), where);
    return (found && !improves_on(&merger->incoming, &merger->own)) || take_incoming(merger, error);
}

/* Makes from_source the current source on both sides. */
static bool enter_source(struct merger *merger, struct error *error) {
    const struct source *source = &merger->from_source;
    merger->to_source = *source;
    merger->shelved = 0;
    if (!store_add_source(merger->to, &merger->to_source, error))
        return false;
    if (merger->to_source.parts != source->parts || merger->to_source.steps != source->steps)
        return FAIL(error, STATUS_FAILED,
                    "%s cuts %s into other pieces than %s; run all shards with one release",
                    store_path(merger->from), source->population, store_path(merger->to));
    return true;
}

static bool merge_source(struct merger *merger, struct error *error) {
    return store_audit_source(merger->from, &merger->from_source, error) &&
           enter_source(merger, error) &&
           store_each_piece(merger->from, &merger->from_source, merge_piece, merger, error);
}

static bool merge_sources(struct merger *merger, struct error *error) {
    while (store_next_source(merger->from, &merger->from_source, error)) {
        if (merger->from_source.id == 0)
            return true;
        if (!merge_source(merger, error))
            break;
    }
    return false;
}

static bool merge_configs(struct store *to, struct store *from, struct error *error) {
    struct stored_config stored = {0};
    bool ok = store_next_config(from, &stored, error);
    while (ok && stored.id != 0)
        ok = store_adopt(to, &stored, error) && store_next_config(from, &stored, error);
    config_free(&stored.config);
    return ok;
}

static void merger_free(struct merger *merger) {
    harvest_free(&merger->own.harvest);
    harvest_free(&merger->incoming.harvest);
}

bool merge(struct store *to, struct store *from, const atomic_bool *stop, uint64_t *added,
           struct error *error) {
    struct merger merger = {.to = to, .from = from, .stop = stop};
    bool ok = bring_runs(&merger, error) && merge_sources(&merger, error) &&
              merge_configs(to, from, error);
    merger_free(&merger);
    *added += merger.added;
    return ok;
}

static bool merge_job(struct merger *merger, const struct job *job, struct error *error) {
    merger->from_source = job->source;
    if (!store_find_source(merger->from, &merger->from_source, error))
        return false;
    if (merger->from_source.id == 0)
        return true;
    bool ok = enter_source(merger, error);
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
