#include "engine/estimate.h"

#include <math.h>

#include "base/clock.h"
#include "engine/play.h"

/* Storing is not measured, as an estimate writes nothing. These are typical. */
static const double ROW_SECONDS = 2e-6;
static const double REPLICATE_SECONDS = 5e-5;
static const double REPLICATE_BYTES = 600;
static const double PIECE_BYTES = 150;

struct probe {
    const struct job *job;
    void *scratch;
    struct results results;
    uint64_t tasks; /* played so far */
};

/* Plays `count` steps. Multiples of the golden ratio scatter the tasks over the whole source. */
static bool play_somewhere(struct probe *probe, uint64_t count, struct error *error) {
    const struct source *source = &probe->job->source;
    bool census = source->size == CENSUS;
    struct task task = job_task(probe->job, census ? CENSUS : 1 + probe->tasks, 0);
    double place = fmod(0.5 + 0.6180339887498949 * (double)probe->tasks++, 1);
    task.first = MIN((uint64_t)(place * (double)source->steps), source->steps - count);
    task.count = count;
    task.scratch = probe->scratch;
    results_clear(&probe->results);
    return play_task(&task, &probe->results, error);
}

/* The first half of the budget builds the game's tables and finds a task length worth timing. */
static bool time_steps(struct probe *probe, const struct job *job, double budget, double *seconds,
                       struct error *error) {
    double start = clock_cpu_seconds();
    double wanted = (double)job->selected * job_piece_steps(job);
    uint64_t longest = (uint64_t)job_piece_steps(job);
    uint64_t count = 1;
    double played = 0;
    double timed_steps = 0;
    double timed_seconds = 0;
    for (double now = start; timed_steps == 0 || (now < start + budget && played < wanted);) {
        double before = now;
        if (!play_somewhere(probe, count, error))
            return false;
        now = clock_cpu_seconds();
        played += (double)count;
        if (probe->tasks > 1 && (count == longest || before > start + budget / 2)) {
            timed_steps += (double)count;
            timed_seconds += now - before;
        }
        if (now - before < budget / 64)
            count = MIN(2 * count, longest);
    }
    *seconds = timed_seconds / timed_steps;
    return true;
}

static void add_storing(const struct job *job, struct cost *cost) {
    const struct source *source = &job->source;
    double rows = source->listed ? (double)job->replicates * (double)source->steps : 0;
    cost->seconds += rows * ROW_SECONDS + (double)job->replicates * REPLICATE_SECONDS;
    cost->bytes += (double)job->replicates * REPLICATE_BYTES + (double)job->pieces * PIECE_BYTES;
    if (rows > 0)
        cost->bytes += rows * job->experiment->population.game->row_bytes;
}

bool estimate(const struct work_plan *plan, double budget, struct cost *cost, struct error *error) {
    const struct population *population = &plan->jobs[0].experiment->population;
    void *tables;
    struct probe probe = {0};
    bool ok = game_tables_open(population, &tables, error) &&
              game_scratch_open(population, tables, &probe.scratch, error);
    *cost = (struct cost){0};
    /* From the largest sample down, whose time for a draw serves the smaller ones too. */
    double seconds = 0;
    for (size_t i = plan->job_count; ok && i-- > 0;) {
        const struct job *job = &plan->jobs[i];
        probe.job = job;
        probe.tasks = 0;
        if (i + 1 == plan->job_count || job->source.size == CENSUS ||
            job->measure != job[1].measure)
            ok = time_steps(&probe, job, budget / 2, &seconds, error);
        cost->seconds += seconds * (double)job->selected * job_piece_steps(job);
        add_storing(job, cost);
    }
    results_free(&probe.results);
    game_scratch_close(population, probe.scratch);
    game_tables_close(population, tables);
    return ok;
}
