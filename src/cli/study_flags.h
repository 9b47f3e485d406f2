/* What the commands that take a CONFIG share: its arguments, and the stages after computing. */
#ifndef CLI_STUDY_FLAGS_H
#define CLI_STUDY_FLAGS_H

#include "command/command.h"
#include "engine/work_plan.h"

/* A config and its database. Starts as {0}. */
struct study {
    const char *file;     /* CONFIG */
    const char *database; /* --db */
    const char *reports;  /* --reports */
    const char *origin;   /* --snapshot-of */
    bool quiet;           /* --quiet, whose help each command words for itself */
    struct config config;
    struct store *store; /* NULL until opened, or if an optional database is absent */
};

enum { KEY_DB = 0x1000, KEY_REPORTS, KEY_SNAPSHOT_OF, KEY_QUIET };
enum { THREAD_LIMIT = 4096, SHARD_LIMIT = 1000000 };

/* clang-format off */
#define OPTION_DB {"db", KEY_DB, "FILE", 0, "Use this database instead of the config's", 0}
#define OPTION_REPORTS {"reports", KEY_REPORTS, "DIR", 0, "Write the report's folder under DIR", 0}
#define OPTION_SNAPSHOT_OF {"snapshot-of", KEY_SNAPSHOT_OF, "PATH", 0, \
    "CONFIG is a copy of the config at PATH: take its name and relative paths from there", 0}
/* clang-format on */

/* The last resort of a command's argp parser: takes CONFIG and the options above. */
error_t study_parse(struct study *study, int key, char *argument);

/* The whole parser of a command that has no other options. Its input is a struct study. */
error_t study_parser(int key, char *argument, struct argp_state *state);

/* Reads I/N, or exits with a usage error. */
struct shard study_parse_shard(const char *text);

/* Reads the config and applies the flags. Call study_close afterwards, whatever happens. */
bool study_load(struct study *study, struct error *error);

/* study_load, then opens the database and reads from it the replicates that were added. */
bool study_open(struct study *study, const struct store_options *options, struct error *error);

/* Returns the exit code, having printed the error if not `ok`. */
int study_close(struct study *study, bool ok, const struct error *error);

/* The report stage. Appends the summary for a terminal. */
bool study_report(struct study *study, const atomic_bool *stop, struct text *summary,
                  struct error *error);

/* Appends "the census of 10,000 Diffys", or "200 samples of 1,000 Diffys". */
void job_describe(const struct job *job, struct text *text);

#endif
