/* Readings that are known without playing, by the text of their member. */
#ifndef ENGINE_KNOWN_H
#define ENGINE_KNOWN_H

#include "model/game.h"

/* Starts as {0}. Fill the rows, then index them; after that any thread may look things up. */
struct known_readings {
    struct rows rows;
    size_t *slots; /* a hash table of offsets into the rows, plus 1; NULL without rows */
    size_t slot_count;
};

bool known_index(struct known_readings *known, struct error *error);

/* False if the task knows nothing of the member, or nothing that its note bears out. */
bool known_recall(const struct task *task, const struct member *member, struct reading *reading);

void known_free(struct known_readings *known);

#endif
