/* A chart as data. The same value is drawn as SVG and written as CSV, so the two always agree. */
#ifndef REPORT_CHART_CHART_H
#define REPORT_CHART_CHART_H

#include <stdint.h>

#include "base/text.h"
#include "model/bins.h"
#include "report/chart/axis.h"

enum { SERIES_LIMIT = 16, SERIES_NAME = 48 };

enum mark {
    MARK_COLUMN, /* up from zero */
    MARK_BAR,    /* across from zero, for an axis of names */
    MARK_DOT,    /* with a whisker if the point has an interval */
    MARK_PATH,   /* dots joined by a line */
    MARK_LINE,
    MARK_DASHED,
    MARK_STRAND, /* a thin interval with no dot, for stacking by the hundred */
    MARK_MISS,   /* a bold interval with a cross */
    MARK_RULE,   /* a dashed line right across, at whichever of x and y is not NAN */
    MARK_ANSWER, /* an upright line at x, with the series' name above it */
};

/* The first INK_COUNT are told apart with any kind of colour vision, and by the shape of a dot. */
enum ink {
    INK_BLUE,
    INK_ORANGE,
    INK_GREEN,
    INK_PURPLE,
    INK_GOLD,
    INK_SKY,
    INK_COUNT,
    INK_TEXT = INK_COUNT,
    INK_PALE,
};

struct series {
    char name[SERIES_NAME];
    enum mark mark;
    enum ink ink;
    bool unlisted;      /* in the legend */
    bool has_intervals; /* set by chart_add */
    double shift;       /* down, as a part of a row of names, to keep series apart */
};

/* What a point's `low` and `high` are. */
enum range_kind {
    RANGE_INTERVAL, /* a confidence interval */
    RANGE_ERROR,    /* one standard error each way */
    RANGE_BOUNDS,   /* the least and the most that unknown outcomes allow */
};

struct point {
    double x, y;
    double low, high; /* its interval, if low < high */
    ps_count count;   /* behind it, if the chart has `counts` */
    enum range_kind range;
    const struct bin *bin; /* that it is about, or NULL; borrowed */
    size_t series;         /* set by chart_add */
};

/* The series and points start as zero. */
struct chart {
    const char *title; /* its caption, with no final full stop */
    struct axis x, y;
    bool sideways;       /* intervals lie along x */
    bool counts;         /* the CSV file has a column of exact counts */
    bool binned;         /* some point has a bin; set by chart_add */
    double column_width; /* along x, if it has columns */
    struct series series[SERIES_LIMIT];
    size_t series_count;
    struct point *points;
    size_t point_count, point_room;
};

/* Starts a series. One that gets no points is left out of the legend. */
struct series *chart_series(struct chart *chart, enum mark mark, enum ink ink, const char *format,
                            ...) PRINTF_LIKE(4, 5);

/* Adds to the latest series. A point that the axes cannot show is in the CSV file alone. */
void chart_add(struct chart *chart, struct point point);

/* Appends it twice: for a page that has embedded_chart_css, and as a file that stands alone, with
 * `subject` and its title above it. */
void chart_svg(const struct chart *chart, const char *subject, struct text *inlined,
               struct text *alone);
void chart_csv(const struct chart *chart, struct text *out);
void chart_free(struct chart *chart);

#endif
