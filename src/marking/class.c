#include "marking/class.h"

#include <math.h>

#include "base/escape.h"
#include "base/format.h"
#include "stats/distributions.h"

/* The part of the risk that is spent on identical answers. */
#define PAIRS_PART 0.2

/* Samples of one size and census share a judge, which is costly to set up. */
static int compare_laws(const struct sample *a, const struct sample *b) {
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    if (a->bins != b->bins)
        return a->bins < b->bins ? -1 : 1;
    return memcmp(a->census, b->census, a->bins * sizeof *a->census);
}

static int compare_answers(const struct sample *a, const struct sample *b) {
    int order = compare_laws(a, b);
    return order ? order : memcmp(a->counts, b->counts, a->bins * sizeof *a->counts);
}

static int compare_samples(const void *first, const void *second) {
    const struct sample *a = *(struct sample *const *)first;
    const struct sample *b = *(struct sample *const *)second;
    int order = compare_answers(a, b);
    return order ? order : strcmp(a->name, b->name);
}

/* At least the chance that another sample is reported as this one was. A multinomial sample is one
 * Poisson count for each bin, given their sum, and that sum fixes the count in the widest window.
 * Two students with the same slip draw from other shares, so a far sample is taken at its own. */
static double chance_of_twin(const struct sample *sample, const struct shares *census) {
    double size = (double)sample->size;
    double chance = 1 / poisson_mass((int64_t)sample->size, size);
    double widest = 1;
    for (size_t bin = 0; bin < sample->bins; bin++) {
        double low = (double)sample->counts[bin].low;
        double high = (double)sample->counts[bin].high;
        double mean = sample->verdict == VERDICT_FITS ? census->share[bin] * size : low;
        double peak = mean > 0 ? poisson_mass((int64_t)fmin(fmax(mean, low), high), mean) : 1;
        double width = fmin(high - low + 1, 1 / peak);
        chance *= peak * width;
        widest = fmax(widest, width);
    }
    return chance / widest;
}

static void judge_one(struct judge *judge, struct sample *sample, double level) {
    if (sample->copied)
        sample->judgement = (struct judgement){.p_far = 1, .p_close = 0};
    else
        sample->judgement = judge_sample(judge, sample->counts);
    sample->verdict = judge_verdict(sample->judgement, level);
    if (sample->verdict != VERDICT_FITS && sample->size_in_doubt)
        sample_refuse(sample,
                      "these numbers could be %s or counts, and the verdict depends on the sample "
                      "size; give it with --size, or in a column headed 'size'",
                      sample->size == 1 ? "shares" : "percentages");
}

/* A sample that is too close is the exact answer, which anybody can give. */
static bool can_be_twin(const struct sample *sample) {
    return !sample->size_in_doubt && sample->verdict != VERDICT_TOO_CLOSE;
}

/* Identical answers are next to each other, in the order of their names. */
static void find_twins(struct sample **sorted, size_t count, const struct shares *census,
                       double pair_level) {
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && compare_answers(sorted[start], sorted[end]) == 0)
            end++;
        for (size_t i = start; i < end; i++) {
            struct sample *sample = sorted[i];
            bool first = strcmp(sample->name, sorted[start]->name) == 0;
            const struct sample *other = sorted[first ? end - 1 : start];
            if (strcmp(sample->name, other->name) != 0 && can_be_twin(sample) &&
                can_be_twin(other) && chance_of_twin(sample, census) <= pair_level)
                sample->same_as = other;
        }
    }
}

double class_judge(struct sample *samples, size_t count, double confidence) {
    struct sample **sorted = allocate(count, sizeof(struct sample *));
    size_t readable = 0;
    for (size_t i = 0; i < count; i++)
        if (!samples[i].cause)
            sorted[readable++] = &samples[i];
    qsort(sorted, readable, sizeof(struct sample *), compare_samples);
    double pairs = (double)readable * ((double)readable - 1) / 2;
    double level = judge_level(confidence, MAX(readable, 1)) * (pairs > 0 ? 1 - PAIRS_PART : 1);
    for (size_t start = 0, end = 0; start < readable; start = end) {
        struct shares census;
        struct judge judge;
        shares_init(&census, sorted[start]->census, sorted[start]->bins);
        judge_init(&judge, &census, sorted[start]->size);
        for (; end < readable && compare_laws(sorted[start], sorted[end]) == 0; end++)
            judge_one(&judge, sorted[end], level);
        judge_free(&judge);
        find_twins(sorted + start, end - start, &census,
                   risk_of(confidence) * PAIRS_PART / fmax(pairs, 1));
    }
    free(sorted);
    return level;
}

const char *sample_verdict_name(const struct sample *sample) {
    static const char *const names[] = {"fits", "too_far", "too_close"};
    return sample->cause ? "unreadable" : names[sample->verdict];
}

const char *verdict_in_words(const char *name) {
    return !name                            ? "not found"
           : strcmp(name, "too_far") == 0   ? "too far"
           : strcmp(name, "too_close") == 0 ? "too close"
                                            : name;
}

void class_explain_verdicts(size_t samples, double confidence) {
    puts("\nWhat the verdict on a sample means:\n"
         "  fits       It is about as near to the exact shares as a random sample should be.\n"
         "  too far    It is further from the exact shares than chance can explain.\n"
         "  too close  It is nearer than chance can explain, as if the exact shares were copied.");
    printf("Bad luck alone puts %s at most %s of the time.\n",
           samples > 1 ? "someone in an honest class under suspicion"
                       : "an honest sample under suspicion",
           CONFIDENCE(risk_of(confidence)));
}

void sheet_add_row(struct text *csv, const char *const *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        escape_csv(csv, cells[i] ? cells[i] : "");
        text_puts(csv, i + 1 < count ? "," : "\n");
    }
}
