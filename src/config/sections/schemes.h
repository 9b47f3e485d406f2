/* The bin schemes of a config: those that it defines, and those that each experiment uses. */
#ifndef CONFIG_SECTIONS_SCHEMES_H
#define CONFIG_SECTIONS_SCHEMES_H

#include "config/config.h"
#include "config/values.h"

enum { BUILTIN_SCHEME_LIMIT = 32 };

/* A scheme is large, so each is made once and shared by the experiments that use it. */
struct scheme_set {
    struct config_memory **pool; /* owns the schemes */
    size_t count;
    const char
        *name[CONFIG_SCHEME_LIMIT + BUILTIN_SCHEME_LIMIT]; /* the config's own, then built-in */
    const struct scheme *named[CONFIG_SCHEME_LIMIT + BUILTIN_SCHEME_LIMIT];
    const struct scheme *per_value;                      /* for experiments without `bins` */
    const struct scheme *automatic[VALUE_BIN_LIMIT + 1]; /* by K; NULL until it is used */
};

/* Fills a known that is zero but for its pool, from `bin_schemes`. */
bool read_bin_schemes(struct config_reader *reader, const struct field *field,
                      struct scheme_set *known);

/* Sets the measurement's schemes from a field like `bins`. */
bool read_bins(struct config_reader *reader, const struct field *field, struct scheme_set *known,
               struct measurement *measurement);

#endif
