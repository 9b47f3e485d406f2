/* A run, as the database's log remembers it. */
#ifndef MODEL_RUN_H
#define MODEL_RUN_H

#include <stdint.h>

enum { SHARD_LIMIT = 1000000 };

/* One of `count` equal shares of the work. */
struct shard {
    uint64_t index; /* from 1 */
    uint64_t count;
};

#define WHOLE ((struct shard){.index = 1, .count = 1})

struct run_record {
    int64_t id;
    char started_at[24];  /* 2026-01-31T23:59:59Z */
    char finished_at[24]; /* empty if it never did */
    char status[16];      /* running, done, stopped, interrupted, failed */
    char version[32];
    char message[256]; /* why it failed or stopped */
};

#endif
