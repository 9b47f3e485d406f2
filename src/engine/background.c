#include "engine/background.h"

#include <errno.h>
#include <sys/eventfd.h>
#include <unistd.h>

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
