#include "games/diffy/marking/diagnosis.h"

#include <float.h>
#include <math.h>

#include "base/format.h"
#include "stats/distributions.h"

/* A slip fits a sample if no bin's p-value, times the number of bins, is below the first of these.
 * It is named if it makes the sample this many times likelier than a right program does. */
#define SLIP_FITS 0.001
#define SLIP_ODDS 20.0

/* Likewise the p-value at which a bin of a sample that is too far is said to be off. */
#define BIN_IS_OFF 0.05

static double share_of(ps_count count, ps_count total) {
    return (double)count / (double)total;
}

static bool is_all_zeros(const struct step *step) {
    for (size_t bin = 0; bin < step->table->bins; bin++)
        if (step->shares[bin].value != 0)
            return false;
    return true;
}

const char *step_verdict(const struct step *step) {
    if (step->in_doubt)
        return "unreadable";
    if (step->number < 4)
        return step->exact ? "right" : "wrong";
    if (!step->sample)
        return NULL;
    return is_all_zeros(step) ? "too_far" : sample_verdict_name(step->sample);
}

static bool has_verdict(const struct step *step, const char *verdict) {
    return step_verdict(step) && strcmp(step_verdict(step), verdict) == 0;
}

static bool any_step_is(const struct answer *answer, const char *verdict) {
    for (size_t i = 0; i < answer->printout.count; i++)
        if (has_verdict(&answer->steps[i], verdict))
            return true;
    return false;
}

static bool in_doubt(const struct answer *answer) {
    for (size_t i = 0; i < answer->printout.count; i++)
        if (answer->steps[i].in_doubt)
            return true;
    return false;
}

/* The two-sided p-value of one bin's count, times the number of bins. */
static double bin_p_value(const struct sample *sample, size_t bin, double share) {
    struct window count = sample->counts[bin];
    if (share == 0 || share >= 1)
        return window_holds(count, share == 0 ? 0 : (int64_t)sample->size);
    return 2 * (double)sample->bins *
           fmin(binomial_tails(count.high, sample->size, share, 1 - share).below,
                binomial_tails(count.low - 1, sample->size, share, 1 - share).above);
}

/* How much less likely the sample is under the law than at best, as a logarithm. It is infinite if
 * the law is a slip's and does not fit. */
static double sample_misfit(const struct step *step, const struct law *law) {
    const struct sample *sample = step->sample;
    ps_count counts[PRINTOUT_BIN_LIMIT + 1];
    double misfit = 0;
    law_in_bins(law, step->table, counts);
    for (size_t bin = 0; bin < sample->bins; bin++) {
        double share = share_of(counts[bin], law->total);
        double mean = share * (double)sample->size;
        double nearest =
            fmin(fmax(mean, (double)sample->counts[bin].low), (double)sample->counts[bin].high);
        if (bin_p_value(sample, bin, share) < (law->slip == SLIP_NONE ? DBL_MIN : SLIP_FITS))
            return INFINITY;
        misfit += mean > 0 ? deviance(nearest, mean, nearest - mean) : 0;
    }
    return misfit;
}

/* Fills in each slip's misfit. A slip either gives a table of exact shares or does not, whether the
 * student divides by the Diffys that they took or by all of them. */
static void weigh_slips(const struct step *step, const struct laws *laws, double *misfit) {
    const struct law *truth = laws->law;
    for (enum slip slip = 0; slip < SLIP_COUNT; slip++)
        misfit[slip] = INFINITY;
    if (is_all_zeros(step)) {
        misfit[SLIP_INTEGER_DIVISION] = 0;
        return;
    }
    for (const struct law *law = truth; law < truth + laws->count; law++)
        if (step->sample)
            misfit[law->slip] = fmin(misfit[law->slip], sample_misfit(step, law));
        else if (law_gives(law, step->table, step->shares, law->total) ||
                 law_gives(law, step->table, step->shares, truth->total))
            misfit[law->slip] = 0;
    for (size_t bin = 0; bin < step->table->bins; bin++)
        if (step->shares[bin].value == 1 && step->census[bin] > 0)
            misfit[SLIP_RESEEDED] = -log(share_of(step->census[bin], truth->total));
}

/* Takes the sentence, which has no full stop yet. An empty one is dropped. */
static void add_note(struct answer *answer, const struct step *step, struct text *sentence) {
    if (sentence->length > 0) {
        answer->notes =
            array_grow(answer->notes, &answer->note_room, answer->note_count, sizeof(char *));
        answer->notes[answer->note_count++] =
            step ? string_printf("Step %d, from line %d: %s.", step->number, step->table->line,
                                 sentence->data)
                 : string_printf("%s.", sentence->data);
    }
    text_free(sentence);
}

#define NOTE(answer, step, ...)                                                                    \
    do {                                                                                           \
        struct text sentence = {0};                                                                \
        text_printf(&sentence, __VA_ARGS__);                                                       \
        add_note((answer), (step), &sentence);                                                     \
    } while (0)

static void name_slip(struct answer *answer, struct step *step, const struct laws *laws) {
    double misfit[SLIP_COUNT];
    weigh_slips(step, laws, misfit);
    /* A whole sample in the last bin looks like either, but only one spoils the exact steps too. */
    if (isfinite(misfit[SLIP_RESEEDED]) && any_step_is(answer, "right"))
        misfit[SLIP_IN_PLACE] = INFINITY;
    double bar = misfit[SLIP_NONE] - log(SLIP_ODDS);
    for (enum slip slip = 1; slip < SLIP_COUNT; slip++)
        if (misfit[slip] < bar && misfit[slip] < misfit[step->likely])
            step->likely = slip;
    if (step->likely == SLIP_NONE)
        return;
    struct text sentence = {0};
    text_printf(&sentence, "the program probably %s", slip_meaning(laws, step->likely));
    for (enum slip slip = 1; slip < SLIP_COUNT; slip++)
        if (slip != step->likely && misfit[slip] < fmin(bar, misfit[step->likely] + log(SLIP_ODDS)))
            text_printf(&sentence, ", or else it %s", slip_meaning(laws, slip));
    add_note(answer, step, &sentence);
}

/* A sample can be too far as a whole with no bin off on its own. Then the farthest is named. */
static void name_bins_that_are_off(struct answer *answer, struct step *step, ps_count total) {
    bool by_chance = step->sample && !step->sample->cause;
    double p_value[PRINTOUT_BIN_LIMIT];
    double least = INFINITY;
    for (size_t bin = 0; bin < step->table->bins; bin++) {
        double share = share_of(step->census[bin], total);
        p_value[bin] = by_chance ? bin_p_value(step->sample, bin, share)
                                 : share_allows(step->shares[bin], share, 0);
        least = fmin(least, p_value[bin]);
    }
    for (size_t bin = 0; bin < step->table->bins; bin++) {
        const struct printed_share *printed = &step->table->shares[bin];
        double share = share_of(step->census[bin], total);
        step->off[bin] = p_value[bin] <= (by_chance ? fmax(least, BIN_IS_OFF) : 0);
        /* With fewer places than the student gave, the two shares could look the same. */
        int places = decimals_to_show(step->shares[bin].high - step->shares[bin].low, 4);
        if (step->off[bin])
            NOTE(answer, step, "bin %s has %s, but its exact share is %s",
                 BIN_LABEL_OF(printed->bin), printed->value,
                 strchr(printed->value, '%') ? FORMATTED("%s%%", FIXED(100 * share, places - 2))
                                             : FIXED(share, places));
    }
}

/* The shares of a smaller sample stray further, and may well pass for those of the stated size. */
static void note_smaller_size(struct answer *answer, const struct step *step) {
    const struct sample *sample = step->sample;
    if (!sample || sample->cause || step->likely != SLIP_NONE)
        return;
    ps_count divisor = sample->size;
    for (size_t bin = 0; bin < sample->bins; bin++)
        for (ps_count other =
                 sample->counts[bin].low < sample->counts[bin].high ? 1 : sample->counts[bin].low;
             other > 0;) {
            ps_count rest = divisor % other;
            divisor = other;
            other = rest;
        }
    if (divisor > 1)
        NOTE(answer, step, "the sample may be too small, as only %s draw%s could give these shares",
             GROUPED(sample->size / divisor), sample->size == divisor ? "" : "s");
}

static void note_the_bins(struct answer *answer, const struct step *step, const struct law *truth) {
    int missed = length_held(step->table, truth, 0);
    int doubled = length_held(step->table, truth, 2);
    if (missed >= 0)
        NOTE(answer, step, "the bins leave a gap, as no bin holds length %d", missed);
    if (doubled >= 0)
        NOTE(answer, step, "the bins overlap, as two bins hold length %d", doubled);
    struct text empty = {0};
    for (size_t bin = 0; step->number == 3 && bin < step->table->bins; bin++)
        if (step->census[bin] == 0)
            text_printf(&empty, "%s %s", empty.length > 0 ? "," : "some bins are still empty:",
                        BIN_LABEL_OF(step->table->shares[bin].bin));
    add_note(answer, step, &empty);
}

static void mark_step(struct answer *answer, struct step *step, const struct marking *marking) {
    const struct law *truth = marking->laws.law;
    note_the_bins(answer, step, truth);
    if (has_verdict(step, "wrong") || has_verdict(step, "too_far")) {
        name_slip(answer, step, &marking->laws);
        note_smaller_size(answer, step);
        name_bins_that_are_off(answer, step, truth->total);
    } else if (has_verdict(step, "too_close")) {
        NOTE(answer, step, "the sample is nearer to the exact shares than chance can explain");
    } else if (step->sample && step->sample->cause) {
        answer_refuse(answer, FORMATTED("line %d: %s", step->table->line, step->sample->cause));
    } else if (!step_verdict(step) && !in_doubt(answer)) {
        NOTE(answer, step, "this sample is not marked, because %s",
             marking->size ? "no line above it states the size given to --size"
                           : "--size was not given");
    }
    if (step->sample && step->sample->same_as) {
        answer->same_as = step->sample->same_as->name;
        NOTE(answer, step, "the sample is identical to that of %s (a copy, or the same seed)",
             answer->same_as);
    }
}

/* The two steps share a verdict, which would otherwise seem to cover both. */
static void note_missing_step(struct answer *answer) {
    bool found[5] = {false};
    for (size_t i = 0; i < answer->printout.count; i++)
        found[answer->steps[i].number] = true;
    if (found[2] != found[3])
        NOTE(answer, NULL, "Step %d (the %s bins) was not found", found[2] ? 3 : 2,
             found[2] ? "revised" : "original");
}

void answer_mark(struct answer *answer, const struct marking *marking) {
    for (size_t i = 0; i < answer->printout.count; i++) {
        mark_step(answer, &answer->steps[i], marking);
        if (answer->likely == SLIP_NONE)
            answer->likely = answer->steps[i].likely;
    }
    note_missing_step(answer);
    if (answer->cause)
        NOTE(answer, NULL, "Could not be marked: %s", answer->cause);
    answer->exact_verdict = any_step_is(answer, "wrong")   ? "wrong"
                            : in_doubt(answer)             ? NULL
                            : any_step_is(answer, "right") ? "right"
                                                           : NULL;
    answer->verdict = answer->cause                      ? "unreadable"
                      : marking->size == 0               ? answer->exact_verdict
                      : any_step_is(answer, "too_far")   ? "too_far"
                      : any_step_is(answer, "too_close") ? "too_close"
                                                         : "fits";
}
