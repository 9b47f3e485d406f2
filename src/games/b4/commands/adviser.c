#include "games/b4/commands/adviser.h"

#include <errno.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "games/b4/commands/puzzle.h"

static bool cannot_start(int cause, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot start the solver: %s", strerror(cause));
}

bool b4_adviser_open(struct b4_adviser *adviser, const struct ps_b4_options *options,
                     struct error *error) {
    *adviser = (struct b4_adviser){.finished = eventfd(0, EFD_CLOEXEC)};
    if (adviser->finished < 0)
        return cannot_start(errno, error);
    struct ps_b4_options stoppable = *options;
    stoppable.stop = &adviser->stop;
    adviser->solver = ps_b4_solver_new(&stoppable);
    if (adviser->solver)
        return true;
    close(adviser->finished);
    return FAIL_NO_MEMORY(error);
}

static void *search(void *argument) {
    struct b4_adviser *adviser = argument;
    adviser->status = ps_b4_solve(adviser->solver, &adviser->board, &adviser->solution);
    eventfd_write(adviser->finished, 1); /* a counter that never passes 1 cannot overflow */
    return NULL;
}

static void join(struct b4_adviser *adviser) {
    eventfd_t count;
    pthread_join(adviser->thread, NULL);
    eventfd_read(adviser->finished, &count);
    adviser->busy = false;
}

static void cancel(struct b4_adviser *adviser) {
    if (!adviser->busy)
        return;
    adviser->stop = true;
    join(adviser);
    adviser->stop = false;
}

void b4_adviser_close(struct b4_adviser *adviser) {
    cancel(adviser);
    ps_b4_solver_free(adviser->solver);
    close(adviser->finished);
}

bool b4_adviser_ask(struct b4_adviser *adviser, const struct ps_b4_board *board,
                    struct error *error) {
    size_t cells = (size_t)board->size * (size_t)board->size;
    if (adviser->busy && memcmp(adviser->board.cell, board->cell, cells) == 0)
        return true;
    cancel(adviser);
    adviser->board = *board;
    int cause = pthread_create(&adviser->thread, NULL, search, adviser);
    adviser->busy = cause == 0;
    return adviser->busy || cannot_start(cause, error);
}

bool b4_adviser_collect(struct b4_adviser *adviser, struct ps_b4_solution *solution,
                        struct error *error) {
    join(adviser);
    *solution = adviser->solution;
    return b4_search_succeeded(adviser->status, error);
}
