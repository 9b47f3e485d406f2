#include "report/sections/citation.h"

#include <inttypes.h>

#include "base/format.h"
#include "report/words/milestones.h"
#include "report/words/until.h"

enum { CONFIG_ROOM = 32 * 1024, ROWS_ROOM = 64 * 1024, TOLD_EXPERIMENTS = 6 };

#define CONFIG_COPY "config-used.yaml"

/* Counts go in as decimal text, so every machine gets the same hash. */
static uint64_t hash_counts(uint64_t hash, const char *kind, const struct histogram *counts) {
    hash = hash_string(hash, kind);
    for (size_t i = 0; i < counts->size; i++)
        hash = hash_string(hash, FORMATTED("%" PRId64 ":%s", counts->entry[i].value,
                                           DIGITS(counts->entry[i].count)));
    return hash;
}

static void tell_draws(struct text *out, const struct analysis *analysis) {
    const struct experiment *experiment = analysis->experiment;
    ps_count draws = analysis->samples.histogram.total;
    text_printf(out, " %s %s%s with replacement, using the %s generator and the seed %s.",
                GROUPED(draws), experiment->population.noun, PLURAL(draws),
                rng_names[experiment->rng], DIGITS(experiment->seed));
    if (!analysis->stopping)
        return;
    text_puts(out, " Its goal was to find ");
    prose_until_goal(out, &analysis->stopping->until);
    text_printf(out, ", which it %s.",
                analysis->stopping->progress.state == UNTIL_REACHED ? "met" : "had not met");
    const struct progress *progress = analysis->progress;
    for (size_t i = 1; i < progress->milestone_count; i++) {
        const struct milestone *before = &progress->milestones[i - 1];
        if (before->goal_key != before[1].goal_key)
            text_printf(out, " The goal was edited after %s draws, when it was to find %s.",
                        GROUPED(before->draws), before->goal);
    }
    if (count_goal_edits(progress) == 0)
        text_puts(out, " No report had shown another goal.");
}

static void tell_experiment(struct text *out, const struct analysis *analysis) {
    const struct experiment *experiment = analysis->experiment;
    bool drew = analysis->samples.histogram.total > 0;
    text_printf(out, " The experiment “%s” (%s)", experiment->name, experiment->population.title);
    if (analysis->exact)
        text_printf(out, " counted every %s%s", experiment->population.noun, drew ? ", and" : ".");
    if (drew) {
        text_puts(out, " drew");
        tell_draws(out, analysis);
    } else if (!analysis->exact) {
        text_puts(out, " had no results yet.");
    }
}

void citation_add(struct citation *citation, const struct analysis *analysis) {
    const struct experiment *experiment = analysis->experiment;
    const struct histogram none = {0};
    uint64_t hash = citation->checksum ? citation->checksum : HASH_START;
    hash = hash_string(hash_string(hash, experiment->name), analysis->measure->name);
    hash = hash_counts(hash, "census", analysis->exact ? &analysis->histogram : &none);
    citation->checksum = hash_counts(hash, "samples", &analysis->samples.histogram);
    if (!is_first_measure(analysis))
        return;
    if (++citation->experiments <= TOLD_EXPERIMENTS)
        tell_experiment(&citation->sentences, analysis);
    if (!experiment_is_sampled(experiment))
        return;
    citation->draws += analysis->samples.histogram.total;
    *(analysis->stopping ? &citation->until : &citation->fixed_sizes) = true;
    if (citation->rows.length > ROWS_ROOM)
        citation->rows_left_out++;
    else
        table_row(&citation->rows, "named",
                  CELLS(experiment->name, rng_names[experiment->rng], DIGITS(experiment->seed),

                        GROUPED(analysis->samples.histogram.total),
                        analysis->stopping ? GROUPED(count_goal_edits(analysis->progress)) : "–"));
}

static void put_methods(struct text *out, const struct citation *citation,
                        const struct statistics *statistics, const struct study_verdict *study) {
    struct text words = {0};
    text_puts(&words, "These results were computed with puzzlestat " PUZZLESTAT_VERSION ".");
    if (citation->experiments <= TOLD_EXPERIMENTS)
        text_puts(&words, text_string(&citation->sentences));
    else if (citation->draws == 0)
        text_printf(&words, " The study has %s experiments.", GROUPED(citation->experiments));
    else
        text_printf(&words,
                    " The %s experiments made %s draws in all, with replacement. The table gives "
                    "each one’s generator, seed and draws, and how often its goal was edited.",
                    GROUPED(citation->experiments), GROUPED(citation->draws));
    if (citation->fixed_sizes)
        text_printf(
            &words, " For samples of a fixed size, shares have %s intervals by the %s method.",
            CONFIDENCE(statistics->confidence), ps_method_find(statistics->interval)->title);
    if (citation->until)
        text_printf(&words,
                    " For samples that grew until they met a goal, the %s intervals come from "
                    "planned looks, so they allow for the stopping.",
                    CONFIDENCE(statistics->confidence));
    if (citation->draws > 0)
        text_puts(&words, " Intervals for means come from betting, and those for percentiles from "
                          "the intervals of cumulative shares.");
    if (study->going_on > 0)
        text_puts(&words, " The study was not finished.");
    text_printf(&words, " The checksum of the results is %016" PRIx64 ".", citation->checksum);
    html_wrap(out, "<blockquote>%s</blockquote>\n", &words);
}

static void put_samples(struct text *out, const struct citation *citation) {
    if (citation->rows.length == 0)
        return;
    table_open(out, CELLS("Experiment", "Generator", "Seed", "Draws", "Edits"));
    text_puts(out, citation->rows.data);
    if (citation->rows_left_out > 0)
        table_row(out, "empty", CELLS("The rest are in answers.csv.", "", "", "", ""));
    table_close(out);
}

static void put_command(struct text *out, const struct config *config, const char *flags) {
    const char *slash = strrchr(config->path, '/');
    const char *file = slash ? slash + 1 : config->path;
    if (!flags) {
        html(out, "<p>The finished samples are too scattered to list in a command. Finish the "
                  "study, or keep a copy of its database. This is its config.</p>\n");
        return;
    }
    html(out,
         "<p>Save the config below as <code>%s</code>, in a place where it has no database yet, "
         "and run this "
         "command with puzzlestat " PUZZLESTAT_VERSION ". It gives the same figures and the same "
         "checksum on any machine, with any number of threads.</p>\n",
         file);
    bool has_program = false;
    for (size_t i = 0; i < config->experiment_count; i++)
        has_program |= config->experiments[i].population.game->each_file != NULL;
    if (has_program)
        html(out, "<p>You also need the same outside program. On a faster or slower machine, "
                  "other deals may reach its timeout.</p>\n");
    struct text command = {0};
    text_printf(&command, "puzzlestat run %s", file[0] == '-' ? "./" : "");
    escape_shell(&command, file);
    text_puts(&command, flags);
    html_wrap(out, "<pre>%s</pre>\n", &command);
}

void citation_free(struct citation *citation) {
    text_free(&citation->sentences);
    text_free(&citation->rows);
}

void section_citation(struct fragment *fragment, const struct citation *citation,
                      const struct config *config, const struct study_verdict *study,
                      const char *flags) {
    struct text *out = &fragment->html;
    html(out, "<h2 id=\"how.to.cite\">Cite this report</h2>\n<p>This paragraph says how the "
              "results were made, in a form that can go into a paper.</p>\n");
    put_methods(out, citation, &config->statistics, study);
    put_samples(out, citation);
    html(out, "<h2 id=\"how.to.reproduce\">Reproduce this report</h2>\n");
    put_command(out, config, flags);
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
