/* Which of a submission's shards still have work to do. */
#ifndef CLUSTER_SHARDS_H
#define CLUSTER_SHARDS_H

#include "cluster/submission.h"
#include "store/store.h"

/* The name of a shard's database, from its index and the number of shards. */
#define SHARD_FILE "shard-%s-of-%s.db"

struct shards_left {
    bool complete;    /* the main database has it all */
    bool *unfinished; /* for each shard: neither its own file nor the main one has all its share */
};

/* `results` is NULL if there is no main database yet. Writes nothing. Free left->unfinished
 * after a failure too. */
bool shards_find_unfinished(const struct submission *submission, struct store *results,
                            struct shards_left *left, const atomic_bool *stop, struct error *error);

/* Jobs never open the main database. So this gives each unfinished shard, in its own file, what it
 * needs from there: the added replicates, and those pieces of its share that are done already. */
bool shards_prepare(const struct submission *submission, struct store *results,
                    const struct shards_left *left, const atomic_bool *stop, struct error *error);

#endif
