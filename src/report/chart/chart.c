/* Building a chart's data, and writing it as CSV. */
#include "report/chart/chart.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "report/data/csv.h"

struct series *chart_series(struct chart *chart, enum mark mark, enum ink ink, const char *format,
                            ...) {
    assert(chart->series_count < SERIES_LIMIT);
    struct series *series = &chart->series[chart->series_count++];
    *series = (struct series){.mark = mark, .ink = ink};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(series->name, sizeof series->name, format, arguments);
    va_end(arguments);
    return series;
}

void chart_add(struct chart *chart, struct point point) {
    assert(chart->series_count > 0);
    point.series = chart->series_count - 1;
    chart->series[point.series].has_intervals |= point.low < point.high;
    chart->binned |= point.bin != NULL;
    chart->points = array_grow(chart->points, &chart->point_room, chart->point_count, sizeof point);
    chart->points[chart->point_count++] = point;
}

static void write_coordinate(struct text *out, const struct axis *axis, double value) {
    if (axis->kind == AXIS_NAMES)
        csv_text(out, axis->names[(size_t)value]);
    else if (value >= 0 && value < 0x1p64 && value == floor(value))
        csv_count(out, (uint64_t)value);
    else
        csv_number(out, value);
}

void chart_csv(const struct chart *chart, struct text *out) {
    static const char *const ranges[] = {[RANGE_INTERVAL] = "confidence interval",
                                         [RANGE_ERROR] = "standard error",
                                         [RANGE_BOUNDS] = "bounds"};
    text_printf(out, "series,%s,%s,low,high%s,range%s\n", chart->x.column, chart->y.column,
                chart->counts ? ",count" : "", chart->binned ? ",bin_low,bin_high" : "");
    for (size_t i = 0; i < chart->point_count; i++) {
        const struct point *point = &chart->points[i];
        bool interval = point->low < point->high;
        csv_text(out, chart->series[point->series].name);
        write_coordinate(out, &chart->x, point->x);
        write_coordinate(out, &chart->y, point->y);
        csv_number(out, interval ? point->low : NAN);
        csv_number(out, interval ? point->high : NAN);
        if (chart->counts)
            csv_count(out, point->count);
        csv_text(out, interval ? ranges[point->range] : "");
        if (chart->binned)
            csv_bin_ends(out, point->bin);
        csv_end(out);
    }
}

void chart_free(struct chart *chart) {
    free(chart->points);
    chart->points = NULL;
    chart->point_count = chart->point_room = 0;
}
