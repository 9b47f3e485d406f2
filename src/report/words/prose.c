/* The sentences that the page and the terminal share. */
#include "report/words/prose.h"

#include <string.h>

#include "report/words/milestones.h"
#include "report/words/until.h"
#include "report/words/verdict.h"
#include "stats/chance.h"

enum { NAMED_BINS = 8 };

static void begin_sentence(struct text *out) {
    if (out->length > 0)
        text_puts(out, " ");
}

static void put_verdict(struct text *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    word_verdict(out, analysis->progress, analysis->statistics, found->scheme->verdict);
}

static void put_nothing_known(struct text *out, const struct analysis *analysis) {
    text_printf(out, "Every outcome is unknown, because %s.",
                cause_of_unknowns(analysis->experiment->population.game));
    advise_on_limit(out, analysis->experiment->population.game);
}

/* A sample that was drawn to find one figure, and has found it, has that figure for its answer. */
static const struct watched *found_figure(const struct stopping_history *stopping) {
    if (!stopping || stopping->progress.state != UNTIL_REACHED)
        return NULL;
    const struct watched *only = NULL;
    for (const struct watched *each = stopping->until.watched; each < watched_end(&stopping->until);
         each++) {
        if (!goal_is_set(each->goal))
            continue;
        if (only || each->goal.below > 0)
            return NULL;
        only = each;
    }
    return only;
}

/* Several bins were given and the values differ, yet one bin has them all. The usual cause is bins
 * that were written for something else, such as a Diffy's own numbers. */
static bool bins_divide_nothing(const struct scheme_findings *found) {
    const struct histogram *histogram = &found->analysis->histogram;
    return found->scheme->shares.filled == 1 && scheme_value_bins(&found->scheme->fixed) > 1 &&
           histogram_valued(histogram) > 0 &&
           histogram->entry[0].value < histogram_greatest(histogram);
}

static void tell_what_bins_group(struct text *out, const struct analysis *analysis) {
    const struct histogram *histogram = &analysis->histogram;
    text_printf(out, "Bins group the %ss by %s, which %s runs only from %s to %s %s.",
                noun_of(analysis), analysis->measure->name,
                analysis->exact ? "here" : "in the samples", GROUPED(histogram->entry[0].value),
                GROUPED(histogram_greatest(histogram)), analysis->measure->unit);
}

void prose_answer(struct text *out, const struct scheme_findings *found) {
    const struct statistics *statistics = found->analysis->statistics;
    const struct ps_plan *plan = &found->scheme->plan;
    const char *noun = noun_of(found->analysis);
    size_t bins = found->scheme->fixed.count;
    begin_sentence(out);
    enum verdict_kind verdict = found->scheme->verdict.kind;
    const struct watched *figure = found_figure(found->analysis->stopping);
    if (nothing_is_known(found->analysis) && !found->analysis->stopping) {
        put_nothing_known(out, found->analysis);
    } else if (figure) {
        prose_until_quantity(out, found->analysis->stopping, figure);
    } else if (found->analysis->stopping || verdict == VERDICT_UNKNOWNS) {
        put_verdict(out, found);
    } else if (plan->safe == 0) {
        text_printf(out,
                    "With these results and the %s generator, no size of sample can be trusted.",
                    rng_names[found->analysis->experiment->rng]);
    } else if (!found->analysis->exact) {
        text_printf(out,
                    "Draw about %s %ss in all, and every bin should be within %s of the truth %s "
                    "of the time, whatever the truth is.",
                    GROUPED(plan->safe), noun, SETTING(statistics->tolerance),
                    CONFIDENCE(statistics->confidence));
    } else if (bins_divide_nothing(found)) {
        text_printf(out, "Every %s falls in one bin, so these bins cannot test a sample.", noun);
    } else if (found->scheme->shares.filled == 1) {
        text_printf(out, "Every %s falls in one bin, so a sample of any size is exactly right.",
                    noun);
    } else {
        text_printf(out,
                    "Draw %s%s %s%s or more, and %s bins are within %s of the truth at least %s "
                    "of the time%s.",
                    plan->exact ? "" : "about ", GROUPED(plan->safe), noun, PLURAL(plan->safe),
                    bins == 2 ? "both" : FORMATTED("all %s", IN_WORDS(bins)),
                    SETTING(statistics->tolerance), CONFIDENCE(statistics->confidence),
                    plan->exact ? "" : " (an approximation)");
    }
}

void prose_census(struct text *out, const struct analysis *analysis) {
    struct estimate mean = analysis_estimate(analysis, MEAN_VALUE);
    ps_count total = analysis->total;
    begin_sentence(out);
    if (nothing_is_known(analysis)) {
        put_nothing_known(out, analysis);
        return;
    }
    const struct measure *measure = analysis->measure;
    bool has_mean = mean.count > 0 && !measure->only_outcome;
    if (!measure_tells_outcome(measure))
        text_printf(out, has_mean ? "The %s is" : "None has a %s.", measure->name);
    else if (measure->none || has_unknowns(analysis))
        text_printf(out, "%s%s of %s %s%s %s%s", has_unknowns(analysis) ? "At least " : "",
                    AMOUNT(mean.count), AMOUNT(total), noun_of(analysis), PLURAL(total),
                    measure_success(measure)->some, has_mean ? ", in" : ".");
    else
        text_printf(out, "The %s %s%s", AMOUNT(total), noun_of(analysis),
                    total == 1 ? " takes" : "s take");
    if (has_mean)
        text_printf(out, " %s %s on average, and %s at most%s.", FIXED(mean.value, 2),
                    analysis->measure->unit, GROUPED(histogram_greatest(&analysis->histogram)),
                    mean.unknown > 0 ? ", leaving out the unknowns" : "");
}

/* A size below the safe one whose chance reaches the confidence all the same. */
static bool is_lucky(const struct scheme_findings *found, const struct size_analysis *size) {
    return size->size < found->scheme->plan.safe &&
           size->chance.value >= found->analysis->statistics->confidence;
}

char *prose_chance(const struct scheme_findings *found, const struct size_analysis *size,
                   char text[NUMBER_TEXT]) {
    double chance = chance_hedged(&found->scheme->shares, size->size, found->analysis->tolerance,
                                  size->chance.value);
    return string_format(text, NUMBER_TEXT, "%s%s", size->chance.exact ? "" : "about ",
                         PERCENT(chance));
}

static void describe_shortfall(struct text *out, const struct scheme_findings *found,
                               const struct size_analysis *size) {
    text_printf(out, " A sample of %s gets every bin that close %s of the time.",
                GROUPED(size->size), prose_chance(found, size, NUMBER_BUFFER));
    if (is_lucky(found, size))
        text_printf(out,
                    " But that chance wobbles as the size grows, and it stays at %s or more only "
                    "from %s on.",
                    CONFIDENCE(found->analysis->statistics->confidence),
                    GROUPED(found->scheme->plan.safe));
}

void prose_goal_met(struct text *out, const struct scheme_findings *found) {
    if (found_figure(found->analysis->stopping))
        put_verdict(out, found);
}

/* It gives the figure, unless the answer has done so. */
static void describe_stopping(struct text *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    const struct stopping_history *stopping = analysis->stopping;
    size_t looks = stopping->progress.looks;
    if (looks == 0)
        text_puts(out, "The first batch of draws is not finished yet.");
    else if (!found_figure(stopping))
        prose_until_quantity(out, stopping, until_furthest(stopping, looks - 1));
    if (looks > 0)
        prose_until_promise(out, analysis->progress, analysis->statistics->confidence);
    word_time_left(out, analysis->progress);
}

void prose_sizes(struct text *out, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    const struct size_analysis *featured = found->prediction->featured;
    if (!found_figure(found->analysis->stopping)) /* whose promise brings its own space */
        begin_sentence(out);
    if (found->analysis->stopping) {
        describe_stopping(out, found);
    } else if (found->analysis->exact && bins_divide_nothing(found)) {
        tell_what_bins_group(out, found->analysis);
        text_puts(out, " Choose bins that divide that range.");
    } else if (!featured) {
        text_puts(out, "No samples have been drawn.");
    } else if (scheme->verdict.kind == VERDICT_UNKNOWNS) {
        text_puts(out, "The figures below count “unknown” as an outcome of its own.");
    } else if (scheme->verdict.kind == VERDICT_DOUBTED) {
        text_printf(out,
                    "This study made %s draws in all, but its random numbers cannot be trusted.",
                    GROUPED(scheme->drawn));
    } else if (scheme->verdict.kind == VERDICT_FLAGGED) {
        text_puts(out, "This study’s samples do not fit the exact counts, so do not rely on them.");
    } else if (!found->analysis->exact) {
        text_printf(out, "This study made %s draw%s in all, and that total %s.",
                    GROUPED(scheme->drawn), PLURAL(scheme->drawn),
                    scheme->verdict.kind == VERDICT_ENOUGH ? "is large enough"
                                                           : "may be too small");
        if (bins_divide_nothing(found)) {
            text_puts(out, " But every draw fell in one bin. ");
            tell_what_bins_group(out, found->analysis);
        }
    } else if (scheme->verdict.kind == VERDICT_TOO_SMALL) {
        const char *verdict = is_lucky(found, featured)
                                  ? FORMATTED("is below %s", GROUPED(scheme->plan.safe))
                                  : "is not large enough";
        text_printf(out, "This study’s %ssample size, %s, %s.",
                    scheme->size_count > 1 ? "largest " : "", GROUPED(featured->size), verdict);
        describe_shortfall(out, found, featured);
    } else if (scheme->size_count == 1) {
        text_printf(out, "This study’s sample size, %s, is large enough.", GROUPED(featured->size));
    } else if (featured == scheme->sizes) {
        text_puts(out, "Each of this study’s sample sizes is large enough.");
    } else {
        bool alone = featured == &scheme->sizes[scheme->size_count - 1];
        text_printf(out, "Of this study’s sample sizes, %s %s %s large enough.",
                    alone ? "only" : "those from", GROUPED(featured->size),
                    alone ? "is" : "up are");
        describe_shortfall(out, found, featured - 1);
    }
    ps_count members = found->analysis->experiment->population.members;
    if (!found->analysis->stopping && members > 0 && scheme->plan.safe > members)
        text_printf(out,
                    " A sample can draw the same %s twice. There %s only %s %s%s, so it is less "
                    "work to count them all.",
                    noun_of(found->analysis), members == 1 ? "is" : "are", GROUPED(members),
                    noun_of(found->analysis), PLURAL(members));
}

void prose_bin(struct text *out, const struct scheme_findings *found, size_t bin) {
    const struct bin *own = &found->scheme->fixed.bin[bin];
    const struct analysis *analysis = found->analysis;
    struct estimate share = analysis_estimate(analysis, SHARE_OF(own));
    bin_sentence(out, analysis->measure, own,
                 &(struct bin_finding){share.count, share.total, share.unknown > 0,
                                       !analysis->exact, share.interval,
                                       analysis->statistics->confidence});
}

void prose_basis(struct text *out, const struct analysis *analysis) {
    if (analysis->total == 0)
        text_puts(out, "no results yet");
    else if (analysis->exact && analysis->total >= AMOUNT_LIMIT)
        text_printf(out, "all counted, about %s", AMOUNT(analysis->total));
    else if (analysis->exact)
        text_printf(out, "%s%s counted", analysis->total > 1 ? "all " : "",
                    GROUPED(analysis->total));
    else
        text_printf(out, "estimated from %s drawn", GROUPED(analysis->total));
}

/* An empty bin for unsolvable or unknown is good news, and no reason to revise the bins. */
static bool is_empty(const struct scheme_analysis *scheme, size_t bin) {
    return scheme->counts[bin] == 0 && scheme->fixed.bin[bin].kind == BIN_VALUES;
}

void prose_empty_bins(struct text *out, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    size_t empty = 0;
    for (size_t bin = 0; bin < scheme->fixed.count; bin++)
        empty += is_empty(scheme, bin);
    if (empty == 0 || histogram_valued(&found->analysis->histogram) == 0)
        return;
    begin_sentence(out);
    text_printf(out, "The bin%s ", PLURAL(empty));
    size_t named = 0;
    for (size_t bin = 0; named < MIN(empty, NAMED_BINS); bin++) {
        if (!is_empty(scheme, bin))
            continue;
        if (named++ > 0)
            text_puts(out, named == empty ? " and " : ", ");
        text_puts(out, scheme->fixed.bin[bin].label);
    }
    if (named < empty)
        text_printf(out, " and %zu more", empty - named);
    text_printf(out, " %s empty%s.", empty == 1 ? "is" : "are",
                found->analysis->exact ? "" : " in the samples");
}

void prose_census_warning(struct text *out, const struct analysis *analysis) {
    ps_count unknown = histogram_count(&analysis->histogram, VALUE_UNKNOWN);
    if (analysis->total == 0) {
        begin_sentence(out);
        text_puts(out, "This experiment has no results yet. Run its config to compute them.");
    } else if (analysis->experiment->exact && !analysis->exact) {
        begin_sentence(out);
        text_puts(out, "The census is not finished, so all figures are estimates from samples.");
    }
    if (unknown == 0)
        return;
    begin_sentence(out);
    text_printf(out, "The outcome is unknown for %s of the %s %s%s %s, because %s.",
                GROUPED(unknown), GROUPED(analysis->total), noun_of(analysis),
                PLURAL(analysis->total), analysis->exact ? "counted" : "drawn",
                cause_of_unknowns(analysis->experiment->population.game));
    if (!nothing_is_known(analysis))
        text_puts(out, " They are kept in a bin of their own, so the shares of the other bins may "
                       "be too low.");
    if (!analysis->stopping && !too_many_unknowns(analysis))
        text_printf(out,
                    " They use up part of the allowed error of %s, which leaves %s for a sample.",
                    SETTING(analysis->statistics->tolerance), SETTING(analysis->tolerance));
}

static bool share_results(const struct experiment *a, const struct experiment *b) {
    if (strcmp(a->population.key, b->population.key) != 0)
        return false;
    bool same_draws = a->rng == b->rng && a->seed == b->seed;
    for (size_t i = 0; same_draws && i < a->size_count; i++)
        for (size_t k = 0; k < b->size_count; k++)
            if (a->sizes[i] == b->sizes[k])
                return true;
    return a->exact && b->exact;
}

void prose_cap_warning(struct text *out, const struct analysis *analysis,
                       const struct experiment *experiments, size_t count) {
    const struct experiment *experiment = analysis->experiment;
    const struct experiment *highest = experiment;
    for (const struct experiment *other = experiments; other < experiments + count; other++)
        if (other->population.cap > highest->population.cap && share_results(experiment, other))
            highest = other;
    uint64_t cap = MAX(highest->population.cap, analysis->highest_cap);
    if (cap == experiment->population.cap)
        return;
    const struct game *game = experiment->population.game;
    begin_sentence(out);
    if (cap == highest->population.cap)
        text_printf(out, "It shares its results with “%s”, which has", highest->name);
    else
        text_puts(out, "It shares its results with an earlier run on this database, which had");
    if (game->describe_cap) {
        text_puts(out, " higher limits: ");
        game->describe_cap(cap, out);
        text_puts(out, ", against ");
        game->describe_cap(experiment->population.cap, out);
    } else {
        text_printf(out, " a higher %s: %s against %s", game->cap_key ? game->cap_key : "cap",
                    GROUPED(cap), GROUPED(experiment->population.cap));
    }
    text_puts(out,
              ". So this experiment shows answers even where its own search would have given up.");
}

void prose_samples_warning(struct text *out, const struct scheme_findings *found) {
    const struct extent *wanted = &found->analysis->progress->wanted;
    uint64_t samples = wanted->experiment->size_count * wanted->replicates;
    uint64_t finished = 0;
    for (size_t i = 0; i < found->scheme->size_count; i++)
        finished += found->scheme->sizes[i].figures.replicates;
    if (finished < samples)
        text_printf(out, "Sampling is not finished: the report rests on %s of %s sample%s.",
                    GROUPED(finished), GROUPED(samples), PLURAL(samples));
}

void prose_generator_warning(struct text *out, const struct scheme_findings *found) {
    if (verdict_blames_generator(found->scheme->verdict)) {
        begin_sentence(out);
        put_verdict(out, found);
    }
}

char *measure_title(const struct measure *measure, char title[MEASURE_NAME]) {
    for (char *c = string_format(title, MEASURE_NAME, "%s", measure->name); *c; c++)
        if (*c == '_')
            *c = ' ';
    return capitalise(title);
}
