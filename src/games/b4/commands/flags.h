/* The flags that several B4 commands take. Each command words their help for itself. */
#ifndef GAMES_B4_COMMANDS_FLAGS_H
#define GAMES_B4_COMMANDS_FLAGS_H

#include "command/flags.h"
#include "command/progress.h"
#include "games/b4/design/search.h"

struct b4_flags {
    const char *list; /* the file of --boards, or NULL */
    int size;
    struct ps_b4_options options;
    char colours[PS_B4_COLOURS_TEXT];
    struct b4_band length;
    bool has_length;
    uint64_t seed;
    unsigned jobs; /* 0 unless given */
    bool json;
};

struct b4_flags b4_default_flags(void);

/* Rows for a table of flags. `at` points to a struct b4_flags. */
#define B4_FLAG_SIZE(at, help) FLAG("size", "N", b4_read_size, int, &(at)->size, help, )
#define B4_FLAG_MOTION(at)                                                                         \
    FLAG("motion", "NAME", b4_read_motion, enum ps_b4_motion, &(at)->options.motion,               \
         "How far a swipe moves chips: slide (as far as they can go, the default) or step (one "   \
         "cell)", )
#define B4_FLAG_COLOURS(at)                                                                        \
    FLAG("colours", "ORDER", b4_read_colours, char, (at)->colours,                                 \
         "The order of colours that turns a deal's number into a board (default YRBC)", )
#define B4_FLAG_LENGTH(at, help)                                                                   \
    FLAG("length", "A[-B]", b4_read_band, struct b4_band, &(at)->length, help,                     \
         .given = &(at)->has_length)
#define B4_FLAG_MAX_STATES(at, help)                                                               \
    FLAG_WHOLE("max-states", &(at)->options.max_states, 1, PS_B4_MAX_STATES, help)
flag_reader b4_read_size, b4_read_motion, b4_read_colours, b4_read_band;

/* The one argument of a command that writes a file, or NULL if there is none. */
const char *b4_output_path(struct words arguments);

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
