/* The chance curve around the safe size, and the slope of the error. */
#include "analysis/prediction.h"

#include <math.h>
#include <stdlib.h>

#include "stats/chance.h"
#include "stats/theory.h"

static void add_to_curve(struct prediction *prediction, uint64_t size) {
    if (prediction->curve_count == 0 || prediction->curve[prediction->curve_count - 1].size < size)
        prediction->curve[prediction->curve_count++].size = size;
}

/* Evenly on a log axis, over the sizes drawn and well to each side of the safe one. */
static void choose_curve_sizes(struct prediction *prediction, uint64_t safe, uint64_t least_drawn,
                               uint64_t most_drawn) {
    double least = (double)MAX(1, MIN(least_drawn, safe / 100));
    double most = (double)MIN(PS_MAX_SAMPLE, MAX(most_drawn, 4 * safe));
    for (int i = 0; i < CURVE_LIMIT - 1; i++) {
        uint64_t size = (uint64_t)round(least * pow(most / least, i / (CURVE_LIMIT - 2.0)));
        if (size >= safe)
            add_to_curve(prediction, safe);
        add_to_curve(prediction, size);
    }
}

static bool trace_curve(struct prediction *prediction, struct known_theory *known,
                        const atomic_bool *stop, struct error *error) {
    for (size_t i = 0; i < prediction->curve_count; i++) {
        struct curve_point *point = &prediction->curve[i];
        if (known->curve[i].size == point->size)
            *point = known->curve[i];
        else if (!analysis_may_continue(stop, error) ||
                 !stats_succeeded(chance_to_chart(known->counts, known->bins, point->size,
                                                  known->tolerance, &point->chance),
                                  error))
            return false;
        known->curve[i] = *point;
    }
    return true;
}

static void fit_slope(struct prediction *prediction, const struct scheme_analysis *scheme,
                      bool exact) {
    size_t count = scheme->size_count;
    struct error_point *points = allocate(count, sizeof *points);
    for (size_t i = 0; i < count; i++) {
        const struct convergence_figures *figures = &scheme->sizes[i].figures;
        double size = (double)scheme->sizes[i].size;
        uint64_t degrees = figures->replicates - !exact; /* a spread spends one on the mean */
        points[i] = (struct error_point){size, exact ? figures->rmse : figures->spread,
                                         log_rmse_variance(&scheme->shares, size, (double)degrees)};
    }
    prediction->slope = log_log_slope(points, count);
    free(points);
}

bool foresee_theory(struct known_theory *known, const struct experiment *experiment,
                    const struct statistics *statistics, const atomic_bool *stop,
                    struct error *error) {
    if (!stats_succeeded(ps_plan(known->counts, known->bins, known->tolerance,
                                 statistics->confidence, stop, &known->plan),
                         error))
        return false;
    struct prediction prediction = {0};
    uint64_t safe = known->plan.safe;
    size_t count = experiment->size_count;
    choose_curve_sizes(&prediction, safe, count ? experiment->sizes[0] : safe,
                       count ? experiment->sizes[count - 1] : safe);
    return trace_curve(&prediction, known, stop, error);
}

static double find_max_error_constant(struct known_theory *known, const struct analysis *analysis,
                                      const struct shares *shares) {
    if (known->max_error_constant == 0)
        known->max_error_constant = analysis->memo
                                        ? max_error_constant_from(&analysis->memo->normals, shares)
                                        : max_error_constant(shares);
    return known->max_error_constant;
}

bool prediction_init(struct prediction *prediction, const struct analysis *analysis,
                     const struct scheme_analysis *scheme, const atomic_bool *stop,
                     struct error *error) {

    *prediction = (struct prediction){.max_error_constant = NAN, .slope = {NAN, NAN}};
    if (analysis->stopping)
        return true;
    struct known_theory spare;
    known_theory_init(&spare, scheme->counts, scheme->fixed.count, analysis->tolerance);
    struct known_theory *known = known_theory_of(analysis, scheme, &spare);
    bool has_safe = scheme->plan.safe > 0;
    if (analysis->exact && has_safe)
        choose_curve_sizes(prediction, scheme->plan.safe,
                           scheme->size_count ? scheme->sizes[0].size : scheme->plan.safe,
                           largest_size(scheme));
    if (!trace_curve(prediction, known, stop, error))
        return false;
    if (scheme->size_count == 0)
        return true;
    size_t featured = has_safe ? 0 : scheme->size_count - 1;
    while (featured + 1 < scheme->size_count && scheme->sizes[featured].size < scheme->plan.safe)
        featured++;
    prediction->featured = &scheme->sizes[featured];
    if (analysis->exact)
        prediction->max_error_constant = find_max_error_constant(known, analysis, &scheme->shares);
    fit_slope(prediction, scheme, analysis->exact);
    return true;
}
