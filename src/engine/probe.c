#include "engine/probe.h"

#include <math.h>

#include "base/clock.h"
#include "engine/workers.h"

/* Storing is not measured, as an estimate writes nothing. These are typical. */
static const double ROW_SECONDS = 2e-6;
static const double REPLICATE_SECONDS = 2.5e-5;
static const double REPLICATE_BYTES = 200;
static const double PIECE_BYTES = 100;

/* About a second and 200 MB for a search that reaches it. */
enum { PROBE_CAP = 4000000 };

/* Enough to know the shares that matter to a percent or so. */
enum { ROUGH_SAMPLE = 1 << 16 };

bool probe_open(struct probe *probe, const struct population *population, struct error *error) {
    *probe = (struct probe){.population = *population, .cut = 1};
    if (population->cap > PROBE_CAP) {
        probe->population.cap = PROBE_CAP;
        probe->cut = (double)population->cap / PROBE_CAP;
    }
    return game_tables_open(&probe->population, &probe->tables, error) &&
           game_scratch_open(&probe->population, probe->tables, &probe->scratch, error);
}

void probe_close(struct probe *probe) {
    for (size_t m = 0; m < MEASURE_LIMIT; m++)
        results_free(&probe->results[m]);
    game_scratch_close(&probe->population, probe->scratch);
    game_tables_close(&probe->population, probe->tables);
}

static bool play(struct probe *probe, struct task *task, struct error *error) {
    task->population = &probe->population;
    task->scratch = probe->scratch;
    struct results *results[MEASURE_LIMIT];
    for (size_t m = 0; m < task->measure_count; m++) {
        results[m] = &probe->results[m];
        results_clear(results[m]);
    }
    return play_task(task, NULL, results, error);
}

/* Plays `count` steps. Multiples of the golden ratio scatter the tasks over the whole result set.
 */
static bool play_somewhere(struct probe *probe, uint64_t index, uint64_t count,
                           struct error *error) {
    const struct result_set *set = &probe->timed->set;
    struct task task = job_task(probe->timed, set->size == CENSUS ? CENSUS : 1 + index, 0);
    double place = fmod(0.5 + 0.6180339887498949 * (double)index, 1);
    task.first = MIN((uint64_t)(place * (double)set->steps), set->steps - count);
    task.count = count;
    for (; task.measure_count < probe->timed->group_size; task.measure_count++)
        task.measures[task.measure_count] = probe->timed[task.measure_count].measure;
    return play(probe, &task, error);
}

/* The first half of the budget builds the game's tables and finds a task length worth timing. */
static bool time_steps(struct probe *probe, const struct job *job, double budget,
                       struct error *error) {
    double start = clock_cpu_seconds();
    double wanted = (double)job->selected * job_piece_steps(job);
    uint64_t longest = (uint64_t)job_piece_steps(job);
    uint64_t count = 1;
    double played = 0;
    double timed_steps = 0;
    probe->timed = job;
    probe->step_seconds = probe->cut_seconds = 0;
    double now = start;
    for (uint64_t i = 0; timed_steps == 0 || (now < start + budget && played < wanted); i++) {
        double before = now;
        if (!play_somewhere(probe, i, count, error))
            return false;
        now = clock_cpu_seconds();
        played += (double)count;
        if (i > 0 && (count == longest || before > start + budget / 2)) {
            timed_steps += (double)count;
            probe->step_seconds += now - before;
            probe->cut_seconds += tally_unknown(&probe->results->tally) > 0 ? now - before : 0;
        }
        if (now - before < budget / 64)
            count = MIN(2 * count, longest);
    }
    probe->step_seconds /= timed_steps;
    probe->cut_seconds /= timed_steps;
    return true;
}

bool probe_job(struct probe *probe, const struct job *job, double budget, struct cost *cost,
               struct error *error) {
    const struct result_set *set = &job->set;
    const struct job *timed = probe->timed;
    bool alike =
        timed && timed->measure == job->measure && timed->set.size != CENSUS && set->size != CENSUS;
    bool leads = job->group_size > 0;
    if (leads && !alike && !time_steps(probe, job, budget, error))
        return false;
    double steps = (double)job->selected * job_piece_steps(job);
    double replicates = (double)job->selected / (double)set->parts;
    double rows = set->listed ? steps : 0;
    double storing = rows * ROW_SECONDS + replicates * REPLICATE_SECONDS;
    double played = leads ? steps : 0;
    cost->seconds += played * probe->step_seconds + storing;
    cost->storing += storing;
    cost->more_seconds += played * probe->cut_seconds * (probe->cut - 1);
    cost->bytes += replicates * REPLICATE_BYTES + (double)job->selected * PIECE_BYTES +
                   rows * probe->population.game->row_bytes;
    return true;
}

bool probe_shares(struct probe *probe, const struct measure *measure, double budget,
                  struct tally *tally, struct error *error) {
    struct task task = {.measures = {measure},
                        .measure_count = 1,
                        .work = WORK_SAMPLE,
                        .stream = {.rng = RNG_PHILOX, .size = ROUGH_SAMPLE, .replicate = 1}};
    double deadline = clock_cpu_seconds() + budget / 2; /* the last task takes as long again */
    do {
        task.count = MAX(task.first, 1);
        if (!play(probe, &task, error) || !tally_merge(tally, &probe->results->tally, error))
            return false;
        task.first += task.count;
    } while (task.first < ROUGH_SAMPLE && clock_cpu_seconds() < deadline);
    return true;
}

enum { TRIED_MEMBERS = 3 };

struct trial {
    const struct task *task;
    struct text *out;
    double last, least_seconds; /* the time of the last answer, and the least between two */
};

static void show_readings(void *context, const struct member *member,
                          const struct reading *readings) {
    (void)member;
    struct trial *trial = context;
    text_puts(trial->out, "  read as: ");
    for (size_t m = 0; m < trial->task->measure_count; m++) {
        const struct measure *measure = trial->task->measures[m];
        int64_t value = readings[m].value;
        text_puts(trial->out, m > 0 ? ", " : "");
        /* "length unsolvable" would make no sense, so an outcome stands alone. */
        if (m > 0 || (value >= 0 && !measure->only_outcome))
            text_printf(trial->out, "%s ", measure->name);
        text_puts(trial->out, value == VALUE_UNKNOWN  ? "unknown"
                              : value == VALUE_NONE   ? measure->none
                              : measure->only_outcome ? "solved"
                                                      : DIGITS(value));
    }
    text_puts(trial->out, "\n");
    double now = clock_seconds();
    trial->least_seconds = MIN(trial->least_seconds, now - trial->last);
    trial->last = now;
}

bool try_experiment(const struct experiment *experiment, struct text *out, double *seconds,
                    struct error *error) {
    const struct population *population = &experiment->population;
    struct task task = {population, .work = WORK_LIST};
    for (; task.measure_count < experiment->measurement_count; task.measure_count++)
        task.measures[task.measure_count] = experiment->measurement[task.measure_count].measure;
    struct member members[TRIED_MEMBERS];
    struct trial trial = {&task, out, .last = clock_seconds(), .least_seconds = INFINITY};
    const struct member_queue queue = {members, (size_t)MIN(population->members, TRIED_MEMBERS),
                                       show_readings, &trial, out};
    task_members(&task, 0, queue.count, members);
    void *tables = NULL;
    bool ok = game_tables_open(population, &tables, error) &&
              game_scratch_open(population, tables, &task.scratch, error) &&
              task.measures[0]->evaluate_many(&task, &queue, error) &&
              (!population->game->scratch_finish ||
               population->game->scratch_finish(task.scratch, NULL, error));
    game_scratch_close(population, task.scratch);
    game_tables_close(population, tables);
    *seconds = trial.least_seconds;
    return ok || blame_experiment(experiment, error);
}
