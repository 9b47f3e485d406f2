/* The arguments that all commands with a CONFIG share. */
#ifndef CLI_STUDY_FLAGS_H
#define CLI_STUDY_FLAGS_H

#include "command/flags.h"
#include "study/open.h"

/* Flags that replace what the config says. `files` points to a struct study_files. */
#define FLAG_DB(files)                                                                             \
    FLAG_DATABASE("FILE", &(files)->database, "Use this database instead of the config's")
#define FLAG_REPORTS(files)                                                                        \
    FLAG_PATH("reports", "DIR", &(files)->reports, "Write the report's folder under DIR")
#define FLAG_SNAPSHOT_OF(files)                                                                    \
    FLAG_PATH("snapshot-of", "PATH", &(files)->origin,                                             \
              "Treat CONFIG as a copy of the config at PATH, with the same name and folder")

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

/* Appends "all 256 deals", or "200 samples of 1,000 boards". */
void job_describe(const struct job *job, struct text *text);

#endif
