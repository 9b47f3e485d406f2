/* The flags that several B4 commands take. Each command lists those that it has, in its own words,
 * and leaves their values to b4_parse_flag. */
#ifndef GAMES_B4_COMMANDS_FLAGS_H
#define GAMES_B4_COMMANDS_FLAGS_H

#include "command/command.h"
#include "command/progress.h"
#include "games/b4/search.h"

/* A command's other flags have keys from FLAG_OWN on. */
enum {
    FLAG_LIST = 256,
    FLAG_SIZE,
    FLAG_MOTION,
    FLAG_COLOURS,
    FLAG_MAX_STATES,
    FLAG_LENGTH,
    FLAG_SEED,
    FLAG_JOBS,
    FLAG_JSON,
    FLAG_OWN
};

#define B4_JOBS_OPTION                                                                             \
    { "jobs", FLAG_JOBS, "N", 0, "Use N threads (default: " DEFAULT_JOBS ")", 0 }
#define B4_JSON_OPTION                                                                             \
    { "json", FLAG_JSON, NULL, 0, "Print one JSON object", 0 }

struct b4_flags {
    const char *list; /* the file of --boards, or NULL */
    int size;
    struct ps_b4_options options;
    char colours[PS_B4_COLOURS_TEXT];
    struct b4_band length;
    uint64_t seed;
    unsigned jobs; /* 0 unless given */
    bool json;
    bool given[FLAG_OWN - FLAG_LIST];
};

#define B4_GIVEN(flags, key) ((flags)->given[(key)-FLAG_LIST])

struct b4_flags b4_default_flags(void);

/* For an argp parser. A bad value is a usage error, and exits. */
error_t b4_parse_flag(int key, const char *value, struct b4_flags *flags);

/* For a command that writes one file: takes that argument into *path. */
void b4_take_output(const char *word, const char **path);

/* The threads of a command, with a progress bar. It must stay at one address. */
struct b4_workers {
    struct worker_options options;
    atomic_bool stop;
    struct progress_bar bar;
};

/* For solving boards of up to `size`, or for `rating` them. */
void b4_workers_init(struct b4_workers *workers, const struct b4_flags *flags, int size,
                     bool rating);

#endif
