#include "cli/study_flags.h"

#include <string.h>

error_t study_parse(struct study_flags *flags, int key, char *argument) {
    switch (key) {
    case KEY_DB:
        flags->files.database = cli_path("--db", argument);
        return 0;
    case KEY_REPORTS:
        flags->files.reports = cli_path("--reports", argument);
        return 0;
    case KEY_SNAPSHOT_OF:
        flags->files.origin = cli_path("--snapshot-of", argument);
        return 0;
    case KEY_QUIET:
        flags->quiet = true;
        return 0;
    case ARGP_KEY_ARG:
        if (flags->files.config)
            cli_usage_error("give one config, not both '%s' and '%s'", flags->files.config,
                            argument);
        flags->files.config = argument;
        return 0;
    case ARGP_KEY_NO_ARGS:
        cli_usage_error("name a config file; 'puzzlestat init' writes one");
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

error_t study_parser(int key, char *argument, struct argp_state *state) {
    return study_parse(state->input, key, argument);
}

struct shard study_parse_shard(const char *text) {
    const char *slash = strchr(text, '/');
    if (!slash)
        cli_usage_error("--shard: write I/N, such as 3/8, not '%s'", text);
    char index[32];
    string_format(index, sizeof index, "%.*s", (int)(slash - text), text);
    struct shard shard = {.count = cli_whole("N of --shard I/N", slash + 1, 1, SHARD_LIMIT)};
    shard.index = cli_whole("I of --shard I/N", index, 1, shard.count);
    return shard;
}

int study_exit(struct study *study, bool ok, const struct error *error) {
    study_close(study);
    return ok ? STATUS_OK : cli_fail(error);
}

void job_describe(const struct job *job, struct text *text) {
    const struct population *population = &job->experiment->population;
    ps_count members = job->source.size == CENSUS ? population->members : job->source.size;
    if (job->source.size == CENSUS)
        text_puts(text, "the census");
    else
        text_printf(text, "%s sample%s", GROUPED(job->replicates), PLURAL(job->replicates));
    text_printf(text, " of %s %s%s", GROUPED(members), population->noun, PLURAL(members));
    if (job->measure != population->measures[0])
        text_printf(text, " for %s", job->measure->name);
}
