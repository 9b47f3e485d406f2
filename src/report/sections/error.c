/* How the error falls with the size, on log axes beside the theory. */
#include <math.h>

#include "report/sections/sections.h"
#include "stats/theory.h"

/* A line of slope -1/2 over the sizes drawn, and a little beyond. */
static void add_theory(struct chart *chart, const struct scheme_analysis *scheme, double constant) {
    double reach = scheme->size_count > 1 ? 1.3 : 3;
    double ends[] = {(double)scheme->sizes[0].size / reach, (double)largest_size(scheme) * reach};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        chart_add(chart, (struct point){.x = ends[i], .y = constant / sqrt(ends[i])});
}

static void draw_error(struct fragment *fragment, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    bool exact = found->analysis->exact;
    struct chart chart = {
        .title = exact ? "Error against size on log axes, with the theory’s lines of slope −½"
                       : "Spread and interval width against size, on log axes",
        .x = size_axis(),
        .y = {exact ? "Error in a share" : "Uncertainty in a share", "error", .kind = AXIS_LOG,
              .up_to_one = true},
    };
    chart_series(&chart, MARK_DOT, INK_BLUE, "%s", exact ? "RMSE" : "Spread");
    for (size_t i = 0; i < scheme->size_count; i++) {
        const struct convergence_figures *figures = &scheme->sizes[i].figures;
        chart_add(&chart, (struct point){.x = (double)scheme->sizes[i].size,
                                         .y = exact ? figures->rmse : figures->spread});
    }
    chart_series(&chart, MARK_DASHED, INK_BLUE, "%s",
                 exact ? "RMSE in theory" : "Theory, from estimated shares");
    add_theory(&chart, scheme, expected_rmse(&scheme->shares, 1));
    chart_series(&chart, MARK_DOT, INK_ORANGE, "%s",
                 exact ? "Worst bin, on average" : "Interval width");
    for (size_t i = 0; i < scheme->size_count; i++) {
        const struct convergence_figures *figures = &scheme->sizes[i].figures;
        chart_add(&chart, point_with_error((double)scheme->sizes[i].size,
                                           exact ? figures->mean_max_error : figures->mean_width,
                                           figures->mean_max_error_error));
    }
    if (exact) {
        chart_series(&chart, MARK_DASHED, INK_ORANGE, "Its normal approximation");
        add_theory(&chart, scheme, found->prediction->max_error_constant);
        chart_series(&chart, MARK_RULE, INK_TEXT, "Tolerance");
        chart_add(&chart, (struct point){.x = NAN, .y = found->analysis->statistics->tolerance});
    }
    fragment_figure(fragment, &chart, "error");
}

static void tabulate(struct text *out, const struct scheme_findings *found) {
    bool exact = found->analysis->exact;
    table_open(out, exact ? CELLS("Size", "Worst bin, on average", "RMSE", "Largest bias")
                          : CELLS("Size", "Replicates", "Spread", "Interval width"));
    for (size_t i = 0; i < found->scheme->size_count; i++) {
        const struct size_analysis *size = &found->scheme->sizes[i];
        const struct convergence_figures *figures = &size->figures;
        double bias = figures->replicates > 1 ? figures->bias : NAN;
        table_row(out, NULL,
                  exact
                      ? CELLS(GROUPED(size->size), ROUNDED(figures->mean_max_error, 2),
                              ROUNDED(figures->rmse, 2), VALUE_AND_ERROR(bias, figures->bias_error))
                      : CELLS(GROUPED(size->size), GROUPED(figures->replicates),
                              ROUNDED(figures->spread, 2), ROUNDED(figures->mean_width, 2)));
    }
    table_close(out);
}

static void describe_slope(struct text *out, const struct scheme_findings *found) {
    const struct slope *slope = &found->prediction->slope;
    const char *measure = found->analysis->exact ? "RMSE" : "spread";
    if (isnan(slope->slope)) {
        html(out, "<p>To fit a slope, the %s must be known at two sizes or more.</p>\n", measure);
        return;
    }
    html(out,
         "<p>In theory, halving the error takes a sample four times as large. On this chart that "
         "is a slope of −½. The slope fitted to the %s is <strong>%s</strong>.</p>\n",
         measure, VALUE_AND_ERROR(slope->slope, slope->error));
}

void topic_error(struct fragment *fragment, const struct scheme_findings *found) {
    bool exact = found->analysis->exact;
    struct text *out = &fragment->html;
    topic_open(fragment, exact ? "How the error falls" : "How the uncertainty falls",
               exact ? "This shows how far a sample’s shares are from the exact ones, and how that "
                       "error shrinks as samples get larger."
                     : "This shows how much samples of one size differ from each other, and how "
                       "that shrinks as they get larger.");
    draw_error(fragment, found);
    topic_turn(fragment);
    describe_slope(out, found);
    tabulate(out, found);
    html(out, "<p class=\"note\">%s " ERROR_NOTE "</p>\n",
         exact ? "Each replicate has a worst bin, and the table gives the average of those errors, "
                 "so a single sample can do much worse. "
                 "The RMSE is the root mean square error over all replicates and bins, including "
                 "empty bins. A bin’s bias is how far its average share is from the exact one. The "
                 "table gives the largest bias of any bin, so one or two standard errors are to be "
                 "expected."
               : "The spread is the standard deviation of a bin’s share between replicates, as a "
                 "root mean square over the bins. The exact shares are not known, so the true "
                 "error cannot be measured.");
    topic_close(fragment);
}
