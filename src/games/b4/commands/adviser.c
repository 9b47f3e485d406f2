#include "games/b4/commands/adviser.h"

#include <string.h>

#include "games/b4/commands/puzzle.h"

static bool cannot_start(int cause, struct error *error) {
    return FAIL(error, STATUS_FAILED, "cannot start the solver: %s", strerror(cause));
}

bool b4_adviser_open(struct b4_adviser *adviser, const struct ps_b4_options *options,
                     struct error *error) {
    *adviser = (struct b4_adviser){0};
    int cause = background_open(&adviser->search);
    if (cause)
        return cannot_start(cause, error);
    struct ps_b4_options stoppable = *options;
    stoppable.stop = &adviser->stop;
    adviser->solver = ps_b4_solver_new(&stoppable);
    if (adviser->solver)
        return true;
    background_close(&adviser->search);
    return FAIL_NO_MEMORY(error);
}

static void search(void *argument) {
    struct b4_adviser *adviser = argument;
    adviser->status = ps_b4_solve(adviser->solver, &adviser->board, &adviser->solution);
}

static void cancel(struct b4_adviser *adviser) {
    adviser->stop = true;
    background_wait(&adviser->search);
    adviser->stop = false;
}

void b4_adviser_close(struct b4_adviser *adviser) {
    cancel(adviser);
    ps_b4_solver_free(adviser->solver);
    background_close(&adviser->search);
}

bool b4_adviser_ask(struct b4_adviser *adviser, const struct ps_b4_board *board,
                    struct error *error) {
    size_t cells = (size_t)board->size * (size_t)board->size;
    if (adviser->search.busy && memcmp(adviser->board.cell, board->cell, cells) == 0)
        return true;
    cancel(adviser);
    adviser->board = *board;
    int cause = background_start(&adviser->search, search, adviser);
    return !cause || cannot_start(cause, error);
}

bool b4_adviser_collect(struct b4_adviser *adviser, struct ps_b4_solution *solution,
                        struct error *error) {
    background_wait(&adviser->search);
    *solution = adviser->solution;
    return b4_search_succeeded(adviser->status, error);
}
