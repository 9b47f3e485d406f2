/* The sentences that the page and the terminal share. */
#include "report/words/prose.h"

#include <string.h>

#include "report/words/milestones.h"
#include "report/words/verdict.h"
#include "stats/chance.h"

enum { NAMED_BINS = 8 };

#define NOTHING_KNOWN "Every search hit its limit, so nothing is known yet; raise the limit."

static void begin_sentence(struct text *out) {
    if (out->length > 0)
        text_puts(out, " ");
}

static void put_verdict(struct text *out, const struct scheme_findings *found) {
    const struct analysis *analysis = found->analysis;
    word_verdict(out, analysis->progress, analysis->statistics, found->scheme->verdict);
}

void prose_answer(struct text *out, const struct scheme_findings *found) {
    const struct statistics *statistics = found->analysis->statistics;
    const struct ps_plan *plan = &found->scheme->plan;
    const char *noun = noun_of(found->analysis);
    size_t bins = found->scheme->fixed.count;
    begin_sentence(out);
    enum verdict_kind verdict = found->scheme->verdict.kind;
    if (histogram_count(&found->analysis->histogram, VALUE_UNKNOWN) == found->analysis->total &&
        !found->analysis->stopping) {
        text_puts(out, NOTHING_KNOWN);
    } else if (found->analysis->stopping || verdict == VERDICT_UNKNOWNS) {
        put_verdict(out, found);
    } else if (plan->safe == 0) {
        text_printf(out,
                    "With these results and the %s generator, no size of sample can be trusted.",
                    rng_names[found->analysis->experiment->rng]);
    } else if (!found->analysis->exact) {
        text_printf(out,
                    "With no census the true shares are unknown, but by Thompson's approximation "
                    "about %s %ss put every bin within %s of them %s of the time.",
                    GROUPED(plan->safe), noun, SETTING(statistics->tolerance),
                    CONFIDENCE(statistics->confidence));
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
    if (histogram_count(&analysis->histogram, VALUE_UNKNOWN) == total) {
        text_puts(out, NOTHING_KNOWN);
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
    text_printf(out, " At %s the chance is %s%s.", GROUPED(size->size),
                prose_chance(found, size, NUMBER_BUFFER),
                is_lucky(found, size) ? ", but some larger sizes fall short" : "");
}

void prose_sizes(struct text *out, const struct scheme_findings *found) {
    const struct scheme_analysis *scheme = found->scheme;
    const struct size_analysis *featured = found->prediction->featured;
    begin_sentence(out);
    if (found->analysis->stopping) {
        prose_until_promise(out, found->analysis->progress,
                            found->analysis->statistics->confidence);
        word_time_left(out, found->analysis->progress);
    } else if (!featured) {
        text_puts(out, "No samples have been drawn.");
    } else if (scheme->verdict.kind == VERDICT_UNKNOWNS) {
        text_puts(out, "Until then, the statistics treat unknown as one more outcome.");
    } else if (scheme->verdict.kind == VERDICT_DOUBTED) {
        text_printf(out, "Together the samples hold %s, but they earn no verdict.",
                    GROUPED(scheme->drawn));
    } else if (scheme->verdict.kind == VERDICT_FLAGGED) {
        text_puts(out, "The samples drawn do not fit the census, so do not rely on them.");
    } else if (!found->analysis->exact) {
        text_printf(out, "Together the samples hold %s, which %s.", GROUPED(scheme->drawn),
                    scheme->verdict.kind == VERDICT_ENOUGH ? "is large enough by that rule"
                                                           : "is less, and may be too small");
    } else if (scheme->verdict.kind == VERDICT_TOO_SMALL) {
        const char *verdict = is_lucky(found, featured) ? "is not safe" : "is not large enough";
        text_printf(out, "The %ssize drawn, %s, %s.", scheme->size_count > 1 ? "largest " : "",
                    GROUPED(featured->size), verdict);
        describe_shortfall(out, found, featured);
    } else if (scheme->size_count == 1) {
        text_printf(out, "The size drawn, %s, is large enough.", GROUPED(featured->size));
    } else if (featured == scheme->sizes) {
        text_puts(out, "Every size drawn is large enough.");
    } else {
        bool alone = featured == &scheme->sizes[scheme->size_count - 1];
        text_printf(out, "Of the sizes drawn, %s %s %s large enough.",
                    alone ? "only" : "those from", GROUPED(featured->size),
                    alone ? "is" : "up are");
        describe_shortfall(out, found, featured - 1);
    }
    ps_count members = found->analysis->experiment->population.members;
    if (!found->analysis->stopping && members > 0 && scheme->plan.safe > members)
        text_printf(out,
                    " There %s only %s %s%s, so a sample of the safe size draws some of them "
                    "again; counting them all is less work.",
                    members == 1 ? "is" : "are", GROUPED(members), noun_of(found->analysis),
                    PLURAL(members));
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
    if (empty == 0)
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
        text_puts(out, "Nothing is finished yet; run the config to compute it.");
    } else if (analysis->experiment->exact && !analysis->exact) {
        begin_sentence(out);
        text_puts(out, "The census is not finished, so all shares are estimates from samples.");
    }
    if (unknown == 0)
        return;
    begin_sentence(out);
    text_printf(out,
                "The outcome is unknown for %s of the %s %s%s %s, since the search hit its limit. "
                "Unknowns have their own bin, so the other shares may be too low.",
                GROUPED(unknown), GROUPED(analysis->total), noun_of(analysis),
                PLURAL(analysis->total), analysis->exact ? "in the census" : "drawn");
    if (!analysis->stopping && !too_many_unknowns(analysis))
        text_printf(out, " Their share comes off the tolerance, which leaves %s for a sample.",
                    SETTING(analysis->tolerance));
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
              ". So it shows that one’s answers, even where its own search would have given up.");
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
