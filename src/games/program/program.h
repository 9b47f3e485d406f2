/* What a config says of an outside program: its command, its limits and its deals. */
#ifndef GAMES_PROGRAM_PROGRAM_H
#define GAMES_PROGRAM_PROGRAM_H

#include "model/game.h"

enum program_key {
    PROGRAM_COMMAND,
    PROGRAM_VERSION,
    PROGRAM_DEALS,
    PROGRAM_SETTINGS,
    PROGRAM_LENGTH,
    PROGRAM_BOUNDS,
    PROGRAM_CAP,
    PROGRAM_TIMEOUT,
};

/* Kept in the population. The texts are the config's, and those that it lacks are "". */
struct program {
    const char *command;            /* a word a line, with its placeholders */
    const char *settings, *bounds;  /* a NAME=VALUE a line */
    const struct member_list *list; /* NULL for one range */
    uint64_t first_deal;            /* of that range */
    uint64_t cap;                   /* 0 for none */
    double timeout;                 /* in seconds */
    bool has_length;
};

struct program program_of(const struct population *population);

/* These are described in struct game and struct measure. The first sets no measure. */
bool program_configure(struct population *population, const char *const *values, bool exact,
                       int *blame, struct error *error);
void program_canonical_settings(const struct population *population, struct setting_texts *texts);
void program_describe_cap(uint64_t cap, struct text *out);
void program_member_at(const struct population *population, uint64_t index, struct member *member);
int64_t program_bound(const struct population *population, const struct measure *measure);

uint64_t deal_of(const struct member *member);

/* The command with its placeholders filled in. It ends with NULL, and one free() releases it. */
char **program_words(const struct program *program);

#endif
