/* Pieces are dealt to shards in turn, like cards. Those of one result set cost about the same, so
 * the shares are even, and no shard needs to know what another has done. */
#include "engine/work_plan.h"

#include <assert.h>

#include "store/results/results.h"

/* Zero if two jobs play the same members, whatever their measures. */
static int compare_members(const struct job *a, const struct job *b) {
    int order = strcmp(a->experiment->population.key, b->experiment->population.key);
    const struct result_set *x = &a->set;
    const struct result_set *y = &b->set;
    const uint64_t left[] = {x->size, x->rng, x->seed, !x->listed};
    const uint64_t right[] = {y->size, y->rng, y->seed, !y->listed};
    for (size_t i = 0; order == 0 && i < COUNT_OF(left); i++)
        order = (left[i] > right[i]) - (left[i] < right[i]);
    return order;
}

static int compare_result_sets(const struct job *a, const struct job *b) {
    int order = compare_members(a, b);
    return order != 0 ? order : strcmp(a->set.key, b->set.key);
}

static int compare_jobs(const void *left, const void *right) {
    const struct job *a = left;
    const struct job *b = right;
    int order = compare_result_sets(a, b);
    if (order == 0)
        order = (a->set.first > b->set.first) - (a->set.first < b->set.first);
    return order != 0 ? order : (a->experiment > b->experiment) - (a->experiment < b->experiment);
}

/* Returns how many jobs it wrote. */
static size_t jobs_of(const struct extent *extent, struct job *jobs) {
    const struct experiment *experiment = extent->experiment;
    size_t written = 0;
    for (size_t m = 0; m < experiment->measurement_count; m++) {
        const struct measure *measure = experiment->measurement[m].measure;
        for (size_t i = 0; i < extent_size_count(extent); i++) {
            struct result_set sets[RESULT_SETS_OF_A_SIZE];
            size_t count = extent_result_sets(extent, measure, extent_size(extent, i), sets);
            for (size_t k = 0; k < count; k++)
                jobs[written++] =
                    (struct job){.experiment = experiment, .measure = measure, .set = sets[k]};
        }
    }
    return written;
}

/* Widens `job` to cover `next`, if they have the same result set and replicates in common. */
static bool absorb(struct job *job, const struct job *next) {
    if (compare_result_sets(job, next) != 0 || next->set.first > job->set.last)
        return false;
    job->set.last = MAX(job->set.last, next->set.last);
    if (next->experiment->population.cap > job->experiment->population.cap)
        job->experiment = next->experiment;
    return true;
}

/* No piece is in two jobs. */
static void collect_jobs(struct work_plan *plan, const struct work_request *request) {
    size_t limit = 0;
    for (size_t i = 0; i < request->extent_count; i++)
        limit += extent_result_set_limit(&request->extents[i]);
    struct job *jobs = plan->jobs = allocate(limit + 1, sizeof *jobs);
    size_t count = 0;
    for (size_t i = 0; i < request->extent_count; i++)
        count += jobs_of(&request->extents[i], jobs + count);
    qsort(jobs, count, sizeof *jobs, compare_jobs);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || !absorb(&jobs[plan->job_count - 1], &jobs[i]))
            jobs[plan->job_count++] = jobs[i];
}

static bool can_lead(const struct job *leader, const struct job *job) {
    return job - leader < MEASURE_LIMIT && compare_members(leader, job) == 0 &&
           leader->set.first == job->set.first && leader->set.steps == job->set.steps &&
           leader->set.parts == job->set.parts &&
           leader->experiment->population.cap == job->experiment->population.cap &&
           measures_share_a_play(leader->measure, job->measure);
}

/* Given the shard, from 0, that gets this leader's first piece, returns the one that gets the next
 * leader's. Added replicates do not count, so adding some moves no other piece to another shard. */
static uint64_t next_first_shard(const struct job *job, uint64_t first_shard, uint64_t shards) {
    const struct result_set *set = &job->set;
    uint64_t end = MIN(set->last, job->experiment->replicates) + 1;
    uint64_t replicates = end - MIN(set->first, end);
    return (first_shard + replicates * set->parts % shards) % shards;
}

void job_select(struct job *job, uint64_t first, uint64_t end) {
    if (first >= end)
        return;
    job->selected += end - first;
    struct span *last = job->span_count > 0 ? &job->spans[job->span_count - 1] : NULL;
    if (last && last->first + last->count == first) {
        last->count += end - first;
        return;
    }
    job->spans = array_grow(job->spans, &job->span_capacity, job->span_count, sizeof *job->spans);
    job->spans[job->span_count++] = (struct span){.first = first, .count = end - first};
}

/* A walk along the stored pieces of one job. */
struct stored_walk {
    struct job *job;
    enum selection selection;
    uint64_t next; /* the first piece not yet accounted for */
};

/* `cap` is the one under which the piece left unknowns, or 0 if it has none. */
static bool note_stored(void *context, uint64_t replicate, uint64_t part, uint64_t cap,
                        struct error *error) {
    (void)error;
    struct stored_walk *walk = context;
    struct job *job = walk->job;
    uint64_t row = replicate - job->set.first; /* an earlier one wraps round */
    uint64_t in_set = row * job->set.parts + part;
    if (row >= job->replicates || in_set % job->stride != job->phase)
        return true;
    uint64_t piece = in_set / job->stride;
    if (walk->selection == SELECT_STORED) {
        job_select(job, piece, piece + 1);
    } else if (cap > 0 && cap < job->experiment->population.cap) {
        job->retries++;
    } else {
        job_select(job, walk->next, piece);
        walk->next = piece + 1;
    }
    return true;
}

/* How many of the job's pieces lie in its first `replicates`. */
static uint64_t pieces_within(const struct job *job, uint64_t replicates) {
    return (replicates * job->set.parts + job->stride - 1 - job->phase) / job->stride;
}

/* What is known to be finished is not missing, and need not be walked. */
static bool walk_stored(struct stored_walk *walk, struct store *store, struct error *error) {
    const struct job *job = walk->job;
    struct result_set rest = job->set;
    if (walk->selection == SELECT_MISSING &&
        !store_read_finished_range(store, &job->set, job->experiment->population.cap, &rest.first,
                                   error))
        return false;
    walk->next = pieces_within(job, MIN(rest.first - job->set.first, job->replicates));
    return store_each_piece(store, &rest, note_stored, walk, error);
}

static void set_share(struct job *job, uint64_t phase, uint64_t stride) {
    const struct population *population = &job->experiment->population;
    job->workload =
        population->game->workload(population, job->measure, result_set_work(&job->set));
    job->replicates = job->set.last - job->set.first + 1;
    job->phase = phase;
    job->stride = stride;
    job->pieces = pieces_within(job, job->replicates);
}

bool work_plan_make(struct work_plan *plan, struct store *store, const struct work_request *request,
                    struct error *error) {
    *plan = (struct work_plan){0};
    collect_jobs(plan, request);
    uint64_t shards = request->shard.count;
    uint64_t first_shard = 0;
    struct job *leader = NULL;
    for (struct job *job = plan->jobs; job < plan->jobs + plan->job_count; job++) {
        if (store && !store_find_result_set(store, &job->set, error))
            return false;
        if (leader && can_lead(leader, job)) {
            leader->group_size++;
            set_share(job, leader->phase, shards);
        } else {
            leader = job;
            leader->group_size = 1;
            set_share(job, (request->shard.index - 1 + shards - first_shard) % shards, shards);
            first_shard = next_first_shard(job, first_shard, shards);
        }
        struct stored_walk walk = {.job = job, .selection = request->selection};
        if (job->set.id != 0 && !walk_stored(&walk, store, error))
            return false;
        if (walk.selection == SELECT_MISSING)
            job_select(job, walk.next, job->pieces);
    }
    return true;
}

void work_plan_result_set(struct work_plan *plan, const struct experiment *experiment,
                          const struct measure *measure, const struct result_set *set) {
    struct job *job = NEW(struct job);
    *job = (struct job){experiment, measure, *set, .group_size = 1};
    set_share(job, 0, 1);
    job_select(job, 0, job->pieces);
    *plan = (struct work_plan){.jobs = job, .job_count = 1};
}

void work_plan_free(struct work_plan *plan) {
    for (size_t i = 0; i < plan->job_count; i++)
        free(plan->jobs[i].spans);
    free(plan->jobs);
    *plan = (struct work_plan){0};
}

ps_count work_plan_pieces(const struct work_plan *plan) {
    ps_count pieces = 0;
    for (size_t i = 0; i < plan->job_count; i++)
        pieces += plan->jobs[i].pieces;
    return pieces;
}

ps_count work_plan_selected(const struct work_plan *plan) {
    ps_count selected = 0;
    for (size_t i = 0; i < plan->job_count; i++)
        selected += plan->jobs[i].selected;
    return selected;
}

void work_plan_owners(const struct work_plan *plan, uint64_t count, bool *flags) {
    assert(count > 0);
    uint64_t first_shard = 0;
    uint64_t next = 0;
    for (const struct job *job = plan->jobs; job < plan->jobs + plan->job_count; job++) {
        if (job->group_size > 0) {
            first_shard = next;
            next = next_first_shard(job, first_shard, count);
        }
        for (const struct span *span = job->spans;
             span != NULL && span < job->spans + job->span_count; span++)
            for (uint64_t i = 0; i < MIN(span->count, count); i++)
                flags[(first_shard + span->first + i) % count] = true;
    }
}

void job_piece(const struct job *job, uint64_t piece, uint64_t *replicate, uint64_t *part) {
    uint64_t in_set = piece * job->stride + job->phase;
    *replicate = job->set.first + in_set / job->set.parts;
    *part = in_set % job->set.parts;
}

struct task job_task(const struct job *job, uint64_t replicate, uint64_t part) {
    const struct result_set *set = &job->set;
    return (struct task){
        .population = &job->experiment->population,
        .measures = {job->measure},
        .measure_count = 1,
        .work = result_set_work(set),
        .stream = {set->rng, set->seed, set->size, replicate},
        .first = result_set_first_step(set, part),
        .count = result_set_part_steps(set, part),
        .listed = set->listed,
    };
}

double job_piece_steps(const struct job *job) {
    return (double)job->set.steps / (double)job->set.parts;
}
