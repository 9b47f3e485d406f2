/* Re-checking what is stored. */
#ifndef ENGINE_VERIFY_H
#define ENGINE_VERIFY_H

#include "engine/workers.h"

struct verify_options {
    double share; /* of the rows and pieces to play again; 1 is all, whatever it costs */
    uint64_t seed;
    struct worker_options workers;
};

struct verified {
    uint64_t pieces;       /* whose counts add up */
    uint64_t rows;         /* checked, with their solutions replayed */
    uint64_t rows_plain;   /* of those, played again with the plain code */
    uint64_t pieces_plain; /* without rows, and played again with the plain code */
    uint64_t pieces_fast;  /* likewise with the fast code, as the plain would take too long */
};

/* Fails with STATUS_FAILED and the first fault found. The caller holds a transaction. */
bool verify(struct store *store, const struct extent *extents, size_t count,
            const struct verify_options *options, struct verified *verified, struct error *error);

/* Checks that a row of the task's one measure is `member`, and that its note bears out its value;
 * with `play_again`, also that the measure still gives that value. `answered`, which may be NULL,
 * holds what the game has just said. Fails with the fault. */
bool verify_row(const struct task *task, const struct known_readings *answered,
                const struct member *member, const struct row *row, bool play_again,
                struct error *error);

#endif
