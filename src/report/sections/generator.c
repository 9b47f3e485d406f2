/* Whether the samples look like independent draws from the census. */
#include <math.h>

#include "report/sections/sections.h"

enum { FEWEST_TO_DRAW = 2 * UNIFORMITY_BARS };

/* The sizes have separate streams, so their p-values pool. Returns false if they are too few. */
static bool draw_p_values(struct fragment *fragment, const struct scheme_analysis *scheme) {
    uint64_t bars[UNIFORMITY_BARS] = {0};
    uint64_t total = 0;
    for (size_t i = 0; i < scheme->size_count; i++) {
        for (int bar = 0; bar < UNIFORMITY_BARS; bar++) {
            bars[bar] += scheme->sizes[i].uniformity.bar[bar];
            total += scheme->sizes[i].uniformity.bar[bar];
        }
    }
    if (total < FEWEST_TO_DRAW)
        return false;
    struct chart chart = {
        .title = FORMATTED("The p-values of all %s samples, randomised so that a sound generator "
                           "makes them exactly uniform",
                           GROUPED(total)),
        .x = {"p-value of a sample’s fit", "p_value", .from_zero = true},
        .y = {"Samples", "samples", .from_zero = true},
        .column_width = 1.0 / UNIFORMITY_BARS,
    };
    chart_series(&chart, MARK_COLUMN, INK_PALE, "Observed");
    for (int bar = 0; bar < UNIFORMITY_BARS; bar++)
        chart_add(&chart,
                  (struct point){.x = (bar + 0.5) / UNIFORMITY_BARS, .y = (double)bars[bar]});
    chart_series(&chart, MARK_RULE, INK_TEXT, "Uniform");
    chart_add(&chart, (struct point){.x = NAN, .y = (double)total / UNIFORMITY_BARS});
    double reach = 2 * sqrt((double)total * (UNIFORMITY_BARS - 1)) / UNIFORMITY_BARS;
    chart_series(&chart, MARK_RULE, INK_ORANGE, "± 2 standard errors");
    chart_add(&chart,
              (struct point){.x = NAN, .y = fmax(0, (double)total / UNIFORMITY_BARS - reach)});
    chart_add(&chart, (struct point){.x = NAN, .y = (double)total / UNIFORMITY_BARS + reach});
    fragment_figure(fragment, &chart, "p-values");
    return true;
}

void topic_generator(struct fragment *fragment, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    uint64_t checks = found->analysis->checks;
    struct text *out = &fragment->html;
    topic_open(fragment, "Is the generator sound?",
               "The generator makes the random numbers that pick each sample. This checks that the "
               "samples behave as truly random ones would.");
    if (draw_p_values(fragment, scheme))
        topic_turn(fragment);
    table_open(out, CELLS("Size", "p-value", "Verdict"));
    for (size_t i = 0; i < scheme->size_count; i++) {
        const struct size_analysis *size = &scheme->sizes[i];
        const char *calm = isnan(size->uniformity.p_value) ? "not tested" : "no fault found";
        table_row(out, size->flagged ? "miss" : NULL,
                  CELLS(GROUPED(size->size), P_VALUE(size->uniformity.p_value),
                        size->flagged ? "flagged" : calm));
    }
    table_close(out);
    html(out,
         "<p class=\"note\">Each row tests whether the replicates of one size are independent "
         "draws from the exact shares. A very small p-value is evidence that they are not, and "
         "these p-values err on the large side. This report has %s such test%s, so it flags a size "
         "only below %s. A sound generator is then flagged in at most one report in %s.</p>\n",
         GROUPED(checks), PLURAL(checks), ROUNDED(FALSE_ALARM_RATE / (double)checks, 2),
         GROUPED((uint64_t)round(1 / FALSE_ALARM_RATE)));
    topic_close(fragment);
}
