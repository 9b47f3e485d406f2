/* The solver on a thread of its own, so that a hard board never holds up the keys. */
#ifndef GAMES_B4_COMMANDS_ADVISER_H
#define GAMES_B4_COMMANDS_ADVISER_H

#include "base/error.h"
#include "engine/parallel.h"
#include "puzzlestat/b4.h"

/* Must stay at one address while open. */
struct b4_adviser {
    struct ps_b4_solver *solver;
    struct background search;
    atomic_bool stop;
    struct ps_b4_board board;       /* being searched */
    struct ps_b4_solution solution; /* belongs to the thread while busy */
    enum ps_b4_status status;       /* likewise */
};

bool b4_adviser_open(struct b4_adviser *adviser, const struct ps_b4_options *options,
                     struct error *error);
void b4_adviser_close(struct b4_adviser *adviser);

/* Sets it searching `board`, unless it already is. Any other search is cancelled. */
bool b4_adviser_ask(struct b4_adviser *adviser, const struct ps_b4_board *board,
                    struct error *error);

/* Waits for the search that was asked for. */
bool b4_adviser_collect(struct b4_adviser *adviser, struct ps_b4_solution *solution,
                        struct error *error);

#endif
