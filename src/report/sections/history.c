/* How the evidence grew from run to run. */
#include <math.h>

#include "base/ratio.h"
#include "report/sections/sections.h"
#include "stats/distributions.h"

enum { DRAWN_RUNS = 40, LISTED_RUNS = 12 };

static struct estimate share_so_far(const struct scheme_findings *found,
                                    const struct run_samples *sum) {
    const struct analysis *analysis = found->analysis;
    const struct ps_method *method = analysis->samples.method;
    struct rule rule = rule_at_risk(method ? method : default_method,
                                    risk_of(analysis->statistics->confidence), 1);
    return (struct estimate){.value = ratio_of(sum->in_focus, sum->members),
                             .interval =
                                 share_limits(rule, &found->scheme->fixed.bin[found->scheme->focus],
                                              sum->in_focus, sum->unknown, sum->members)};
}

static void draw_history(struct fragment *fragment, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    const struct history *history = &scheme->history;
    struct chart chart = {
        .title = FORMATTED("The largest bin’s share in all samples so far, with its %s interval",
                           CONFIDENCE(found->analysis->statistics->confidence)),
        .x = {"Runs that added samples", "run", .kind = AXIS_WHOLE},
        .y = {FORMATTED("Share of bin %s", scheme->fixed.bin[scheme->focus].label), "share",
              .up_to_one = true},
    };
    chart_series(&chart, MARK_PATH, INK_BLUE, "Estimate so far");
    size_t stride = (history->count + DRAWN_RUNS - 1) / DRAWN_RUNS;
    struct run_samples sum = {0};
    for (size_t i = 0; i < history->count; i++) {
        run_samples_add(&sum, &history->additions[i]);
        if ((history->count - 1 - i) % stride == 0)
            chart_add(&chart, point_of_share((double)i + 1, share_so_far(found, &sum)));
    }
    if (found->analysis->exact) {
        chart_series(&chart, MARK_RULE, INK_TEXT, "Exact share");
        chart_add(&chart, (struct point){.x = NAN, .y = scheme->shares.share[scheme->focus]});
    }
    fragment_figure(fragment, &chart, "history");
}

void topic_history(struct fragment *fragment, const struct scheme_findings *found) {
    const struct history *history = &found->scheme->history;
    bool exact = found->analysis->exact;
    struct text *out = &fragment->html;
    topic_open(fragment, "History: how the evidence grew",
               "Several runs added samples to this experiment. This shows the estimate of one "
               "bin’s share after each of them.");
    draw_history(fragment, found);
    topic_turn(fragment);
    table_open(out, CELLS("Run started (UTC)", "Samples added", "Samples so far",
                          exact ? "Coverage so far" : "Estimate so far"));
    struct run_samples sum = {0};
    for (size_t i = 0; i < history->count; i++) {
        const struct run_samples *part = &history->additions[i];
        const char *time = part->run.started_at;
        run_samples_add(&sum, part);
        if (history->count - i <= LISTED_RUNS)
            table_row(out, NULL,
                      CELLS(FORMATTED("%.10s %.5s", time, time + 11), GROUPED(part->samples),
                            GROUPED(sum.samples),
                            exact ? PERCENT(sum.coverage / (double)sum.samples)
                                  : SHARE(share_so_far(found, &sum).value)));
    }
    table_close(out);
    html(out,
         "<p class=\"note\">Samples of all sizes are counted together. All %s runs are in "
         "<a href=\"history.csv\">history.csv</a>.</p>\n",
         GROUPED(history->count));
    topic_close(fragment);
}
