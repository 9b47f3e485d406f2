/* A further measure against the first, member by member. */
#include <math.h>

#include "report/sections/sections.h"

/* With more different pairs than this, the dots are a blot, and only the means are drawn. */
enum { DOT_LIMIT = 2000 };

/* NAN if either measure has a single value. */
static double correlation(const struct value_pairs *pairs) {
    const struct value_pair *end = pairs->pair + pairs->count;
    double mean_x = 0;
    double mean_y = 0;
    for (const struct value_pair *pair = pairs->pair; pair < end; pair++) {
        mean_x += (double)pair->first * (double)pair->count;
        mean_y += (double)pair->second * (double)pair->count;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const struct value_pair *pair = pairs->pair; pair < end; pair++) {
        double x = (double)pair->first - mean_x / (double)pairs->members;
        double y = (double)pair->second - mean_y / (double)pairs->members;
        xx += x * x * (double)pair->count;
        xy += x * y * (double)pair->count;
        yy += y * y * (double)pair->count;
    }
    return xx > 0 && yy > 0 ? xy / sqrt(xx * yy) : NAN;
}

static void add_means(struct chart *chart, const struct value_pairs *pairs) {
    double sum = 0;
    uint64_t members = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const struct value_pair *pair = &pairs->pair[i];
        sum += (double)pair->second * (double)pair->count;
        members += pair->count;
        if (i + 1 < pairs->count && pair[1].first == pair->first)
            continue;
        chart_add(
            chart,
            (struct point){.x = (double)pair->first, .y = sum / (double)members, .count = members});
        sum = 0;
        members = 0;
    }
}

void topic_pairs(struct fragment *fragment, const struct analysis *analysis,
                 const struct value_pairs *pairs) {
    if (pairs->count == 0)
        return;
    const struct measure *first = analysis->experiment->measurement[0].measure;
    const struct measure *second = analysis->measure;
    const char *noun = noun_of(analysis);
    struct chart chart = {
        .title = FORMATTED("%s against %s", measure_title(second, NUMBER_BUFFER), first->name),
        .x = {TITLE_WITH_UNIT(first), first->name, .kind = AXIS_WHOLE},
        .y = {TITLE_WITH_UNIT(second), second->name, AXIS_LINEAR, .from_zero = true},
        .counts = true,
    };
    chart_series(&chart, MARK_DOT, INK_SKY, "One %s or more", noun);
    for (size_t i = 0; pairs->count <= DOT_LIMIT && i < pairs->count; i++)
        chart_add(&chart, (struct point){.x = (double)pairs->pair[i].first,
                                         .y = (double)pairs->pair[i].second,
                                         .count = pairs->pair[i].count});
    chart_series(&chart, MARK_PATH, INK_ORANGE, "Mean at each %s", first->name);
    add_means(&chart, pairs);

    topic_open(fragment, FORMATTED("Against %s", first->name),
               FORMATTED("This shows whether the measure “%s” rises or falls with the %s.",
                         second->name, first->name));
    fragment_figure(fragment, &chart, "pairs");
    topic_turn(fragment);
    struct text *out = &fragment->html;
    html(out, "<p>The chart has %s%s %s %s%s with both values.",
         pairs->members == PAIRED_LIMIT ? "the first " : "", GROUPED(pairs->members),
         analysis->exact ? "stored" : "drawn", noun, PLURAL(pairs->members));
    double linked = correlation(pairs);
    if (!isnan(linked))
        html(out,
             " The correlation among them is %s%s. A correlation runs from −1 to 1, and 0 means no "
             "straight-line link.",
             linked <= -0.005 ? "−" : "", FORMATTED("%.2f", fabs(linked)));
    html(out, "</p>\n");
    topic_close(fragment);
}
