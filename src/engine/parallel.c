#include "engine/parallel.h"

#include <errno.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"

struct thread_pool {
    const struct parallel_jobs *jobs;
    const struct worker_options *options;

    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t thread_left;
    unsigned numbered, running; /* threads */
    size_t started, done;       /* jobs */
    struct error failure;
};

static void *take_jobs(void *context) {
    struct thread_pool *pool = context;
    const struct parallel_jobs *jobs = pool->jobs;
    pthread_mutex_lock(&pool->mutex);
    unsigned thread = pool->numbered++;
    while (pool->started < jobs->count && pool->failure.status == STATUS_OK &&
           !*pool->options->stop) {
        size_t index = pool->started++;
        struct error error;
        pthread_mutex_unlock(&pool->mutex);
        bool ok = jobs->run(jobs->context, index, thread, &error);
        pthread_mutex_lock(&pool->mutex);
        pool->done += ok;
        if (ok || (pool->failure.status != STATUS_OK && pool->failure.status != STATUS_TRY_AGAIN))
            continue;
        pool->failure = error;
        if (error.status != STATUS_TRY_AGAIN)
            *pool->options->stop = true;
    }
    pool->running--;
    pthread_cond_signal(&pool->thread_left);
    pthread_mutex_unlock(&pool->mutex);
    return NULL;
}

/* Called with the mutex held. */
static void show_progress_until_done(struct thread_pool *pool) {
    const struct parallel_jobs *jobs = pool->jobs;
    while (pool->running > 0) {
        struct timespec until = timespec_from_ns(clock_date_ns() + 100000000);
        double share = (double)pool->done / (double)jobs->count;
        pthread_mutex_unlock(&pool->mutex); /* a slow terminal must not hold up the jobs */
        pool->options->progress(pool->options->progress_context,
                                jobs->share_done ? jobs->share_done(jobs->context) : share);
        pthread_mutex_lock(&pool->mutex);
        if (pool->running > 0)
            pthread_cond_timedwait(&pool->thread_left, &pool->mutex, &until);
    }
}

bool parallel_run(const struct parallel_jobs *jobs, const struct worker_options *options,
                  struct error *error) {
    if (jobs->count == 0)
        return true;
    unsigned wanted = (unsigned)MIN(jobs->count, options->threads);
    pthread_t *threads = allocate(wanted, sizeof *threads);
    struct thread_pool pool = {.jobs = jobs,
                               .options = options,
                               .mutex = PTHREAD_MUTEX_INITIALIZER,
                               .thread_left = PTHREAD_COND_INITIALIZER};

    /* Fewer threads than wanted give the same results. */
    unsigned started = 0;
    int refusal = 0;
    pthread_mutex_lock(&pool.mutex);
    while (started < wanted &&
           (refusal = pthread_create(&threads[started], NULL, take_jobs, &pool)) == 0)
        started++;
    pool.running = started;
    if (options->progress)
        show_progress_until_done(&pool);
    pthread_mutex_unlock(&pool.mutex);
    for (unsigned i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    if (options->progress)
        options->progress(options->progress_context, WORK_IS_OVER);

    if (started == 0)
        return FAIL(error, STATUS_FAILED, "cannot start a thread: %s", strerror(refusal));
    if (pool.failure.status != STATUS_OK) {
        *error = pool.failure;
        return false;
    }
    return pool.done == jobs->count || FAIL(error, STATUS_TRY_AGAIN, "stopped");
}

int background_open(struct background *background) {
    *background = (struct background){.finished = eventfd(0, EFD_CLOEXEC)};
    return background->finished < 0 ? errno : 0;
}

static void *run_job(void *argument) {
    struct background *background = argument;
    background->job(background->context);
    eventfd_write(background->finished, 1); /* a counter that never passes 1 cannot overflow */
    return NULL;
}

int background_start(struct background *background, void (*job)(void *context), void *context) {
    background->job = job;
    background->context = context;
    int cause = pthread_create(&background->thread, NULL, run_job, background);
    background->busy = cause == 0;
    return cause;
}

void background_wait(struct background *background) {
    if (!background->busy)
        return;
    eventfd_t count;
    pthread_join(background->thread, NULL);
    eventfd_read(background->finished, &count);
    background->busy = false;
}

void background_close(struct background *background) {
    close(background->finished);
}
