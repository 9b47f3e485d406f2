/* Each scheme is written out as it arrives and then forgotten, so memory stays flat. */
#include "report/report.h"

#include <stdlib.h>

#include "report/data/tables.h"
#include "report/page/pages.h"
#include "report/sections/citation.h"
#include "report/sections/members.h"
#include "report/sections/sections.h"
#include "report/words/milestones.h"
#include "report/words/summary.h"
#include "report/words/verdict.h"

struct report {
    const struct config *config;
    const struct progress *progress; /* of each of its experiments */
    const atomic_bool *stop;
    struct error *error;
    char *folder;
    struct staging staging;
    struct tables tables;
    struct pages pages;
    struct fragment fragment;
    struct citation citation;
    struct text *summary;
};

/* `part` may be NULL. */
static void name_fragment(struct fragment *fragment, const struct experiment *experiment,
                          const char *part) {
    string_format(fragment->stem, sizeof fragment->stem, "%s%s%s",
                  escape_slug(experiment->name, (char[SLUG_SIZE]){0}), part ? "." : "",
                  part ? escape_slug(part, (char[SLUG_SIZE]){0}) : "");
    string_format(fragment->subject, sizeof fragment->subject, "%s", experiment->population.title);
}

/* Frees the warning, which may be empty. */
static void warn(struct report *report, const struct experiment *experiment, struct text *warning) {
    if (warning->length > 0) {
        pages_warn(&report->pages, experiment, warning->data);
        summary_note(report->summary, experiment, warning->data);
    }
    text_free(warning);
}

bool report_add_sample(struct report *report, const struct analysis *analysis,
                       const struct scheme_analysis *scheme, const struct sample_analysis *sample) {
    return tables_add_sample(&report->tables, analysis, scheme, sample, report->error);
}

bool report_add_scheme(struct report *report, const struct analysis *analysis,
                       const struct scheme_analysis *scheme, size_t index, bool with_history) {
    const struct experiment *experiment = analysis->experiment;
    struct error *error = report->error;
    struct prediction prediction;
    struct scheme_findings found = {analysis, scheme, &prediction,
                                    analysis->measurement->schemes[index]};
    if (!prediction_init(&prediction, analysis, scheme, report->stop, error))
        return false;
    summary_scheme(report->summary, &found);
    struct text warning = {0};
    if (index == 0 && is_first_measure(analysis))
        prose_samples_warning(&warning, &found);
    warn(report, experiment, &warning);
    name_fragment(&report->fragment, experiment, scheme->fixed.name);
    section_scheme(&report->fragment, &found, with_history);
    return pages_add_scheme(&report->pages, &report->fragment, &found) &&
           tables_add_scheme(&report->tables, &found, with_history, error);
}

bool report_add_measure(struct report *report, const struct analysis *analysis,
                        const struct examples *examples, const struct value_pairs *pairs) {
    const struct experiment *experiment = analysis->experiment;
    struct fragment *fragment = &report->fragment;
    citation_add(&report->citation, analysis);
    if (!tables_add_measure(&report->tables, analysis, report->error))
        return false;
    if (!is_first_measure(analysis)) {
        name_fragment(fragment, experiment, analysis->measure->name);
        section_measure(fragment, analysis, examples, pairs);
        return pages_add_section(&report->pages, fragment);
    }
    /* Only one experiment gives the study's answer, and a list prints no bins to speak for it. */
    if (is_whole_list(experiment) && analysis->exact && report->config->experiment_count > 1) {
        struct text census = {0};
        prose_census(&census, analysis);
        summary_note(report->summary, experiment, census.data);
        text_free(&census);
    }
    struct text warning = {0};
    if (analysis->total > 0)
        prose_census_warning(&warning, analysis);
    prose_cap_warning(&warning, analysis, report->config->experiments,
                      report->config->experiment_count);
    warn(report, experiment, &warning);
    name_fragment(fragment, experiment, NULL);
    section_experiment(fragment, analysis, examples);
    return pages_add_experiment(&report->pages, fragment, analysis);
}

struct member_table *report_start_members(struct report *report, const struct analysis *analysis) {
    return member_table_new(&report->pages, analysis);
}

void report_add_verdict(struct report *report, const struct progress *progress) {
    const struct statistics *statistics = &report->config->statistics;
    struct text warning = {0};
    if (verdict_blames_generator(progress->verdict))
        word_verdict(&warning, progress, statistics, progress->verdict);
    prose_until_edits(&warning, progress, statistics->confidence);
    warn(report, progress->wanted.experiment, &warning);
}

/* The files are named after the first side, and after the setting unless that is the scale. */
static void name_comparison(struct fragment *fragment, const struct comparison *comparison) {
    const struct comparable *group = comparison->group;
    const char *part =
        FORMATTED("%sby-%s%s%s", group->secondary ? "also-" : "", group->key,
                  compares_first_measure(comparison) ? "" : "-",
                  compares_first_measure(comparison) ? "" : comparison->measure.name);
    bool plain = group->of_scale && !group->secondary && compares_first_measure(comparison);
    name_fragment(fragment, comparison->side[0].experiment, plain ? NULL : part);
}

bool report_add_comparison(struct report *report, const struct shared_bins *bins, bool shown) {
    if (!tables_add_comparison(&report->tables, bins, shown, report->error))
        return false;
    if (!shown)
        return true;
    name_comparison(&report->fragment, bins->comparison);
    section_comparison(&report->fragment, bins, report->config);
    return pages_add_comparison(&report->pages, &report->fragment, bins);
}

/* Each game's own page, once. */
static bool write_game_pages(struct report *report, struct error *error) {
    const struct experiment *experiments = report->config->experiments;
    bool ok = true;
    for (size_t i = 0; ok && i < report->config->experiment_count; i++) {
        const struct game *game = experiments[i].population.game;
        size_t first = 0;
        while (experiments[first].population.game != game)
            first++;
        if (first < i || !game->page)
            continue;
        struct text page = {0};
        game->page(&page);
        ok = staging_put(&report->staging, game->page_name, &page, NULL, error);
        text_free(&page);
    }
    return ok;
}

bool report_publish(struct report *report, const struct run_record *last, const char *flags) {
    const struct config *config = report->config;
    struct error *error = report->error;
    report->pages.study = judge_study(report->progress, config->experiment_count, last);
    if (!write_game_pages(report, error) ||
        !tables_finish(&report->tables, &report->pages.files, error))
        return false;
    section_citation(&report->fragment, &report->citation, config, &report->pages.study, flags);
    if (!fragment_check(&report->fragment) ||
        !pages_finish(&report->pages, &report->fragment.html, error))
        return false;
    pages_answer(&report->pages, report->summary);
    text_puts(report->summary, "\nReport: ");
    escape_terminal(report->summary, report->staging.path);
    text_puts(report->summary, "/index.html\n");
    return staging_publish(&report->staging, error);
}

struct report *report_new(const struct config *config, const struct progress *progress,
                          const atomic_bool *stop, struct text *summary, struct error *error) {
    struct report *report = NEW(struct report);
    char *folder = string_printf("%s/%s", config->reports, config->name);
    *report = (struct report){
        .config = config,
        .progress = progress,
        .stop = stop,
        .error = error,
        .folder = folder,
        .tables = {.staging = &report->staging},
        .pages = {.config = config, .progress = progress, .staging = &report->staging},
        .fragment = {.staging = &report->staging, .error = error},
        .summary = summary,
    };
    if (staging_begin(&report->staging, folder, stop, error) &&
        staging_claim(&report->staging, config->path, error))
        return report;
    report_free(report);
    return NULL;
}

void report_free(struct report *report) {
    if (!report)
        return;
    staging_end(&report->staging);
    tables_free(&report->tables);
    pages_free(&report->pages);
    citation_free(&report->citation);
    text_free(&report->fragment.html);
    free(report->folder);
    free(report);
}
