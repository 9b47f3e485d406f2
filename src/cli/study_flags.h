/* The arguments that all commands with a CONFIG share. */
#ifndef CLI_STUDY_FLAGS_H
#define CLI_STUDY_FLAGS_H

#include "command/flags.h"
#include "study/open.h"

/* Starts as {0}. */
struct study_flags {
    struct study_files files;
    bool quiet; /* whose help each command words for itself */
};

enum { KEY_DB = 0x1000, KEY_REPORTS, KEY_SNAPSHOT_OF, KEY_QUIET };

/* clang-format off */
#define OPTION_DB {"db", KEY_DB, "FILE", 0, "Use this database instead of the config's", 0}
#define OPTION_REPORTS {"reports", KEY_REPORTS, "DIR", 0, "Write the report's folder under DIR", 0}
#define OPTION_SNAPSHOT_OF {"snapshot-of", KEY_SNAPSHOT_OF, "PATH", 0, \
    "CONFIG is a copy of the config at PATH: take its name and relative paths from there", 0}
/* clang-format on */

/* The last resort of a command's argp parser: takes CONFIG and the options above. */
error_t study_parse(struct study_flags *flags, int key, char *argument);

/* The whole parser of a command that has no other options. Its input is a struct study_flags. */
error_t study_parser(int key, char *argument, struct argp_state *state);

/* Flags that replace what the config says. `files` points to a struct study_files. */
#define FLAG_DB(files)                                                                             \
    FLAG_DATABASE("FILE", &(files)->database, "Use this database instead of the config's")
#define FLAG_REPORTS(files)                                                                        \
    FLAG_PATH("reports", "DIR", &(files)->reports, "Write the report's folder under DIR")
#define FLAG_SNAPSHOT_OF(files)                                                                    \
    FLAG_PATH(                                                                                     \
        "snapshot-of", "PATH", &(files)->origin,                                                   \
        "CONFIG is a copy of the config at PATH: take its name and relative paths from there")

/* Like cli_read, for a command whose one argument is the config. */
void study_read_flags(int argc, char **argv, const struct flag *flags, const char *usage,
                      const char *help, struct study_files *files);

/* Reads I/N, or exits with a usage error. */
struct shard study_parse_shard(const char *text);

/* The most memory that one thread may need for the config, or with `plain` to verify it. */
uint64_t study_thread_bytes(const struct config *config, bool plain);

/* Appends a sentence on why there are only `jobs` threads, if the memory holds no more. */
void explain_jobs(const struct config *config, unsigned jobs, struct text *out);

/* Closes the study and returns the exit code, having printed the error if not `ok`. */
int study_exit(struct study *study, bool ok, const struct error *error);

/* Appends "the census of 256 deals", or "200 samples of 1,000 boards". */
void job_describe(const struct job *job, struct text *text);

#endif
