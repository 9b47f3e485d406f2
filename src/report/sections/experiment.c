/* An experiment's opening: its lengths, its outcomes by facet, and what the game has to say. */
#include "report/sections/sections.h"

static void facet_row(struct text *out, const char *class, const char *name,
                      const struct histogram *histogram) {
    table_row(out, class,
              CELLS(name, GROUPED(histogram_valued(histogram)),
                    GROUPED(histogram_count(histogram, VALUE_NONE)),
                    GROUPED(histogram_count(histogram, VALUE_UNKNOWN))));
}

static void tabulate_facets(struct text *out, const struct analysis *analysis) {
    const struct game *game = analysis->experiment->population.game;
    table_open(out, CELLS(CAPITALISED(game->facet_title), "Solved", "Unsolvable", "Unknown"));
    for (int facet = 0; facet < FACET_LIMIT && game->facets[facet]; facet++) {
        const struct histogram *histogram = &analysis->tally.facet[facet];
        facet_row(out, histogram->total ? NULL : "empty", game->facets[facet], histogram);
    }
    facet_row(out, "total", "All", &analysis->histogram);
    table_close(out);
}

/* `list` may be NULL. */
static void put_examples(struct text *out, const struct analysis *analysis,
                         const struct example_list *list) {
    const struct population *population = &analysis->experiment->population;
    if (!list || list->count == 0)
        return;
    html(out, "<div class=\"examples\">\n");
    for (const struct example *example = list->example; example < list->example + list->count;
         example++) {
        struct picture explanation = {0};
        struct picture picture = {.explanation = &explanation};
        if (population->game->picture)
            population->game->picture(population, list->kind, example, &picture);
        if (!picture.caption[0] && example->value >= 0)
            string_format(picture.caption, sizeof picture.caption, "%s: %s %s", example->text,
                          GROUPED(example->value), analysis->measure->unit);
        else if (!picture.caption[0])
            string_format(picture.caption, sizeof picture.caption, "%s", example->text);
        bool explained = explanation.caption[0];
        text_puts(out, explained ? "<div class=\"explained\">" : "");
        section_picture(out, &picture, member_label(population, example->text));
        if (explained)
            section_picture(out, &explanation, "");
        text_puts(out, explained ? "</div>\n" : "");
    }
    html(out, "</div>\n");
}

/* Where the game has nothing to say of them. */
static void put_all_examples(struct text *out, const struct analysis *analysis,
                             const struct examples *examples) {
    for (const struct example_list *list = examples->list; list < examples->list + examples->kinds;
         list++) {
        const char *title = analysis->measure->examples_title;
        html(out, "<h4>%s</h4>\n", title ? title : FORMATTED("Examples: %s", list->kind));
        put_examples(out, analysis, list);
    }
}

static void put_finding(struct text *out, const struct analysis *analysis,
                        const struct finding *finding, const struct examples *examples) {
    html(out, "<h4>%s</h4>\n<p>%s</p>\n", finding->title, finding->text);
    if (!finding->examples)
        return;
    const struct example_list *list = examples_find(examples, finding->examples);
    if (!list)
        html(out, "<p class=\"note\">The version that played them kept none to draw.</p>\n");
    put_examples(out, analysis, list);
}

/* The table of facets has the first finding beside it. */
static void put_findings(struct text *out, const struct analysis *analysis,
                         const struct examples *examples) {
    const struct population *population = &analysis->experiment->population;
    const struct game *game = population->game;
    struct finding findings[FINDING_LIMIT];
    size_t count = game->findings
                       ? game->findings(population, &analysis->tally, analysis->exact, findings)
                       : 0;
    size_t next = 0;
    if (game->facet_title) {
        html(out, "<div class=\"topic\"><div><h4>Outcomes by %s</h4>\n", game->facet_title);
        tabulate_facets(out, analysis);
        html(out, "</div><div>");
        if (count > 0)
            put_finding(out, analysis, &findings[next++], examples);
        html(out, "</div></div>\n");
    }
    for (; next < count; next++)
        put_finding(out, analysis, &findings[next], examples);
    if (!game->findings)
        put_all_examples(out, analysis, examples);
}

void section_experiment(struct fragment *fragment, const struct analysis *analysis,
                        const struct examples *examples) {
    const struct population *population = &analysis->experiment->population;
    struct text *out = &fragment->html;
    struct text plain = {0};
    html(out, "<h2 id=\"%s\">%s</h2>\n<p class=\"subtitle\">%s: ", fragment->stem,
         analysis->experiment->name, population->title);
    prose_basis(&plain, analysis);
    html_wrap(out, "%s.</p>\n", &plain);
    prose_census_warning(&plain, analysis);
    html_wrap(out, "<p class=\"warning\">%s</p>\n", &plain);
    if (analysis->total == 0)
        return;
    topic_values(fragment, analysis);
    put_findings(out, analysis, examples);
}

void section_measure(struct fragment *fragment, const struct analysis *analysis,
                     const struct examples *examples, const struct value_pairs *pairs) {
    if (analysis->total == 0)
        return;
    struct text *out = &fragment->html;
    struct text plain = {0};
    html(out, "<h3><span>%s ·</span> %s</h3>\n", analysis->experiment->name,
         measure_title(analysis->measure, NUMBER_BUFFER));
    prose_census_warning(&plain, analysis);
    html_wrap(out, "<p class=\"warning\">%s</p>\n", &plain);
    topic_values(fragment, analysis);
    topic_pairs(fragment, analysis, pairs);
    put_all_examples(out, analysis, examples);
}
