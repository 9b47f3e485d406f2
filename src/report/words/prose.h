/* The sentences that the page and the terminal share, as plain text. Each function appends whole
 * sentences, or nothing when there is nothing to say. */
#ifndef REPORT_WORDS_PROSE_H
#define REPORT_WORDS_PROSE_H

#include "analysis/prediction.h"
#include "base/format.h"

/* One experiment under one scheme. */
struct scheme_findings {
    const struct analysis *analysis;
    const struct scheme_analysis *scheme;
    const struct prediction *prediction;
    const struct scheme *written; /* as the config has it */
};

/* The user's own list, all counted and never sampled. Its report says nothing about samples. */
static inline bool is_whole_list(const struct experiment *experiment) {
    return experiment->population.list && !experiment_is_sampled(experiment);
}

/* The bins that a measure gets without asking add nothing to a list's table and distributions. */
static inline bool repeats_the_list(const struct scheme_findings *found) {
    const struct scheme *written = found->written;
    bool usual = is_first_measure(found->analysis)
                     ? written->kind == SCHEME_PER_VALUE
                     : written->kind == SCHEME_AUTO && written->wanted == USUAL_AUTO_BINS;
    return usual && is_whole_list(found->analysis->experiment);
}

/* "Draw 10,042 boards or more, and all five bins are ..." */
void prose_answer(struct text *out, const struct scheme_findings *found);

/* "255 of 256 deals can be solved, in 13.02 moves on average." For a census. */
void prose_census(struct text *out, const struct analysis *analysis);

/* The verdict that an answer leaves out when it is a figure. It goes before prose_sizes on the
 * page, and the terminal has it under the bins. */
void prose_goal_met(struct text *out, const struct scheme_findings *found);

/* Whether the sizes that were drawn are large enough. It follows the answer. */
void prose_sizes(struct text *out, const struct scheme_findings *found);

/* "The probability of a board with exactly 9 moves is at least 0.1200" */
void prose_bin(struct text *out, const struct scheme_findings *found, size_t bin);

/* That every bin is within the tolerance: "about 95.1%". Not a sentence. */
char *prose_chance(const struct scheme_findings *found, const struct size_analysis *size,
                   char text[NUMBER_TEXT]);

/* "all 10,000 counted", or what the shares are estimated from. Not a sentence. */
void prose_basis(struct text *out, const struct analysis *analysis);

void prose_empty_bins(struct text *out, const struct scheme_findings *found);

/* Of a census that is unfinished or holds unknowns. */
void prose_census_warning(struct text *out, const struct analysis *analysis);

/* Of samples that are unfinished, and of those whose generator is to blame. */
void prose_samples_warning(struct text *out, const struct scheme_findings *found);
void prose_generator_warning(struct text *out, const struct scheme_findings *found);

/* Says so if its results are shared with one that searches further: among these, or in the past. */
void prose_cap_warning(struct text *out, const struct analysis *analysis,
                       const struct experiment *experiments, size_t count);

/* "First trap", for first_trap. */
char *measure_title(const struct measure *measure, char title[MEASURE_NAME]);

/* "length in moves" and "Length in moves", but "states" for a measure that is its own unit. */
#define WITH_UNIT(measure, its_name)                                                               \
    (strcmp((measure)->name, (measure)->unit) == 0                                                 \
         ? (its_name)                                                                              \
         : FORMATTED("%s in %s", (its_name), (measure)->unit))
#define NAME_WITH_UNIT(measure) WITH_UNIT(measure, (measure)->name)
#define TITLE_WITH_UNIT(measure) WITH_UNIT(measure, measure_title(measure, NUMBER_BUFFER))

static inline const char *noun_of(const struct analysis *analysis) {
    return analysis->experiment->population.noun;
}

/* Any unknown may belong in any other bin, so their shares are only lower bounds. */
static inline bool has_unknowns(const struct analysis *analysis) {
    return histogram_count(&analysis->histogram, VALUE_UNKNOWN) > 0;
}

static inline bool nothing_is_known(const struct analysis *analysis) {
    return histogram_count(&analysis->histogram, VALUE_UNKNOWN) == analysis->total;
}

static inline const char *share_heading(const struct analysis *analysis, const char *usual) {
    return has_unknowns(analysis) ? "Share, at least" : usual;
}

#endif
