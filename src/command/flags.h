/* A command's flags, as a table with one row for each: its name, where its value goes, and its
 * help. A flag that is not given leaves its place alone, so the command sets defaults first.
 * Giving one place two different values is a usage error, except with FLAG_REPEATED.
 *
 *     const struct flag flags[] = {FLAG_WHOLE("seed", &seed, 0, 99, "Choose by this seed"), {0}};
 *     struct words arguments = cli_read(argc, argv, flags, "FILE", help);
 */
#ifndef COMMAND_FLAGS_H
#define COMMAND_FLAGS_H

#include "command/command.h"

struct flag {
    const char *name;  /* without its dashes */
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *help;
    /* Stores `text` at `place`, or exits with a usage error. `dashed` is "--name". */
    void (*read)(const struct flag *flag, const char *dashed, const char *text);
    void *place;
    bool *given;          /* set if the flag appears; may be NULL */
    uint64_t least, most; /* of a whole number */
    double low, high;     /* of a share */
};

/* The compound literal has the compiler check that `at` points to a `type`. */
#define FLAG(name, value, reader, type, at, help, ...)                                             \
    ((struct flag){name, value, help, .read = reader, .place = (type *){at}, __VA_ARGS__})

#define FLAG_SWITCH(name, at, help) FLAG(name, NULL, flag_set, bool, at, help, )
#define FLAG_TEXT(name, value, at, help) FLAG(name, value, flag_text, const char *, at, help, )
#define FLAG_PATH(name, value, at, help) FLAG(name, value, flag_path, const char *, at, help, )
#define FLAG_TIME(name, at, help) FLAG(name, "TIME", flag_seconds, double, at, help, )
#define FLAG_WHOLE(name, at, from, to, help)                                                       \
    FLAG(name, "N", flag_whole, uint64_t, at, help, .least = (from), .most = (to))
#define FLAG_SHARE(name, at, from, to, help)                                                       \
    FLAG(name, "SHARE", flag_share, double, at, help, .low = (from), .high = (to))
#define FLAG_THREADS(name, at, help) FLAG(name, "N", flag_threads, unsigned, at, help, )

/* One that may be given up to `limit` times. The struct words starts as {0}. */
#define FLAG_REPEATED(name, value, at, limit, help)                                                \
    FLAG(name, value, flag_append, struct words, at, help, .most = (limit))

#define FLAG_JSON(at) FLAG_SWITCH("json", at, "Print one JSON object")
#define FLAG_JOBS(at) FLAG_THREADS("jobs", at, "Use N threads (default: " DEFAULT_JOBS ")")
#define FLAG_CONFIDENCE(at, help)                                                                  \
    FLAG_SHARE("confidence", at, PS_MIN_CONFIDENCE, PS_MAX_CONFIDENCE, help)
#define FLAG_METHOD(at, help)                                                                      \
    FLAG("method", "NAME", flag_method, const struct ps_method *, at, help, )
#define FLAG_DATABASE(value, at, help) FLAG("db", value, flag_database, const char *, at, help, )

/* The same flag, which also sets *given if it appears. */
static inline struct flag flag_noted(bool *given, struct flag flag) {
    flag.given = given;
    return flag;
}

typedef void flag_reader(const struct flag *flag, const char *dashed, const char *text);
flag_reader flag_set, flag_text, flag_path, flag_seconds, flag_whole, flag_share, flag_threads,
    flag_append, flag_method, flag_database;

/* Words of the command line. They last as long as the process. */
struct words {
    const char **word;
    size_t count;
};

/* Reads `flags`, which end with {0}, and returns the other arguments with a NULL after the last.
 * It exits on --help or bad usage. `usage` names the arguments, and the part of `help` after a '\v'
 * is printed below the flags. */
struct words cli_read(int argc, char **argv, const struct flag *flags, const char *usage,
                      const char *help);

#endif
