/* The boards of a population: numbered, drawn and named. See struct game for most of these. */
#ifndef GAMES_B4_POPULATIONS_MEMBERS_H
#define GAMES_B4_POPULATIONS_MEMBERS_H

#include <string.h>

#include "games/b4/populations/population.h"

struct b4_member {
    uint32_t deal; /* 0 for a board that is no deal */
    struct ps_b4_board board;
};

static inline struct b4_member b4_member_of(const struct member *member) {
    struct b4_member own;
    memcpy(&own, member->bytes, sizeof own);
    return own;
}

/* The full board whose chips, read as a number in base 4, are `index`. */
void b4_full_board(int size, uint64_t index, struct member *member);

void b4_member_at(const struct population *population, uint64_t index, struct member *member);
void b4_draw(const struct population *population, const struct stream *stream, uint64_t first,
             size_t count, struct member *members);
struct member_name b4_name_member(const struct population *population, const struct member *member,
                                  char text[MEMBER_TEXT]);
int b4_freedom_of(const struct member *member);

#endif
