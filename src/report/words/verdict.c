#include "report/words/verdict.h"

#include <math.h>

#include "base/format.h"
#include "report/words/until.h"

static void advise_on_size(struct text *out, const struct progress *progress, uint64_t needed) {
    const struct extent *wanted = &progress->wanted;
    if (wanted->census && needed > PS_MAX_SAMPLE)
        text_printf(out, "even the largest sample allowed, %s, is too small. Raise the tolerance.",
                    GROUPED(PS_MAX_SAMPLE));
    else if (wanted->census)
        text_printf(out,
                    "add a size of %s or more. More replicates of a smaller size will not help.",
                    GROUPED(needed));
    else if (replicates_can_reach(wanted, needed))
        text_printf(out, "add replicates, up to %s draws in all.", GROUPED(needed));
    else
        text_printf(out,
                    "they need %s draws in all. That would take more replicates than are allowed, "
                    "so draw larger sizes.",
                    GROUPED(needed));
}

/* Only an outside program has a time limit, and it need not say why it gave up. */
static void word_doubt(struct text *out, const struct extent *wanted, double tolerance) {
    char why[RNG_WARNING_TEXT];
    generator_is_trusted(wanted->experiment, extent_draws(wanted), tolerance, why);
    text_printf(out,
                "No verdict: %s. There are no exact counts to test the samples against, so their "
                "figures may be wrong. Use rng: philox.",
                why);
}

void word_verdict(struct text *out, const struct progress *progress,
                  const struct statistics *statistics, struct verdict verdict) {
    const struct experiment *experiment = progress->wanted.experiment;
    const struct population *population = &experiment->population;
    const struct misfit *misfit = &verdict.misfit;
    if (progress->stopping) {
        prose_until_state(out, progress);
        if (progress->pieces.missing > 0 && !progress_is_drawing(progress))
            text_puts(out, " The census is not finished.");
        return;
    }
    switch (verdict.kind) {
    case VERDICT_COUNTED:
        text_printf(out, "The census of %s %s%s is finished.", AMOUNT(population->members),
                    population->noun, PLURAL(population->members));
        break;
    case VERDICT_ENOUGH:
        text_puts(out, "The samples are large enough.");
        break;
    case VERDICT_TOO_SMALL:
        text_puts(out, "The samples are not large enough: ");
        advise_on_size(out, progress, verdict.needed);
        break;
    case VERDICT_UNKNOWNS:
        text_printf(out,
                    "So many outcomes are unknown that no sample can place every bin within %s "
                    "of the truth.",
                    SETTING(statistics->tolerance));
        advise_on_limit(out, population->game);
        break;
    case VERDICT_UNFINISHED:
        text_puts(out, "The experiment is not finished.");
        break;
    case VERDICT_FLAGGED:
        text_printf(
            out,
            "Flagged: in the bins '%s', the samples of size %s %s. Chance alone would very rarely "
            "do that (p-value %s). Suspect the generator, %s, which made their random numbers.",
            misfit->scheme, GROUPED(misfit->size), misfit->symptom, P_VALUE(misfit->p_value),
            rng_names[experiment->rng]);
        break;
    case VERDICT_DOUBTED:
        word_doubt(out, &progress->wanted, statistics->tolerance);
        break;
    default:
        text_puts(out, "There is no verdict yet. The next report will give one.");
    }
}

const char *verdict_label(struct verdict verdict, bool final) {
    static const char *const labels[VERDICT_KINDS] = {
        [VERDICT_NOT_ANALYSED] = "–",     [VERDICT_COUNTED] = "–",
        [VERDICT_ENOUGH] = "yes",         [VERDICT_TOO_SMALL] = "not yet",
        [VERDICT_UNKNOWNS] = "unknown",   [VERDICT_UNFINISHED] = "not yet",
        [VERDICT_GAVE_UP] = "no verdict", [VERDICT_FLAGGED] = "flagged",
        [VERDICT_DOUBTED] = "no verdict"};
    return verdict.kind == VERDICT_TOO_SMALL && final ? "no" : labels[verdict.kind];
}

/* A forecast is no better than that. */
static ps_count two_digits(double amount) {
    double step = fmax(1, pow(10, floor(log10(amount)) - 1));
    return (ps_count)(round(amount / step) * step);
}

/* "about 3.2 hours" */
static char *format_forecast(struct forecast forecast, char text[PHRASE_TEXT]) {
    enum { MINUTE = 60, HOUR = 3600 };
    if (forecast.seconds < 1.5 * MINUTE)
        return string_format(text, PHRASE_TEXT, "%s",
                             forecast.seconds < MINUTE ? "a minute or less" : "a minute or two");
    bool in_hours = forecast.seconds >= 1.5 * HOUR;
    double amount = forecast.seconds / (in_hours ? HOUR : MINUTE);

    return string_format(text, PHRASE_TEXT, "%s %s %s", forecast.at_most ? "up to" : "about",
                         in_hours && amount < 10 ? FIXED(amount, 1) : AMOUNT(two_digits(amount)),
                         in_hours ? "hours" : "minutes");
}
#define FORECAST(forecast) format_forecast(forecast, (char[PHRASE_TEXT]){0})

static const char *pace_words(struct forecast forecast) {
    return forecast.measured ? "of running, at the pace so far" : "on one typical processor core";
}

void word_state(struct text *out, const struct progress *progress) {
    if (progress->pieces.missing > 0)
        text_printf(out, "%s left", FORECAST(forecast_experiment(progress)));
    else
        text_puts(out, verdict_is_answer(progress->verdict) ? "answered" : "no verdict");
}

void word_time_left(struct text *out, const struct progress *progress) {
    if (progress->pieces.missing == 0)
        return;
    struct forecast forecast = forecast_experiment(progress);
    text_printf(out, "%s%s will take %s %s.", out->length > 0 ? " " : "",
                forecast.at_most ? "Reaching max_draws" : "The remaining work", FORECAST(forecast),
                pace_words(forecast));
}

bool study_state_leads(const struct study_verdict *study) {
    return study->going_on > 0 ||
           (study->with_until > 0 && study->stuck > 0 && study->answered + study->stuck > 1);
}

static void count_experiments(struct text *out, size_t count, const char *one, const char *many) {
    text_printf(out, "%s %s", count == 0 ? "none" : IN_WORDS(count), count > 1 ? many : one);
}

void word_study(struct text *out, const struct study_verdict *study) {
    size_t all = study->answered + study->going_on + study->stuck;
    if (study->answered == all) {
        text_puts(out, "The study is finished.");
        return;
    }
    text_puts(out, study->going_on > 0 ? "The study is not finished" : "The study has ended");
    if (all > 1) {
        text_printf(out, ". Of its %s experiments, ", IN_WORDS(all));
        count_experiments(out, study->answered, "is answered", "are answered");
        if (study->going_on > 0) {
            text_puts(out, study->stuck > 0 ? ", " : " and ");
            count_experiments(out, study->going_on, "goes on", "go on");
        }
        if (study->stuck > 0) {
            text_puts(out, " and ");
            count_experiments(out, study->stuck, "has no verdict", "have no verdict");
        }
    } else if (study->stuck > 0) {
        text_puts(out, " with no verdict");
    }
    text_puts(out, ".");
}

void word_study_time_left(struct text *out, const struct study_verdict *study) {
    text_printf(out, "The remaining work will take %s %s.", FORECAST(study->left),
                pace_words(study->left));
    if (study->runs_left > 0)
        text_printf(out, " That is %s %s more run%s as long as the last one.",
                    study->left.at_most ? "up to" : "about",
                    AMOUNT(two_digits((double)study->runs_left)), PLURAL(study->runs_left));
}

void word_outlook(struct text *out, const struct study_verdict *study) {
    const char *start = study->last.started_at;
    if (study->going_on == 0)
        return;
    word_study_time_left(out, study);
    if (study->last.id == 0)
        return;
    text_printf(out, " The last run began on %.10s at %.5s UTC.", start, start + 11);
    if (study->last_seconds > 0)
        text_printf(out, " It took %s.", SECONDS(study->last_seconds));
    if (study->last_draws > 0)
        text_printf(out, " It added about %s draws.", AMOUNT(study->last_draws));
}
