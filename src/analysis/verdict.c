#include "analysis/verdict.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "base/encoding.h"

static struct verdict plain(enum verdict_kind kind) {
    return (struct verdict){.kind = kind};
}

static struct verdict judge_stopping_history(const struct stopping_history *stopping) {
    if (stopping->progress.state == UNTIL_DRAWING)
        return plain(VERDICT_UNFINISHED);
    return plain(stopping->progress.state == UNTIL_REACHED ? VERDICT_ENOUGH : VERDICT_GAVE_UP);
}

static struct verdict judge_fit(const struct scheme_analysis *scheme) {
    struct verdict worst = {0};
    for (const struct size_analysis *size = scheme->sizes;
         size < scheme->sizes + scheme->size_count; size++) {
        if (!size->flagged)
            continue;
        struct verdict flag = {VERDICT_FLAGGED,
                               .misfit = {size->size, .p_value = size->uniformity.p_value}};
        STRING_APPEND(flag.misfit.scheme, "%s", scheme->fixed.name);
        STRING_APPEND(flag.misfit.symptom, "%s", size->uniformity.symptom);
        drop_broken_characters(flag.misfit.scheme);
        worst = verdict_of_both(flag, worst);
    }
    return worst;
}

struct verdict judge_scheme(const struct analysis *analysis, const struct scheme_analysis *scheme) {
    if (analysis->stopping)
        return judge_stopping_history(analysis->stopping);
    if (analysis->rng_warning[0])
        return plain(VERDICT_DOUBTED);
    struct verdict fit = judge_fit(scheme);
    if (fit.kind == VERDICT_FLAGGED)
        return fit;
    if (too_many_unknowns(analysis))
        return plain(VERDICT_UNKNOWNS);
    if (scheme->drawn == 0)
        return plain(VERDICT_COUNTED);
    if (scheme->drawn < scheme->plan.safe)
        return (struct verdict){VERDICT_TOO_SMALL, .needed = scheme->plan.safe};
    return plain(VERDICT_ENOUGH);
}

struct verdict verdict_of_both(struct verdict one, struct verdict other) {
    if (one.kind != other.kind)
        return one.kind > other.kind ? one : other;
    return other.needed > one.needed || other.misfit.p_value < one.misfit.p_value ? other : one;
}

struct verdict judge_experiment(const struct progress *progress,
                                const struct statistics *statistics, struct verdict of_schemes) {
    if (generator_is_in_doubt(&progress->wanted, statistics->tolerance,
                              (char[RNG_WARNING_TEXT]){0}))
        return plain(VERDICT_DOUBTED);
    if (of_schemes.kind == VERDICT_FLAGGED)
        return of_schemes;
    if (progress->pieces.missing > 0)
        return plain(VERDICT_UNFINISHED);
    return progress->stopping ? judge_stopping_history(progress->stopping) : of_schemes;
}

int verdict_large_enough(struct verdict verdict) {
    if (verdict.kind == VERDICT_NOT_ANALYSED || verdict.kind == VERDICT_GAVE_UP ||
        verdict.kind == VERDICT_DOUBTED)
        return NO_VERDICT;
    return verdict.kind == VERDICT_ENOUGH;
}

bool replicates_can_reach(const struct extent *wanted, uint64_t draws) {
    return draws <= extent_draws(wanted) / wanted->replicates * REPLICATE_LIMIT;
}

bool replicates_cannot_help(const struct progress *progress) {
    const struct extent *wanted = &progress->wanted;
    if (progress->verdict.kind != VERDICT_TOO_SMALL)
        return progress->verdict.kind == VERDICT_UNKNOWNS;
    return wanted->census || !replicates_can_reach(wanted, progress->verdict.needed);
}

struct forecast forecast_experiment(const struct progress *progress) {
    struct forecast forecast = {.measured = pace_is_known(&progress->pace)};
    double work = progress->work_left;
    if (progress_is_drawing(progress)) {
        const struct looks *looks = &progress->stopping->until.looks;
        uint64_t expected = until_expected_draws(progress->stopping);
        forecast.at_most = expected == 0;
        double later = (double)(expected > 0 ? expected : looks->draws[looks->count - 1]) -
                       (double)extent_draws(&progress->wanted);
        work += fmax(0, later) * experiment_draw_seconds(progress->wanted.experiment);
    }
    forecast.seconds = pace_seconds(&progress->pace, work);
    return forecast;
}

struct study_verdict judge_study(const struct progress *progress, size_t count,
                                 const struct run_record *last) {
    struct study_verdict study = {.last = *last};
    double measured = 0;
    /* A run notes its draws only now and then, so a crash leaves too low a count. */
    bool noted_all = strcmp(last->status, "interrupted") != 0;
    for (const struct progress *each = progress; each < progress + count; each++) {
        study.with_until += each->stopping != NULL;
        if (noted_all && each->pace.run == last->id)
            study.last_draws += each->pace.draws;
        if (each->pieces.missing == 0) {
            ++*(verdict_is_answer(each->verdict) ? &study.answered : &study.stuck);
            continue;
        }
        struct forecast own = forecast_experiment(each);
        study.going_on++;
        study.left.seconds += own.seconds;
        study.left.at_most |= own.at_most;
        measured += own.measured ? own.seconds : 0;
    }
    study.left.measured = measured >= study.left.seconds / 2;
    /* The log has whole seconds, so it cannot tell the length of a short run. */
    enum { SHORTEST_TIMED_RUN = 10 };
    int64_t seconds = clock_parse_date(last->finished_at) - clock_parse_date(last->started_at);
    study.last_seconds = seconds >= SHORTEST_TIMED_RUN ? (double)seconds : 0;
    if (study.last_seconds > 0 && study.left.measured && strcmp(last->status, "stopped") == 0)
        study.runs_left = (uint64_t)fmin(ceil(study.left.seconds / study.last_seconds), 1e18);
    return study;
}
