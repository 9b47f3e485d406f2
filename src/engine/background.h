/* One job at a time on a thread of its own, whose end poll() can wait for. */
#ifndef ENGINE_BACKGROUND_H
#define ENGINE_BACKGROUND_H

#include <pthread.h>
#include <stdbool.h>

/* Must stay at one address while open. */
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
