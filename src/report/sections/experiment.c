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
        html(out, "<p class=\"note\">These results come from a version of puzzlestat that kept no "
                  "examples to draw.</p>\n");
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
        html(out,
             "<div class=\"topic\"><div><h4>Outcomes by %s</h4>\n<p>This counts the %ss of each %s "
             "that were solved, that have no solution, and whose search gave up.</p>\n",
             game->facet_title, population->noun, game->facet_title);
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

/* "all 24" or "4 of the 24". */
static void put_part(struct text *out, ps_count part, ps_count whole) {
    if (part == whole)
        html(out, whole == 1 ? "the one" : "all %s", GROUPED(whole));
    else
        html(out, "%s of the %s", part ? GROUPED(part) : "none", GROUPED(whole));
}

/* Says how many of the members with this outcome have rows. Returns whether that is all. */
static bool put_stored_failures(struct text *out, const struct analysis *analysis, int64_t value,
                                const char *noun) {
    const struct game *game = analysis->experiment->population.game;
    const struct failures *stored = &analysis->stored.failures;
    ps_count played = histogram_count(&analysis->histogram, value);
    ps_count kept = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        kept += FAILURES_OF(*stored, facet, value);
    if (played == 0)
        return true;
    html(out, " It has ");
    put_part(out, kept, played);
    html(out, " %s %s%s", value == VALUE_NONE ? analysis->measure->none : "unknown", noun,
         PLURAL(played));
    const char *joint = FORMATTED(". By %s, that is", game->facet_title ? game->facet_title : "");
    for (int facet = 0; game->facet_title && 0 < kept && kept < played && facet < FACET_LIMIT;
         facet++) {
        ps_count whole = histogram_count(&analysis->tally.facet[facet], value);
        if (whole == 0 || whole == played)
            continue;
        html(out, "%s ", joint);
        put_part(out, FAILURES_OF(*stored, facet, value), whole);
        html(out, " for “%s”", game->facets[facet]);
        joint = ",";
    }
    html(out, ".");
    return kept >= played;
}

/* Explains why a query of the members can find fewer than the page counts. An unfinished census has
 * rows that those counts leave out, so it waits for that. */
static void put_what_is_stored(struct text *out, const struct analysis *analysis) {
    const struct population *population = &analysis->experiment->population;
    uint64_t listed = analysis->stored.listed;
    if (!population->game->lists_samples || listed >= analysis->total ||
        (analysis->experiment->exact && !analysis->exact))
        return;
    const char *noun = analysis->exact ? population->noun : "draw";
    html(out, "<h4>What is stored</h4>\n<p>The database counts every %s. ", noun);
    if (listed > 0)
        html(out,
             "It keeps a row of details for %s of the %s. Of the rest, it keeps a row only for "
             "those",
             GROUPED(listed), GROUPED(analysis->total));
    else
        html(out, "It keeps a row of details only for those");
    const char *none = analysis->measure->none;
    html(out, " that are %sunknown, where they are rare.", none ? FORMATTED("%s or ", none) : "");
    bool complete = put_stored_failures(out, analysis, VALUE_NONE, noun);
    complete &= put_stored_failures(out, analysis, VALUE_UNKNOWN, noun);
    if (!complete && !analysis->exact)
        html(out, " The others were common in their part of the sample, or were played before "
                  "version 0.3.");
    html(out, "</p>\n");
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
    put_what_is_stored(out, analysis);
}

void section_measure(struct fragment *fragment, const struct analysis *analysis,
                     const struct examples *examples, const struct value_pairs *pairs) {
    if (analysis->total == 0)
        return;
    struct text *out = &fragment->html;
    struct text plain = {0};
    html(out, "<h3><span>%s ·</span> %s</h3>\n", analysis->experiment->name,
         measure_title(analysis->measure, NUMBER_BUFFER));
    if (analysis->measure->meaning)
        html(out, "<p class=\"subtitle\">%s</p>\n", analysis->measure->meaning);
    prose_census_warning(&plain, analysis);
    html_wrap(out, "<p class=\"warning\">%s</p>\n", &plain);
    topic_values(fragment, analysis);
    topic_pairs(fragment, analysis, pairs);
    put_all_examples(out, analysis, examples);
}
