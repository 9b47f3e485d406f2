/* The report stage. Each scheme is analysed, written and forgotten in turn. */
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

#include "report/data/tables.h"
#include "report/page/pages.h"
#include "report/sections/sections.h"
#include "report/words/summary.h"

struct report {
    const struct config *config;
    struct analyst analyst;
    struct staging staging;
    struct tables tables;
    struct pages pages;
    struct fragment fragment;
    struct text *summary;
    struct compared_experiment
        *all_compared; /* the experiments so far that have results and a family */
    size_t compared_count;
};

static void name_fragment(struct fragment *fragment, const struct experiment *experiment,
                          const struct scheme *scheme) {
    string_format(fragment->stem, sizeof fragment->stem, "%s%s%s",
                  escape_slug(experiment->name, (char[SLUG_SIZE]){0}), scheme ? "." : "",
                  scheme ? escape_slug(scheme->name, (char[SLUG_SIZE]){0}) : "");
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

static bool write_scheme(struct report *report, const struct analysis *analysis,
                         struct scheme_analysis *scheme, size_t index, struct error *error) {
    const struct experiment *experiment = analysis->experiment;
    struct prediction prediction;
    struct scheme_findings found = {analysis, scheme, &prediction};
    /* The runs are the same under every scheme. */
    bool with_history = index + 1 == experiment->scheme_count && scheme->history.count > 1;
    if (!prediction_init(&prediction, analysis, scheme, report->analyst.stop, error) ||
        (with_history && !history_date(&scheme->history, report->analyst.store, error)))
        return false;
    summary_scheme(report->summary, &found, experiment->schemes[index]);
    struct text warning = {0};
    if (index == 0)
        prose_samples_warning(&warning, &found);
    prose_fit_warning(&warning, &found);
    warn(report, experiment, &warning);
    name_fragment(&report->fragment, experiment, &scheme->fixed);
    section_scheme(&report->fragment, &found, with_history);
    return pages_add_scheme(&report->pages, &report->fragment, &found) &&
           tables_add_scheme(&report->tables, &found, with_history, error);
}

static bool write_experiment(struct report *report, const struct experiment *experiment,
                             struct error *error) {
    struct analysis analysis;
    struct shelf shelves[SPECIMEN_KINDS] = {0};
    if (!analyse_experiment(&analysis, &report->analyst, report->config, experiment, error) ||
        (analysis.total > 0 &&
         !store_read_specimens(report->analyst.store, experiment, analysis.exact, shelves, error)))
        return false;
    struct text warning = {0};
    prose_census_warning(&warning, &analysis);
    warn(report, experiment, &warning);
    name_fragment(&report->fragment, experiment, NULL);
    section_experiment(&report->fragment, &analysis, shelves);
    if (!pages_add_experiment(&report->pages, &report->fragment, &analysis) ||
        !tables_add_experiment(&report->tables, &analysis, error))
        return false;
    if (analysis.total > 0 && experiment->population.family[0]) {
        struct compared_experiment *compared = &report->all_compared[report->compared_count++];
        compared->experiment = experiment;
        evidence_init(&compared->evidence, &analysis);
    }
    bool ok = true;
    for (size_t i = 0; ok && analysis.total > 0 && i < experiment->scheme_count; i++) {
        struct scheme_analysis *scheme =
            analyse_scheme(&analysis, &report->analyst, experiment->schemes[i], error);
        ok = scheme && write_scheme(report, &analysis, scheme, i, error);
        scheme_analysis_free(scheme);
    }
    return ok;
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

static bool write_families(struct report *report) {
    struct compared_experiment *all_compared = report->all_compared;
    qsort(all_compared, report->compared_count, sizeof *all_compared, by_family_and_scale);
    for (size_t next = 0; next < report->compared_count;) {
        struct compared_experiment *family = &all_compared[next++];
        size_t count = 1;
        for (; next < report->compared_count && by_family(family, &all_compared[next]) == 0; next++)
            if (all_compared[next].experiment->population.scale !=
                family[count - 1].experiment->population.scale)
                family[count++] = all_compared[next];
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

static bool write_report(struct report *report, struct error *error) {
    const struct config *config = report->config;
    report->all_compared = calloc(config->experiment_count, sizeof *report->all_compared);
    if (!report->all_compared)
        return FAIL_NO_MEMORY(error);
    for (size_t i = 0; i < config->experiment_count; i++)
        if (!write_experiment(report, &config->experiments[i], error))
            return false;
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
    return !report->summary->failed || FAIL_NO_MEMORY(error);
}

bool report_make(struct store *store, const struct config *config,
                 const struct report_options *options, struct text *summary, struct error *error) {
    char *folder = string_printf("%s/%s", config->reports, config->name);
    if (!folder)
        return FAIL_NO_MEMORY(error);
    struct report report = {
        .config = config,
        .analyst = {store, options->stop, options->save, tables_add_sample, &report.tables},
        .tables = {.staging = &report.staging},
        .pages = {.config = config, .staging = &report.staging},
        .fragment = {.staging = &report.staging, .error = error},
        .summary = summary,
    };
    bool ok = staging_begin(&report.staging, folder, options->stop, error) &&
              write_report(&report, error) && staging_publish(&report.staging, error);
    staging_end(&report.staging);
    tables_free(&report.tables);
    pages_free(&report.pages);
    text_free(&report.fragment.html);
    free(report.all_compared);
    free(folder);
    return ok;
}
