/* A scheme's part of the page, and what its topics have in common. */
#include <math.h>

#include "report/sections/sections.h"
#include "report/words/milestones.h"

struct point point_with_error(double x, double share, double error) {
    if (!(error > 0))
        return (struct point){.x = x, .y = share};
    return (struct point){x, share, .low = fmax(0, share - error), .high = fmin(1, share + error),
                          .range = RANGE_ERROR};
}

struct point point_of_share(double x, struct estimate share) {
    return (struct point){x, share.value, .low = share.interval.low, .high = share.interval.high};
}

const char *share_cell(struct estimate share, char text[NUMBER_TEXT]) {
    bool sampled = !share.method || strcmp(share.method, BY_CENSUS) != 0;
    if (sampled && share.count == 0)
        return "none seen";
    if (sampled && share.count == share.total)
        return "every draw";
    return format_share(share.value, sampled ? STEP_OF(share.interval) : 0, text);
}

const char *interval_cell(struct estimate share, char text[PHRASE_TEXT]) {
    struct ps_interval limits = share.interval;
    if (limits.low == 0 && limits.high < 1)
        return string_format(text, PHRASE_TEXT, "at most %s",
                             SHARE_TO(limits.high, STEP_OF(limits)));
    if (limits.low > 0 && limits.high == 1)
        return string_format(text, PHRASE_TEXT, "at least %s",
                             SHARE_TO(limits.low, STEP_OF(limits)));
    return string_format(text, PHRASE_TEXT, "%s", SPAN(limits));
}

static void introduce(struct fragment *fragment, const struct scheme_findings *found) {
    struct text *out = &fragment->html;
    struct text plain = {0};
    prose_answer(&plain, found);
    html_wrap(out, "<p class=\"lead\"><strong>%s</strong> ", &plain);
    prose_goal_met(&plain, found);
    prose_sizes(&plain, found);
    html_wrap(out, "%s</p>\n", &plain);
    if (found->prediction->featured && found->analysis->progress->wanted.replicates == 1)
        html(out, "<p class=\"note\">There is one sample of each size. To see how samples vary, "
                  "raise <code>replicates</code>, the number of samples of each size.</p>\n");
    prose_samples_warning(&plain, found);
    prose_generator_warning(&plain, found);
    prose_until_edits(&plain, found->analysis->progress, found->analysis->statistics->confidence);
    html_wrap(out, "<p class=\"warning\">%s</p>\n", &plain);
}

/* With all members in one bin, every sample is the same. */
static bool has_chance(const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    return found->analysis->exact && scheme->plan.safe > 0 && scheme->shares.filled > 1;
}

/* Scripts may read the charts' files, so those are written even where the page has no use for
 * them. */
static void put_bins_of_list(struct fragment *fragment, const struct scheme_findings *found) {
    if (nothing_is_known(found->analysis))
        return;
    struct fragment unseen = *fragment;
    unseen.html = (struct text){0};
    topic_shares(repeats_the_list(found) ? &unseen : fragment, found);
    if (has_chance(found))
        topic_chance(&unseen, found);
    fragment->failed |= unseen.failed;
    text_free(&unseen.html);
}

void section_scheme(struct fragment *fragment, const struct scheme_findings *found,
                    bool with_history) {
    const struct scheme_analysis *scheme = found->scheme;
    if (!repeats_the_list(found))
        html(&fragment->html, "<h3 id=\"%s\"><span>%s ·</span> bins “%s”</h3>\n", fragment->stem,
             found->analysis->experiment->name, scheme->fixed.name);
    if (is_whole_list(found->analysis->experiment)) {
        put_bins_of_list(fragment, found);
        return;
    }
    introduce(fragment, found);
    if (found->analysis->stopping) {
        topic_until(fragment, found);
        return;
    }
    if (nothing_is_known(found->analysis))
        return;
    /* A study that draws samples has asked how large they must be, so that comes first. */
    bool sampled = scheme->size_count > 0;
    if (!sampled)
        topic_shares(fragment, found);
    if (has_chance(found))
        topic_chance(fragment, found);
    if (sampled)
        topic_shares(fragment, found);
    bool exact = found->analysis->exact;
    if (sampled && scheme->shares.filled > 1) {
        bool replicated = found->prediction->featured->figures.replicates > 1;
        if (exact || replicated || scheme->size_count > 1)
            topic_error(fragment, found);
        if (exact)
            topic_coverage(fragment, found);
        if (replicated)
            topic_stack(fragment, found);
        if (exact)
            topic_generator(fragment, found);
    }
    if (with_history)
        topic_history(fragment, found);
}
