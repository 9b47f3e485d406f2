/* How large a sample must be: the chance of being within the tolerance, against the size. */
#include <math.h>

#include "report/sections/sections.h"

static void add_chance(struct chart *chart, uint64_t size, struct ps_chance chance) {
    chart_add(chart, (struct point){.x = (double)size, .y = chance.value});
}

/* The chance zigzags, so the line must pass through the very sizes that were drawn. */
static void add_curve(struct chart *chart, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    size_t drawn = 0;
    for (size_t i = 0; i < found->prediction->curve_count; i++) {
        const struct curve_point *point = &found->prediction->curve[i];
        for (; drawn < scheme->size_count && scheme->sizes[drawn].size <= point->size; drawn++)
            if (scheme->sizes[drawn].size < point->size)
                add_chance(chart, scheme->sizes[drawn].size, scheme->sizes[drawn].chance);
        add_chance(chart, point->size, point->chance);
    }
}

static void draw_chance(struct fragment *fragment, const struct scheme_findings *found) {
    const struct statistics *statistics = found->analysis->statistics;
    const struct prediction *prediction = found->prediction;
    struct chart chart = {
        .title = FORMATTED("The chance that every bin is within %s of its exact share, worked out "
                           "at chosen sizes and joined by lines",
                           SETTING(found->analysis->tolerance)),
        .x = size_axis(),
        .y = {FORMATTED("All bins within %s", SETTING(found->analysis->tolerance)), "chance",
              .percent = true, .from_zero = true},
    };
    bool exact = true;
    double at_safe = NAN;
    for (size_t i = 0; i < prediction->curve_count; i++) {
        exact = exact && prediction->curve[i].chance.exact;
        if (prediction->curve[i].size == found->scheme->plan.safe)
            at_safe = prediction->curve[i].chance.value;
    }
    chart_series(&chart, MARK_LINE, INK_BLUE, "%s chance", exact ? "Exact" : "Approximate");
    add_curve(&chart, found);
    chart_series(&chart, MARK_DOT, INK_ORANGE, "Observed");
    for (size_t i = 0; i < found->scheme->size_count; i++) {
        const struct size_analysis *size = &found->scheme->sizes[i];
        if (size->figures.replicates > 1)
            chart_add(&chart, point_with_error((double)size->size, size->figures.share_within,
                                               size->figures.share_within_error));
    }
    chart_series(&chart, MARK_RULE, INK_TEXT, "%s", CONFIDENCE(statistics->confidence));
    chart_add(&chart, (struct point){.x = NAN, .y = statistics->confidence});
    chart_series(&chart, MARK_ANSWER, INK_TEXT, "Safe from %s%s",
                 found->scheme->plan.exact ? "" : "about ", GROUPED(found->scheme->plan.safe));
    chart_add(&chart, (struct point){.x = (double)found->scheme->plan.safe, .y = at_safe});
    fragment_figure(fragment, &chart, "chance");
}

static void tabulate(struct text *out, const struct scheme_findings *found) {
    table_open(out, CELLS("Size", "Chance", "Observed", "Replicates", "Safe"));
    for (size_t i = 0; i < found->scheme->size_count; i++) {
        const struct size_analysis *size = &found->scheme->sizes[i];
        const struct convergence_figures *figures = &size->figures;
        bool safe = size->size >= found->scheme->plan.safe;
        table_row(out, safe ? "good" : NULL,
                  CELLS(GROUPED(size->size), prose_chance(found, size, NUMBER_BUFFER),
                        PERCENT_AND_ERROR(figures->replicates > 1 ? figures->share_within : NAN,
                                          figures->share_within_error),
                        GROUPED(figures->replicates), safe ? "yes" : "no"));
    }
    table_close(out);
}

void topic_chance(struct fragment *fragment, const struct scheme_findings *found) {
    const struct ps_plan *plan = &found->scheme->plan;
    double confidence = found->analysis->statistics->confidence;
    const char *about = plan->exact ? "" : "about ";
    struct text *out = &fragment->html;
    topic_open(
        fragment, "How large must a sample be?",
        FORMATTED("This shows the chance that a sample of each size gets every bin within %s of "
                  "its exact share. The safe size is where that chance reaches %s for good.",
                  SETTING(found->analysis->tolerance), CONFIDENCE(confidence)));
    draw_chance(fragment, found);
    topic_turn(fragment);
    if (found->scheme->size_count > 0)
        tabulate(out, found);
    html(out, "<p class=\"%s\">", found->scheme->size_count > 0 ? "note" : "");
    if (found->scheme->size_count > 0)
        html(out, "Replicates are samples of the same size, and “Observed” is how many of this "
                  "study’s were that close. " ERROR_NOTE " ");
    if (plan->first < plan->safe)
        html(out,
             "The chance first reaches %s at a size of %s%s. It zigzags, because counts are whole "
             "numbers, and stays that high only from %s%s on. ",
             CONFIDENCE(confidence), about, GROUPED(plan->first), about, GROUPED(plan->safe));
    html(out,
         "If the shares were not known, Thompson’s approximation for the worst case would ask for "
         "%s draws.</p>\n",
         GROUPED(plan->thompson));
    topic_close(fragment);
}
