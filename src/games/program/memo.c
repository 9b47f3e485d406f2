#include "games/program/memo.h"

#include <pthread.h>

enum { SLOTS = 65536 };

struct answer_memo {
    pthread_mutex_t mutex;
    bool in_use; /* draws from a wider range would seldom find their deal */
    struct memo_slot {
        uint64_t deal;
        size_t length;
        char *line;
    } slot[SLOTS];
};

void *answer_memo_new(const struct population *population) {
    struct answer_memo *memo = NEW(struct answer_memo);
    pthread_mutex_init(&memo->mutex, NULL);
    memo->in_use = population->members <= 4 * (ps_count)SLOTS;
    return memo;
}

void answer_memo_free(void *tables) {
    struct answer_memo *memo = tables;
    for (size_t i = 0; i < SLOTS; i++)
        free(memo->slot[i].line);
    free(memo);
}

void answer_memo_keep(struct answer_memo *memo, uint64_t deal, const char *line, size_t length) {
    if (!memo->in_use || length > MEMO_LINE)
        return;
    char *copy = memcpy(allocate(length, 1), line, length);
    struct memo_slot *slot = &memo->slot[deal % SLOTS];
    pthread_mutex_lock(&memo->mutex);
    free(slot->line);
    *slot = (struct memo_slot){deal, length, copy};
    pthread_mutex_unlock(&memo->mutex);
}

size_t answer_memo_recall(struct answer_memo *memo, uint64_t deal, char line[MEMO_LINE]) {
    const struct memo_slot *slot = &memo->slot[deal % SLOTS];
    pthread_mutex_lock(&memo->mutex);
    size_t length = slot->deal == deal ? slot->length : 0;
    if (length > 0)
        memcpy(line, slot->line, length);
    pthread_mutex_unlock(&memo->mutex);
    return length;
}
