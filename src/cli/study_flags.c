#include "cli/study_flags.h"

#include <stdlib.h>
#include <string.h>

#include "report/report.h"
#include "store/catalogue/additions.h"
#include "store/catalogue/definitions.h"

static const char *path_argument(const char *flag, const char *path) {
    if (*path == '\0')
        cli_usage_error("%s needs a path, and got an empty one", flag);
    return path;
}

error_t study_parse(struct study *study, int key, char *argument) {
    switch (key) {
    case KEY_DB:
        study->database = path_argument("--db", argument);
        return 0;
    case KEY_REPORTS:
        study->reports = path_argument("--reports", argument);
        return 0;
    case KEY_SNAPSHOT_OF:
        study->origin = path_argument("--snapshot-of", argument);
        return 0;
    case KEY_QUIET:
        study->quiet = true;
        return 0;
    case ARGP_KEY_ARG:
        if (study->file)
            cli_usage_error("give one config, not both '%s' and '%s'", study->file, argument);
        study->file = argument;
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

static bool override(char **setting, const char *flag, struct error *error) {
    if (!flag)
        return true;
    free(*setting);
    *setting = strdup(flag);
    return *setting || FAIL_NO_MEMORY(error);
}

bool study_load(struct study *study, struct error *error) {
    return config_load(&study->config, study->file, study->origin, error) &&
           override(&study->config.database, study->database, error) &&
           override(&study->config.reports, study->reports, error);
}

bool study_open(struct study *study, const struct store_options *options, struct error *error) {
    return study_load(study, error) &&
           store_open(&study->store, study->config.database, options, error) &&
           (!study->store || store_read_growth(study->store, &study->config, NULL, error));
}

int study_close(struct study *study, bool ok, const struct error *error) {
    store_close(study->store);
    config_free(&study->config);
    return ok ? STATUS_OK : cli_fail(error);
}

bool study_report(struct study *study, const atomic_bool *stop, struct text *summary,
                  struct error *error) {
    struct store *store = study->store;
    const struct report_options options = {.save = store_is_writable(store), .stop = stop};
    if (!store_begin(store, error))
        return false;
    bool ok = (!options.save || store_define(store, &study->config, error)) &&
              report_make(store, &study->config, &options, summary, error) &&
              (!summary->failed || FAIL_NO_MEMORY(error));
    return store_end(store, ok, error);
}

void job_describe(const struct job *job, struct text *text) {
    const struct population *population = &job->experiment->population;
    ps_count members = job->source.size == CENSUS ? population->members : job->source.size;
    if (job->source.size == CENSUS)
        text_puts(text, "the census");
    else
        text_printf(text, "%s sample%s", GROUPED(job->replicates), PLURAL(job->replicates));
    text_printf(text, " of %s %s%s", GROUPED(members), population->noun, PLURAL(members));
}
