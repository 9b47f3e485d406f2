/* The one place that judges. Each scheme gets a verdict, those give the experiment's, and those the
 * study's. The page, the console, `status` and the digest only pass them on. */
#ifndef ANALYSIS_VERDICT_H
#define ANALYSIS_VERDICT_H

#include "analysis/analysis.h"

/* Of a scheme whose safe size has been found. */
struct verdict judge_scheme(const struct analysis *analysis, const struct scheme_analysis *scheme);

/* The verdict that stands for two schemes. */
struct verdict verdict_of_both(struct verdict one, struct verdict other);

/* `of_schemes` stands for all its schemes, as they were last analysed. */
struct verdict judge_experiment(const struct progress *progress,
                                const struct statistics *statistics, struct verdict of_schemes);

/* The column `large_enough`: 1, 0 or NO_VERDICT. */
int verdict_large_enough(struct verdict verdict);

/* That samples are too small is an answer too. */
static inline bool verdict_is_answer(struct verdict verdict) {
    return verdict.kind <= VERDICT_TOO_SMALL;
}

static inline bool verdict_blames_generator(struct verdict verdict) {
    return verdict.kind == VERDICT_FLAGGED || verdict.kind == VERDICT_DOUBTED;
}

/* Whether the most replicates that are allowed come to so many draws. */
bool replicates_can_reach(const struct extent *wanted, uint64_t draws);

/* Whether the samples fall short in a way that no number of replicates can mend. */
bool replicates_cannot_help(const struct progress *progress);

/* The time that an experiment still has to run, at the pace of its own runs. */
struct forecast {
    double seconds;
    bool measured; /* else the pace is that of a typical core */
    bool at_most;  /* no stop is in sight, so some sample is counted up to its max_draws */
};

struct forecast forecast_experiment(const struct progress *progress);

struct study_verdict {
    size_t answered, going_on, stuck; /* experiments; one that is stuck ended with no answer */
    size_t with_until;                /* experiments, whether stopped or not */
    struct forecast left;
    struct run_record last;
    double
        last_seconds; /* that the last run took; 0 if it has not ended, or was too short to time */
    uint64_t last_draws; /* that it added */
    uint64_t runs_left;  /* of that length, if it was stopped and the pace is measured; else 0 */
};

/* Every progress has its verdict. */
struct study_verdict judge_study(const struct progress *progress, size_t count,
                                 const struct run_record *last);

#endif
