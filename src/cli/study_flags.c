#include "cli/study_flags.h"

#include <string.h>

#include "base/format.h"

void study_read_flags(int argc, char **argv, const struct flag *flags, const char *usage,
                      const char *help, struct study_files *files) {
    struct words arguments = cli_read(argc, argv, flags, usage, help);
    if (arguments.count == 0)
        cli_usage_error("name a config file; 'puzzlestat init' writes one");
    if (arguments.count > 1)
        cli_usage_error("give one config, not both '%s' and '%s'", arguments.word[0],
                        arguments.word[1]);
    files->config = arguments.word[0];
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

uint64_t study_thread_bytes(const struct config *config, bool plain) {
    uint64_t most = 0;
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        const struct game *game = experiment->population.game;
        for (size_t k = 0; game->thread_bytes && k < experiment->measurement_count; k++) {
            const struct measure *measure = experiment->measurement[k].measure;
            uint64_t bytes = game->thread_bytes(&experiment->population, measure, plain);
            most = MAX(most, bytes);
        }
    }
    return most;
}

void explain_jobs(const struct config *config, unsigned jobs, struct text *out) {
    unsigned cpus = cli_cpu_count();
    if (jobs < cpus)
        text_printf(out,
                    "There is memory for only %u thread%s on these %u CPUs, because each thread "
                    "may need %s. A lower cap on the search needs less memory. To choose the "
                    "number of threads yourself, use --jobs.\n",
                    jobs, PLURAL(jobs), cpus, BYTES((double)study_thread_bytes(config, false)));
}

int study_exit(struct study *study, bool ok, const struct error *error) {
    study_close(study);
    return ok ? STATUS_OK : cli_fail(error);
}

void job_describe(const struct job *job, struct text *text) {
    const struct population *population = &job->experiment->population;
    ps_count members = job->set.size == CENSUS ? population->members : job->set.size;
    if (job->set.size == CENSUS)
        text_puts(text, members == 1 ? "the" : "all");
    else
        text_printf(text, "%s sample%s of", GROUPED(job->replicates), PLURAL(job->replicates));
    text_printf(text, " %s %s%s", GROUPED(members), population->noun, PLURAL(members));
    if (job->measure != population->measures[0])
        text_printf(text, " for %s", job->measure->name);
}
