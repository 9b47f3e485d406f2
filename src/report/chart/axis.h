/* Axes: from a range of values to round ticks whose labels have room. */
#ifndef REPORT_CHART_AXIS_H
#define REPORT_CHART_AXIS_H

#include <stdbool.h>
#include <stddef.h>

#include "base/format.h"

enum { TICK_LIMIT = 16 };

struct axis {
    const char *title;
    const char *column; /* its name in a CSV file */
    enum {
        AXIS_LINEAR,
        AXIS_WHOLE, /* ticks at whole numbers only */
        AXIS_LOG,
        AXIS_NAMES, /* upright only: value i is the row of names[i], from the top */
    } kind;
    bool percent;   /* label 0.95 as 95% */
    bool up_to_one; /* as shares are, so no margin goes beyond */
    bool from_zero;
    double least_span; /* so that trifling differences look trifling */
    double floor;      /* if positive, lower values run off the chart */
    const char *const *names;
    size_t name_count;
};

struct tick {
    double value;
    char label[NUMBER_TEXT];
};

/* An axis that has been fitted to data and to a length. */
struct scale {
    bool log;
    double low, high; /* the values at its ends; their logarithms if `log` */
    struct tick tick[TICK_LIMIT];
    size_t tick_count;
};

/* False for NAN, and for what has no logarithm on a log axis. */
bool axis_shows(const struct axis *axis, double value);

/* Covers the values from `least` to `most` on an axis of `length` pixels. */
void scale_fit(struct scale *scale, const struct axis *axis, double least, double most,
               double length, bool upright);

/* Where a value lies, from 0 at one end to 1 at the other. On a log axis, 0 is at the low end. */
double scale_place(const struct scale *scale, double value);

/* An upper estimate, in pixels, for the charts' font size in any common sans-serif font. */
double label_width(const char *label);

#endif
