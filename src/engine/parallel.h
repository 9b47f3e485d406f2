/* Threads: numbered jobs shared out among many, or one job in the background. */
#ifndef ENGINE_PARALLEL_H
#define ENGINE_PARALLEL_H

#include <pthread.h>
#include <stdatomic.h>
#include <stddef.h>

#include "base/error.h"

enum { WORK_IS_OVER = -1 };

struct worker_options {
    unsigned threads;
    atomic_bool *stop; /* set by a signal or a timer, or by the pool when a worker fails */
    /* Called ten times a second on the calling thread with the share done, and at the end with
     * WORK_IS_OVER. May be NULL. */
    void (*progress)(void *context, double share);
    void *progress_context;
};

struct parallel_jobs {
    size_t count;
    /* Does job `index`, on many threads at once. `thread` is below the options' threads, so it can
     * pick scratch space; the result must not depend on it. Jobs start in order. */
    bool (*run)(void *context, size_t index, unsigned thread, struct error *error);
    void *context;
    double (*share_done)(void *context); /* for progress; if NULL, all jobs count the same */
};

/* Fails with the first failure of a job, or with STATUS_TRY_AGAIN if a stop left some undone. Any
 * other failure sets the stop flag, so that the rest can give up. */
bool parallel_run(const struct parallel_jobs *jobs, const struct worker_options *options,
                  struct error *error);

/* One job at a time on a thread of its own, whose end poll() can wait for. It must stay at one
 * address while open. */
struct background {
    int finished; /* readable once the job has ended */
    bool busy;    /* a job has started, and has not been waited for */
    pthread_t thread;
    void (*job)(void *context);
    void *context;
};

/* These two return 0 or an errno. */
int background_open(struct background *background);
int background_start(struct background *background, void (*job)(void *context), void *context);

/* Does nothing unless it is busy. */
void background_wait(struct background *background);

/* It must not be busy. */
void background_close(struct background *background);

#endif
