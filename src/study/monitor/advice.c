#include "study/monitor/advice.h"

#include "base/escape.h"
#include "base/format.h"
#include "puzzlestat/stats.h"

void advice_on_doubt(struct text *out, const char *doubt) {
    text_printf(out, "no verdict, as there is no census and %s; use rng: philox", doubt);
}

void advice_on_flag(struct text *out, const struct experiment *experiment,
                    const struct experiment_status *status) {
    const struct misfit *misfit = &status->samples.misfit;
    if (status->doubt[0]) {
        advice_on_doubt(out, status->doubt);
    } else if (misfit->size > 0) {
        text_puts(out, "flagged: in the bins '");
        escape_terminal(out, misfit->scheme);
        text_printf(out, "', the samples of size %s %s (p-value %s); suspect the generator, %s",
                    GROUPED(misfit->size), misfit->symptom, P_VALUE(misfit->p_value),
                    rng_names[experiment->rng]);
    }
}

static bool is_within_reach(const struct extent *wanted, uint64_t draws) {
    return draws <= extent_draws(wanted) / wanted->replicates * REPLICATE_LIMIT;
}

bool replicates_cannot_help(const struct extent *wanted, const struct sufficiency *samples) {
    return samples->large_enough == 0 && samples->misfit.size == 0 &&
           (wanted->census || samples->needed == 0 || !is_within_reach(wanted, samples->needed));
}

void advice_on_size(struct text *out, const struct extent *wanted,
                    const struct sufficiency *samples) {
    const char *cap_key = wanted->experiment->population.game->cap_key;
    if (samples->needed == 0)
        text_printf(out, "too many searches hit their limit, so raise %s",
                    cap_key ? cap_key : "it");
    else if (wanted->census && samples->needed > PS_MAX_SAMPLE)
        text_printf(out, "no size within the limit of %s is enough, so allow a wider tolerance",
                    GROUPED(PS_MAX_SAMPLE));
    else if (wanted->census)
        text_printf(out, "add a size of %s or more, as replicates will not help",
                    GROUPED(samples->needed));
    else if (is_within_reach(wanted, samples->needed))
        text_printf(out, "add replicates, up to %s draws in all", GROUPED(samples->needed));
    else
        text_printf(out,
                    "they need %s draws in all, and no number of replicates within the limit is "
                    "enough, so draw larger sizes",
                    GROUPED(samples->needed));
}
