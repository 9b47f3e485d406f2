/* What there is to do: the pieces that experiments call for, set against those in the database. */
#ifndef ENGINE_WORK_PLAN_H
#define ENGINE_WORK_PLAN_H

#include "engine/result_sets.h"
#include "model/run.h"
#include "store/store.h"

enum selection {
    SELECT_MISSING, /* not stored, or stored with unknowns that a higher cap may now settle */
    SELECT_STORED,
};

/* Consecutive pieces of a job. */
struct span {
    uint64_t first, count;
};

/* The shard's share of one result set. Its pieces are numbered from 0; see job_piece. */
struct job {
    const struct experiment *experiment; /* the one with the highest cap, if several share it */
    const struct measure *measure;
    struct result_set set;
    /* Jobs whose measures come from one play are neighbours, and number their pieces alike. The
     * first is their leader, and says here how many they are. The others have 0. */
    size_t group_size;
    uint64_t replicates;    /* from the result set's first to its last */
    uint64_t phase, stride; /* the shard has every stride-th piece of the result set, from phase */
    uint64_t pieces;        /* in the shard's share */
    uint64_t selected;      /* of those, the ones to work on, which the spans list */
    uint64_t retries;       /* of the selected, stored with unknowns under a lower cap */
    uint64_t played;        /* of the selected, finished by `compute` */
    double played_seconds;  /* that its threads spent on those, without storing them */
    struct workload workload;
    struct span *spans;
    size_t span_count, span_capacity;
};

/* Jobs of one population are neighbours. */
struct work_plan {
    struct job *jobs;
    size_t job_count;
};

struct work_request {
    const struct extent *extents; /* their experiments must outlive the plan */
    size_t extent_count;
    struct shard shard;
    enum selection selection;
};

/* `store` may be NULL, for an empty database. Call work_plan_free after a failure too. */
bool work_plan_make(struct work_plan *plan, struct store *store, const struct work_request *request,
                    struct error *error);

/* Every piece of one result set, with no database. */
void work_plan_result_set(struct work_plan *plan, const struct experiment *experiment,
                          const struct measure *measure, const struct result_set *set);

void work_plan_free(struct work_plan *plan);

ps_count work_plan_pieces(const struct work_plan *plan);
ps_count work_plan_selected(const struct work_plan *plan);

/* Sets flags[i - 1] for each of `count` shards that owns a selected piece of a WHOLE plan. */
void work_plan_owners(const struct work_plan *plan, uint64_t count, bool *flags);

/* Selects the pieces from `first` up to `end`, if any. They lie beyond those that it has. */
void job_select(struct job *job, uint64_t first, uint64_t end);

/* Where a job's piece lies in its result set. */
void job_piece(const struct job *job, uint64_t piece, uint64_t *replicate, uint64_t *part);

/* The task that plays one piece for the job's measure alone, without `plain`, `stop` and `scratch`.
 */
struct task job_task(const struct job *job, uint64_t replicate, uint64_t part);

/* The steps in one of the job's pieces, on average. */
double job_piece_steps(const struct job *job);

#endif
