#include "analysis/mean.h"

#include <gsl/gsl_cdf.h>
#include <math.h>

#include "stats/distributions.h"

/* From here on, one term of Fisher's expansion gives Student's quantile to seven digits. */
enum { MANY_DEGREES = 100000 };

static double student_critical(double risk, double degrees) {
    if (degrees < MANY_DEGREES)
        return gsl_cdf_tdist_Qinv(risk / 2, degrees);
    double z = normal_critical(risk);
    return z + z * (z * z + 1) / (4 * degrees);
}

struct mean mean_estimate(const struct histogram *histogram, bool census, double risk) {
    struct mean mean = {NAN, {NAN, NAN}, false};
    size_t entries = histogram_value_entries(histogram);
    double members = (double)histogram_valued(histogram);
    if (entries == 0)
        return mean;
    double sum = 0;
    for (size_t i = 0; i < entries; i++)
        sum += (double)histogram->entry[i].value * (double)histogram->entry[i].count;
    mean.value = sum / members;
    if (histogram_count(histogram, VALUE_UNKNOWN) > 0)
        return mean;
    if (census)
        return (struct mean){mean.value, {mean.value, mean.value}, true};
    if (entries == 1)
        return mean;
    double squares = 0;
    for (size_t i = 0; i < entries; i++) {
        double deviation = (double)histogram->entry[i].value - mean.value;
        squares += deviation * deviation * (double)histogram->entry[i].count;
    }
    double margin = student_critical(risk, members - 1) * sqrt(squares / (members - 1) / members);
    mean.interval = (struct ps_interval){fmax(0, mean.value - margin), mean.value + margin};
    return mean;
}
