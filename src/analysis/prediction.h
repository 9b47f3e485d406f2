/* What theory says of one scheme, beyond the sizes that were drawn. Only a report needs it. */
#ifndef ANALYSIS_PREDICTION_H
#define ANALYSIS_PREDICTION_H

#include "analysis/analysis.h"

struct prediction {
    struct curve_point
        curve[CURVE_LIMIT]; /* ascending, with the safe size; empty without a census */
    size_t curve_count;
    double max_error_constant; /* as in stats/theory.h; only with a census and samples */
    struct slope slope;        /* of the RMSE against size; without a census, of the spread */
    /* The size to show in detail: the least that is large enough, or else the largest. */
    const struct size_analysis *featured; /* NULL without samples */
};

bool prediction_init(struct prediction *prediction, const struct analysis *analysis,
                     const struct scheme_analysis *scheme, const atomic_bool *stop,
                     struct error *error);

/* Works out the safe size and the curve that the experiment will need for these counts, if all its
 * sizes have samples. It touches nothing else, so it can run beside an analysis. */
bool foresee_theory(struct known_theory *known, const struct experiment *experiment,
                    const struct statistics *statistics, const atomic_bool *stop,
                    struct error *error);

#endif
