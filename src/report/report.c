/* Each scheme is written and forgotten in turn. */
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

#include "report/data/tables.h"
#include "report/page/pages.h"
#include "report/publish/maker.h"
#include "report/sections/sections.h"
#include "report/words/summary.h"

struct report {
    const struct config *config;
    const atomic_bool *stop;
    struct error *error;
    char *folder;
    struct staging staging;
    struct tables tables;
    struct pages pages;
    struct fragment fragment;
    struct text *summary;
    struct compared_experiment
        *all_compared; /* the experiments so far that have results and a family */
    size_t compared_count;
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
        summary_warning(report->summary, experiment, warning->data);
    }
    report->summary->failed |= warning->failed;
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
    struct scheme_findings found = {analysis, scheme, &prediction};
    if (!prediction_init(&prediction, analysis, scheme, report->stop, error))
        return false;
    summary_scheme(report->summary, &found, analysis->measurement->schemes[index]);
    struct text warning = {0};
    if (index == 0 && is_first_measure(analysis))
        prose_samples_warning(&warning, &found);
    prose_fit_warning(&warning, &found);
    warn(report, experiment, &warning);
    name_fragment(&report->fragment, experiment, scheme->fixed.name);
    section_scheme(&report->fragment, &found, with_history);
    return pages_add_scheme(&report->pages, &report->fragment, &found) &&
           tables_add_scheme(&report->tables, &found, with_history, error);
}

static bool keep_to_compare(struct report *report, const struct analysis *analysis) {
    struct compared_experiment *compared = &report->all_compared[report->compared_count++];
    compared->experiment = analysis->experiment;
    evidence_init(&compared->evidence, analysis);
    compared->evidence.histogram = (struct histogram){0};
    return histogram_merge(&compared->evidence.histogram, &analysis->histogram, report->error);
}

bool report_add_measure(struct report *report, const struct analysis *analysis,
                        const struct examples *examples) {
    const struct experiment *experiment = analysis->experiment;
    struct fragment *fragment = &report->fragment;
    if (!tables_add_measure(&report->tables, analysis, report->error))
        return false;
    if (!is_first_measure(analysis)) {
        name_fragment(fragment, experiment, analysis->measure->name);
        section_measure(fragment, analysis, examples);
        return pages_add_section(&report->pages, fragment);
    }
    struct text warning = {0};
    prose_census_warning(&warning, analysis);
    prose_cap_warning(&warning, experiment, report->config->experiments,
                      report->config->experiment_count);
    warn(report, experiment, &warning);
    name_fragment(fragment, experiment, NULL);
    section_experiment(fragment, analysis, examples);
    return pages_add_experiment(&report->pages, fragment, analysis) &&
           (analysis->total == 0 || !experiment->population.family[0] ||
            keep_to_compare(report, analysis));
}

static int by_family(const struct compared_experiment *a, const struct compared_experiment *b) {
    const struct population *left = &a->experiment->population;
    const struct population *right = &b->experiment->population;
    int order = strcmp(left->game->name, right->game->name);
    return order ? order : strcmp(left->family, right->family);
}

/* Within a family by scale, and within a scale the best evidence first. */
static int by_family_and_scale(const void *left, const void *right) {
    const struct compared_experiment *a = left;
    const struct compared_experiment *b = right;
    if (by_family(a, b) != 0)
        return by_family(a, b);
    if (a->experiment->population.scale != b->experiment->population.scale)
        return a->experiment->population.scale < b->experiment->population.scale ? -1 : 1;
    if (a->evidence.exact != b->evidence.exact)
        return a->evidence.exact ? -1 : 1;
    if (a->evidence.total != b->evidence.total)
        return a->evidence.total > b->evidence.total ? -1 : 1;
    return a->experiment < b->experiment ? -1 : a->experiment > b->experiment;
}

static void swap(struct compared_experiment *a, struct compared_experiment *b) {
    struct compared_experiment held = *a;
    *a = *b;
    *b = held;
}

static bool write_families(struct report *report) {
    struct compared_experiment *all_compared = report->all_compared;
    qsort(all_compared, report->compared_count, sizeof *all_compared, by_family_and_scale);
    for (size_t next = 0; next < report->compared_count;) {
        struct compared_experiment *family = &all_compared[next++];
        size_t count = 1;
        for (; next < report->compared_count && by_family(family, &all_compared[next]) == 0; next++)
            if (all_compared[next].experiment->population.scale !=
                family[count - 1].experiment->population.scale)
                swap(&family[count++], &all_compared[next]);
        if (count < 2)
            continue;
        name_fragment(&report->fragment, family->experiment, NULL);
        section_family(&report->fragment, family, count);
        if (!pages_add_family(&report->pages, &report->fragment))
            return false;
    }
    return true;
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

bool report_publish(struct report *report) {
    const struct config *config = report->config;
    struct error *error = report->error;
    if (!write_families(report) || !write_game_pages(report, error) ||
        !tables_finish(&report->tables, &report->pages.files, error))
        return false;
    section_reproduce(&report->fragment, config);
    if (!fragment_check(&report->fragment) ||
        !pages_finish(&report->pages, &report->fragment.html, error))
        return false;
    pages_answer(&report->pages, report->summary);
    text_puts(report->summary, "\nReport: ");
    escape_terminal(report->summary, report->staging.path);
    text_puts(report->summary, "/index.html\n");
    return (!report->summary->failed || FAIL_NO_MEMORY(error)) &&
           staging_publish(&report->staging, error);
}

struct report *report_new(const struct config *config, const atomic_bool *stop,
                          struct text *summary, struct error *error) {
    struct report *report = malloc(sizeof *report);
    char *folder = string_printf("%s/%s", config->reports, config->name);
    if (!report || !folder) {
        free(report);
        free(folder);
        (void)FAIL_NO_MEMORY(error);
        return NULL;
    }
    *report = (struct report){
        .config = config,
        .stop = stop,
        .error = error,
        .folder = folder,
        .tables = {.staging = &report->staging},
        .pages = {.config = config, .staging = &report->staging},
        .fragment = {.staging = &report->staging, .error = error},
        .summary = summary,
        .all_compared = calloc(config->experiment_count, sizeof *report->all_compared),
    };
    if (staging_begin(&report->staging, folder, stop, error) &&
        staging_name_maker(&report->staging, config->path, error) &&
        (report->all_compared || FAIL_NO_MEMORY(error)))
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
    text_free(&report->fragment.html);
    for (size_t i = 0; i < report->compared_count; i++)
        histogram_free(&report->all_compared[i].evidence.histogram);
    free(report->all_compared);
    free(report->folder);
    free(report);
}
