/* The limits on a config. Together they keep any file within a second and 100 MB, or a few
 * times that with long lists from files.
 * docs/config.md and config/puzzlestat.schema.json state them too. */
#ifndef CONFIG_LIMITS_H
#define CONFIG_LIMITS_H

#include <stdint.h>

enum {
    CONFIG_FILE_LIMIT = 1 << 20,      /* bytes, as saved and again as UTF-8 */
    CONFIG_EXPANSION_LIMIT = 2 << 20, /* bytes of all keys and values, with aliases written out */
    CONFIG_NODE_BYTES = 8,            /* what a key, value, list or section adds beside its text */
    CONFIG_DEPTH_LIMIT = 16,
    CONFIG_VALUE_LIMIT = 4000, /* bytes */
    CONFIG_NAME_LIMIT = 200,   /* bytes */
    CONFIG_EXPERIMENT_LIMIT = 1000,
    CONFIG_SCHEME_LIMIT = 200,      /* under bin_schemes */
    CONFIG_SCHEME_USE_LIMIT = 50,   /* in one experiment */
    CONFIG_LIST_LIMIT = 1000,       /* items, and so the sizes of one experiment */
    CONFIG_MEMBER_LIMIT = 2000000,  /* in the lists of all experiments */
    CONFIG_COPIES_LIMIT = 32 << 20, /* bytes of all lists from files */
};

#define CONFIG_ROW_LIMIT UINT64_C(1000000000000) /* the largest list_limit */

#endif
