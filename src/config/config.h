/* A config file, read and checked. */
#ifndef CONFIG_CONFIG_H
#define CONFIG_CONFIG_H

#include "model/experiment.h"

/* Owns everything that it points to. */
struct config {
    char *path;      /* where it stands, as the user gave it */
    char *name;      /* the file's name without its extension; names the report's folder */
    char *text;      /* the file, as UTF-8, and then a copy of each list that it reads */
    char *database;  /* usable from the working directory; from malloc, so flags can replace it */
    char *reports;   /* likewise */
    bool sample_csv; /* the report has the CSV files with rows for each sample */
    struct experiment *experiments;
    size_t experiment_count;
    struct statistics statistics;
    bool lacks_file;     /* it failed because a file that it names is gone */
    struct arena *arena; /* holds the rest */
};

/* Reads `file`. If `path` is not NULL, the file is a snapshot of the config that stands there.
 * If `beside` is not NULL, relative paths start from that file's folder instead of the config's.
 * Errors read "FILE:LINE: cause". Call config_free after a failure too. */
bool config_load(struct config *config, const char *file, const char *path, const char *beside,
                 struct error *error);

/* Likewise from memory. Touches no file. */
bool config_parse(struct config *config, const char *path, const char *bytes, size_t length,
                  struct error *error);

/* Reads a config that `lacks_file` again, with the copies in an earlier text of it. */
bool config_retry(struct config *config, const char *earlier, struct error *error);

void config_free(struct config *config);

#endif
