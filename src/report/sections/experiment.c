/* An experiment's opening: its lengths, its outcomes by facet, and what the game has to say. */
#include "report/sections/sections.h"

/* A share this far below the commonest is invisible on a linear axis. */
enum { TAIL_RATIO = 500 };

static void draw_lengths(struct fragment *fragment, const struct analysis *analysis,
                         const struct evidence *evidence, const struct lengths *lengths,
                         bool tail) {
    const char *unit = analysis->experiment->population.game->length_unit;
    const char *basis = evidence->exact ? "Exact" : "Estimated";
    struct chart chart = {
        .title = tail ? FORMATTED("The same on a log axis, to show the rare lengths%s",
                                  evidence->exact ? "" : ", with intervals")
                      : "The distribution of lengths",
        .x = {FORMATTED("Length in %s", unit), "length", .kind = AXIS_WHOLE},
        .y = {FORMATTED("Share of %ss", noun_of(analysis)), "share", tail ? AXIS_LOG : AXIS_LINEAR,
              .from_zero = true},
        .counts = true,
        .column_width = 1,
    };
    chart_series(&chart, tail ? MARK_DOT : MARK_COLUMN, INK_BLUE, "%s share", basis);
    for (int length = lengths->shortest; length <= lengths->longest; length++) {
        ps_count count = evidence->histogram.count[length];
        struct point point = point_of_share(length, evidence_share(evidence, count));
        point.count = count;
        if (!tail)
            point.low = point.high = 0;
        chart_add(&chart, point);
    }
    fragment_figure(fragment, &chart, tail ? "tail" : "lengths");
}

static void describe_solvable(struct text *out, const struct evidence *evidence) {
    struct share share = evidence_solvable(evidence);
    bool unknowns = evidence->histogram.count[OUTCOME_UNKNOWN] > 0;
    html(out, "The solvable share is <strong>%s%s</strong>", unknowns ? "at least " : "",
         ESTIMATE(share));
    if (!evidence->exact)
        html(out, " in the samples (%s interval %s%s)", CONFIDENCE(evidence->confidence),
             SPAN(share.interval),
             unknowns ? ", with unknowns as losses at the low end and wins at the high end" : "");
    else if (unknowns)
        html(out, ", and at most %s if every unknown is solvable", SHARE(share.interval.high));
    html(out, ". ");
}

static void facet_row(struct text *out, const char *class, const char *name,
                      const struct histogram *histogram) {
    table_row(out, class,
              CELLS(name, GROUPED(solved_count(histogram)),
                    GROUPED(histogram->count[OUTCOME_UNSOLVABLE]),
                    GROUPED(histogram->count[OUTCOME_UNKNOWN])));
}

static void tabulate_facets(struct text *out, const struct analysis *analysis) {
    const struct game *game = analysis->experiment->population.game;
    table_open(out, CELLS(CAPITALISED(game->facet_title), "Solved", "Unsolvable", "Unknown"));
    for (int facet = 0; facet < FACET_LIMIT && game->facets[facet]; facet++) {
        const struct histogram *histogram = &analysis->tally.facet[facet];
        facet_row(out, histogram_total(histogram) ? NULL : "empty", game->facets[facet], histogram);
    }
    facet_row(out, "total", "All", &analysis->histogram);
    table_close(out);
}

static void tabulate_lengths(struct text *out, const struct analysis *analysis,
                             const struct lengths *lengths) {
    const char *unit = analysis->experiment->population.game->length_unit;
    table_open(out, CELLS(CAPITALISED(unit), "Count", "Share"));
    for (int length = lengths->shortest; length <= lengths->longest; length++) {
        ps_count count = analysis->histogram.count[length];
        table_row(
            out, count ? NULL : "empty",
            CELLS(GROUPED(length), AMOUNT(count), SHARE((double)count / (double)analysis->total)));
    }
    table_close(out);
}

static void put_lengths(struct fragment *fragment, const struct analysis *analysis) {
    const struct game *game = analysis->experiment->population.game;
    struct text *out = &fragment->html;
    struct lengths lengths = summarise_lengths(&analysis->histogram);
    struct evidence evidence;
    evidence_init(&evidence, analysis);
    html(out, "<p>");
    if (game->can_fail)
        describe_solvable(out, &evidence);
    if (lengths.solved == 0) {
        html(out, "None was solved, so there are no lengths to show.</p>\n");
        return;
    }
    html(out, "%s%s run from %s to %s %s, with a median of %s and a mean of %s.</p>\n",
         lengths.solved < analysis->total ? "The solved ones’ lengths" : "Lengths",
         analysis->exact ? "" : " in the samples", GROUPED(lengths.shortest),
         GROUPED(lengths.longest), game->length_unit, GROUPED(lengths.median),
         FORMATTED("%.2f", lengths.mean));
    html(out, "<div class=\"topic\"><div>");
    draw_lengths(fragment, analysis, &evidence, &lengths, false);
    topic_turn(fragment);
    if (analysis->histogram.count[lengths.commonest] / lengths.rarest >= TAIL_RATIO)
        draw_lengths(fragment, analysis, &evidence, &lengths, true);
    else
        tabulate_lengths(out, analysis, &lengths);
    topic_close(fragment);
}

static void put_shelf(struct text *out, const struct population *population, int kind,
                      const struct shelf *shelf) {
    if (shelf->count == 0)
        return;
    html(out, "<div class=\"shelf\">\n");
    for (size_t i = 0; i < shelf->count; i++) {
        struct picture picture = {0};
        if (population->game->draw)
            population->game->draw(population, kind, &shelf->specimen[i], &picture);
        else
            string_format(picture.caption, sizeof picture.caption, "%s", shelf->specimen[i].name);
        section_picture(out, &picture);
    }
    html(out, "</div>\n");
}

static void put_finding(struct text *out, const struct analysis *analysis,
                        const struct finding *finding, const struct shelf shelves[SPECIMEN_KINDS]) {
    html(out, "<h4>%s</h4>\n<p>%s</p>\n", finding->title, finding->text);
    if (finding->shelf != NO_SHELF)
        put_shelf(out, &analysis->experiment->population, finding->shelf, &shelves[finding->shelf]);
}

/* The table of facets has the first finding beside it. */
static void put_findings(struct text *out, const struct analysis *analysis,
                         const struct shelf shelves[SPECIMEN_KINDS]) {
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
            put_finding(out, analysis, &findings[next++], shelves);
        html(out, "</div></div>\n");
    }
    for (; next < count; next++)
        put_finding(out, analysis, &findings[next], shelves);
}

void section_experiment(struct fragment *fragment, const struct analysis *analysis,
                        const struct shelf shelves[SPECIMEN_KINDS]) {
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
    put_lengths(fragment, analysis);
    put_findings(out, analysis, shelves);
}
