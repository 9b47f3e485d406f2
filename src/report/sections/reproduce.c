/* The end of the page: all that is needed to make it again. */
#include <string.h>

#include "report/sections/sections.h"

enum { CONFIG_ROOM = 32 * 1024, SEEDS_ROOM = 64 * 1024 };

#define CONFIG_COPY "config-used.yaml"

/* What --add-replicates must be, or 0 if no one number fits all the experiments. */
static uint64_t common_addition(const struct config *config, const struct progress *progress,
                                bool *any) {
    uint64_t least = UINT64_MAX;
    uint64_t most = 0;
    for (size_t i = 0; i < config->experiment_count; i++) {
        if (config->experiments[i].size_count > 0) {
            least = MIN(least, progress_added(&progress[i]));
            most = MAX(most, progress_added(&progress[i]));
        }
    }
    *any = most > 0;
    return least == most ? most : 0;
}

static void put_command(struct text *out, const struct config *config,
                        const struct progress *progress) {
    const char *slash = strrchr(config->path, '/');
    const char *file = slash ? slash + 1 : config->path;
    bool any;
    uint64_t added = common_addition(config, progress, &any);
    html(out,
         "<p>This report was made by puzzlestat " PUZZLESTAT_VERSION
         ". Save the config below as <code>%s</code>%s and run this command, on any number of "
         "threads.</p>\n",
         file, any && !added ? ", raise its replicates to those in the table," : "");
    struct text command = {0};
    text_printf(&command, "puzzlestat run %s", file[0] == '-' ? "./" : "");
    escape_shell(&command, file);
    if (added)
        text_printf(&command, " --add-replicates %s", DIGITS(added));
    html_wrap(out, "<pre>%s</pre>\n", &command);
}

static void put_seeds(struct text *out, const struct config *config,
                      const struct progress *progress) {
    size_t start = out->length;
    size_t rows = 0;
    for (size_t i = 0; i < config->experiment_count; i++) {
        const struct experiment *experiment = &config->experiments[i];
        if (!experiment_is_sampled(experiment))
            continue;
        if (rows++ == 0)
            table_open(out, CELLS("Experiment", "Generator", "Seed", "Replicates"));
        if (out->length - start > SEEDS_ROOM) {
            table_row(out, "empty", CELLS("The rest are in answers.csv.", "", "", ""));
            break;
        }
        table_row(out, "named",
                  CELLS(experiment->name, rng_names[experiment->rng], DIGITS(experiment->seed),
                        GROUPED(progress[i].wanted.replicates)));
    }
    if (rows > 0)
        table_close(out);
}

void section_reproduce(struct fragment *fragment, const struct config *config,
                       const struct progress *progress) {
    struct text *out = &fragment->html;
    html(out, "<h2 id=\"how.to.reproduce\">Reproduce this report</h2>\n");
    put_command(out, config, progress);
    put_seeds(out, config, progress);
    size_t length = strlen(config->text);
    if (length <= CONFIG_ROOM) {
        html(out, "<pre>%s</pre>\n", config->text);
        return;
    }
    struct text copy = {.data = config->text, .length = length};
    fragment->failed = fragment->failed ||
                       !staging_put(fragment->staging, CONFIG_COPY, &copy, NULL, fragment->error);
    html(out, "<p>The config is long, so it is in <a href=\"" CONFIG_COPY "\">" CONFIG_COPY
              "</a>.</p>\n");
}
