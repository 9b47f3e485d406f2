/* Drawing one series of a chart as SVG. */
#ifndef REPORT_CHART_MARKS_H
#define REPORT_CHART_MARKS_H

#include "report/chart/chart.h"

/* The rectangle that holds the data, in pixels, and what its sides measure. */
struct plot {
    double left, right, top, bottom;
    struct scale x, y;
};

double plot_x(const struct plot *plot, double value);
double plot_y(const struct plot *plot, double value);

/* Whether the chart's axes can show the point. */
bool marks_show(const struct chart *chart, const struct point *point);

void marks_draw(struct text *out, const struct chart *chart, const struct plot *plot,
                size_t series);

/* A series' sample in the legend: 18 pixels wide, around (x, y). */
void marks_key(struct text *out, const struct series *series, double x, double y);

#endif
