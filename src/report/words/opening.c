#include "report/words/opening.h"

#include <math.h>

#include "report/words/verdict.h"

enum { NAMED_BINS = 8, NAMED_SIZES = 8 };

static void begin(struct explanation *out, const struct experiment *experiment) {
    const char *about = experiment->population.game->about;
    text_clear(&out->measured);
    text_clear(&out->meaning);
    text_clear(&out->samples);
    text_clear(&out->chances);
    if (about)
        text_printf(&out->measured, "%s ", about);
}

static void tell_experiment(struct text *out, const struct analysis *analysis) {
    const struct experiment *experiment = analysis->experiment;
    text_printf(out, "The experiment “%s” (%s) ", experiment->name, experiment->population.title);
    if (analysis->exact)
        text_printf(out, "counted every %s, %s in all.", noun_of(analysis),
                    AMOUNT(analysis->total));
    else
        text_printf(out, "drew %s %s%s at random.", GROUPED(analysis->total), noun_of(analysis),
                    PLURAL(analysis->total));
}

static void tell_bins(struct text *out, const struct scheme_findings *found) {
    const struct scheme *scheme = &found->scheme->fixed;
    text_printf(out, " It sorted them by %s into groups, called bins",
                scheme_value_bins(scheme) > 1 ? found->analysis->measure->name : "outcome");
    if (scheme->count > NAMED_BINS) {
        text_printf(out, ". There are %s, in a set named “%s”.", IN_WORDS(scheme->count),
                    scheme->name);
        return;
    }
    text_printf(out, ". The set of bins named “%s” is", scheme->name);
    for (size_t i = 0; i < scheme->count; i++)
        text_printf(out, "%s %s",
                    i == 0                  ? ""
                    : i + 1 < scheme->count ? ","
                                            : " and",
                    scheme->bin[i].label);
    text_puts(out, ".");
}

static void explain_unknowns(struct text *out, const struct experiment *experiment) {
    text_printf(out, "A %s’s outcome is called unknown if %s.", experiment->population.noun,
                cause_of_unknowns(experiment->population.game));
}

static void explain_share(struct text *out, const char *noun) {
    text_printf(out, "A bin’s share is the fraction of the %ss that fall in it", noun);
}

/* An example says more than a definition. It is a real bin, where its share is known. */
static void explain_tolerance(struct text *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    const struct scheme_analysis *scheme = found->scheme;
    double tolerance = analysis->statistics->tolerance;
    double step = tolerance / 10;
    bool known = analysis->exact && !has_unknowns(analysis);
    double share = known ? scheme->shares.share[scheme->focus] : 0.5;
    explain_share(out, noun_of(analysis));
    if (known)
        text_printf(out, ". The bin %s has a true share of %s.",
                    scheme->fixed.bin[scheme->focus].label, SHARE_TO(share, step));
    else
        text_printf(out, ". Suppose that a bin’s true share is %s.", SHARE_TO(share, step));
    text_printf(out,
                " A sample is some %ss drawn at random, so its shares are a little off. “Within "
                "%s” means that the sample puts this bin between %s and %s. The answer is the size "
                "of sample that gets every bin that close in %s of tries.",
                noun_of(analysis), SETTING(tolerance), SHARE_TO(fmax(0, share - tolerance), step),
                SHARE_TO(fmin(1, share + tolerance), step),
                CONFIDENCE(analysis->statistics->confidence));
}

static void explain_ranges(struct text *out, const struct analysis *analysis) {
    const char *confidence = CONFIDENCE(analysis->statistics->confidence);
    explain_share(out, noun_of(analysis));
    text_printf(out,
                ", so 0.02 is 2 in 100. A sample is some %ss drawn at random. It can only estimate "
                "the truth, so each figure comes with a range. “%s confidence” means that at least "
                "%s of studies like this one give ranges that hold the truth.",
                noun_of(analysis), confidence, confidence);
}

static void tell_chances(struct text *out, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    size_t count = scheme->size_count;
    if (!found->analysis->exact || found->analysis->stopping || count < 2 || count > NAMED_SIZES ||
        !verdict_is_answer(scheme->verdict) || scheme->shares.filled == 1)
        return;
    text_puts(out, "The chance that every bin is that close is");
    for (size_t i = 0; i < count; i++)
        text_printf(out, "%s %s for %s%s",
                    i == 0          ? ""
                    : i + 1 < count ? ","
                                    : " and",
                    prose_chance(found, &scheme->sizes[i], NUMBER_BUFFER),
                    i == 0 ? "a sample of " : "", GROUPED(scheme->sizes[i].size));
    text_puts(out, ".");
}

void explain_length(struct text *out, const struct analysis *analysis, bool named) {
    const struct measure *measure = analysis->measure;
    if (!measure_is_length(measure) || !measure->none || measure->success ||
        histogram_valued(&analysis->histogram) == 0)
        return;
    text_puts(out, out->length > 0 ? " " : "");
    if (named)
        text_printf(out, "In “%s”, the", analysis->experiment->name);
    text_printf(out, "%s solved %ss %s %s %s on average.", named ? "" : "The", noun_of(analysis),
                analysis->exact ? "take" : "that were drawn took",
                FIXED(analysis_estimate(analysis, MEAN_VALUE).value, 2), measure->unit);
}

void explain_census(struct explanation *out, const struct analysis *analysis) {
    begin(out, analysis->experiment);
    tell_experiment(&out->measured, analysis);
    if (has_unknowns(analysis))
        explain_unknowns(&out->meaning, analysis->experiment);
    else
        text_printf(&out->meaning, "No %s was left out, so the answer is exact for these %ss.",
                    noun_of(analysis), noun_of(analysis));
}

void explain_samples(struct explanation *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    begin(out, analysis->experiment);
    tell_experiment(&out->measured, analysis);
    prose_goal_met(&out->samples, found);
    prose_sizes(&out->samples, found);
    tell_chances(&out->chances, found);
    if (nothing_is_known(analysis)) {
        explain_unknowns(&out->meaning, analysis->experiment);
        return;
    }
    tell_bins(&out->measured, found);
    if (analysis->stopping) {
        explain_ranges(&out->meaning, analysis);
    } else if (found->scheme->plan.safe > 0 &&
               (!analysis->exact || found->scheme->shares.filled > 1)) {
        explain_tolerance(&out->meaning, found);
    } else {
        explain_share(&out->meaning, noun_of(analysis));
        text_printf(&out->meaning,
                    ". A sample is some %ss drawn at random, and it estimates those shares.",
                    noun_of(analysis));
    }
    const struct scheme *scheme = &found->scheme->fixed;
    if (scheme->bin[scheme->count - 1].kind == BIN_UNKNOWN) {
        text_puts(&out->meaning, " ");
        explain_unknowns(&out->meaning, analysis->experiment);
    }
}

void explain_comparison(struct explanation *out, const struct comparison *comparison) {
    const struct experiment *first = comparison->side[0].experiment;
    const char *noun = first->population.noun;
    begin(out, first);
    text_printf(&out->measured,
                "The study compares %s experiments that differ in one setting, “%s”. Each sorted "
                "its %ss by %s into groups, called bins.",
                IN_WORDS(comparison->count), comparison->group->key, noun,
                comparison->measure.name);
    text_printf(&out->meaning,
                "A share is a fraction of an experiment’s %ss, so 0.25 is one in four. A mean is "
                "an average. ",
                noun);
    if (comparison_has_samples(comparison))
        text_printf(
            &out->meaning,
            "Some figures come from samples, which are %ss drawn at random, so they are a little "
            "off. The answer names a difference only if it is too large to put down to that.",
            noun);
    else
        text_printf(&out->meaning, "Every %s was counted, so chance plays no part.", noun);
    if (comparison_has_unknowns(comparison)) {
        text_puts(&out->meaning, " ");
        explain_unknowns(&out->meaning, first);
    }
}

void explanation_free(struct explanation *explanation) {
    text_free(&explanation->measured);
    text_free(&explanation->meaning);
    text_free(&explanation->samples);
    text_free(&explanation->chances);
}
