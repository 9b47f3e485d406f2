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

#endif
