#include "study/theory_ahead.h"

#include <stdlib.h>

#include "analysis/prediction.h"
#include "engine/parallel.h"
#include "study/stored_results.h"

/* A batch ends at half its room, as one experiment can ask many questions. */
enum { QUESTION_LIMIT = MEMO_SLOTS / 2, FULL_BATCH = QUESTION_LIMIT / 2 };

struct theory_question {
    const struct experiment *experiment;
    struct known_theory known;
};

struct batch_step {
    const struct theory_ahead *ahead;
    size_t first, end; /* the experiments to analyse */
    bool begun, ok;
    struct error *error; /* the caller's, which the report holds too */
    atomic_bool given_up;
    size_t question_count; /* of the next batch */
    struct theory_question question[QUESTION_LIMIT];
};

static void ask(struct batch_step *step, const struct analysis *analysis,
                const struct scheme_analysis *scheme) {
    size_t bins = scheme->fixed.count;
    if (step->question_count == QUESTION_LIMIT ||
        theory_memo_find(step->ahead->memo, scheme->counts, bins, analysis->tolerance))
        return;
    for (size_t i = 0; i < step->question_count; i++)
        if (known_theory_is_of(&step->question[i].known, scheme->counts, bins, analysis->tolerance))
            return;
    struct theory_question *question = &step->question[step->question_count++];
    question->experiment = analysis->experiment;
    known_theory_init(&question->known, scheme->counts, bins, analysis->tolerance);
}

static bool ask_of_measure(struct batch_step *step, struct analysis *analysis,
                           struct error *error) {
    const struct derivation reading = {step->ahead->study->store, .rows = ROWS_UNTOUCHED};
    struct examples examples;
    if (!read_results(&reading, analysis, &examples, error) || !analysis_prepare(analysis, error))
        return false;
    if (!analysis->exact || too_many_unknowns(analysis))
        return true;
    for (size_t i = 0; i < analysis->measurement->scheme_count; i++) {
        struct scheme_analysis *scheme =
            scheme_analysis_new(analysis, analysis->measurement->schemes[i], error);
        if (!scheme)
            return false;
        ask(step, analysis, scheme);
        scheme_analysis_free(scheme);
    }
    return true;
}

static bool ask_of_experiment(struct batch_step *step, const struct progress *progress,
                              struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    const struct progress census = census_alone(experiment);
    bool ok = analysis_may_continue(step->ahead->stop, error);
    if (!experiment->exact || experiment->until)
        return ok;
    for (size_t i = 0; ok && i < experiment->measurement_count; i++) {
        struct analysis analysis = {.experiment = experiment,
                                    .progress = &census,
                                    .measurement = &experiment->measurement[i],
                                    .statistics = &step->ahead->study->config.statistics};
        ok = ask_of_measure(step, &analysis, error);
        analysis_free(&analysis);
    }
    return ok;
}

static void analyse_batch(struct batch_step *step) {
    step->begun = true;
    for (size_t i = step->first; step->ok && i < step->end; i++)
        step->ok = step->ahead->analyse(step->ahead->context, i, step->error);
    step->given_up = !step->ok;
}

static bool do_job(void *context, size_t index, unsigned thread, struct error *error) {
    struct batch_step *step = context;
    (void)thread;
    if (index == 0) {
        analyse_batch(step);
        return true;
    }
    struct theory_question *question = &step->question[index - 1];
    return foresee_theory(&question->known, question->experiment,
                          &step->ahead->study->config.statistics, step->ahead->stop, error);
}

/* Analyses one batch, and answers the questions of the next. */
static bool take_step(struct batch_step *step) {
    const struct parallel_jobs jobs = {
        .count = 1 + step->question_count, .run = do_job, .context = step};
    const struct worker_options options = {.threads = step->ahead->threads,
                                           .stop = &step->given_up};
    struct error failure;
    step->begun = false;
    bool answered = step->question_count == 0 || parallel_run(&jobs, &options, &failure);
    if (!step->begun) { /* there was nothing to ask, or no thread to be had */
        analyse_batch(step);
    } else if (!answered && step->ok) {
        *step->error = failure;
        return false;
    }
    for (size_t i = 0; i < step->question_count; i++) {
        const struct known_theory *known = &step->question[i].known;
        *theory_memo_open(step->ahead->memo, known->counts, known->bins, known->tolerance) = *known;
    }
    return step->ok;
}

unsigned theory_ahead_threads(const struct config *config, unsigned threads) {
    return config->experiment_count < FULL_BATCH ? 1 : MIN(threads, FULL_BATCH);
}

bool analyse_with_theory_ahead(const struct theory_ahead *ahead, struct error *error) {
    const struct config *config = &ahead->study->config;
    struct batch_step *step = NEW(struct batch_step);
    step->ahead = ahead;
    step->error = error;
    step->ok = true;
    if (theory_ahead_threads(config, ahead->threads) < 2)
        step->end = config->experiment_count;
    bool ok = true;
    while (ok && step->first < config->experiment_count) {
        size_t next = step->end;
        step->question_count = 0;
        while (ok && next < config->experiment_count && step->question_count < FULL_BATCH)
            ok = ask_of_experiment(step, &ahead->study->progress[next++], error);
        ok = ok && take_step(step);
        step->first = step->end;
        step->end = next;
    }
    free(step);
    return ok;
}
