/* Drawing one series of a chart. Each is a few SVG paths, however many points it has. */
#include "report/chart/marks.h"

#include <math.h>

/* A series is drawn in these layers. */
enum layer { LAYER_LINE, LAYER_WHISKER, LAYER_SOLID, LAYER_COUNT };

/* Path data for each layer. */
struct sketch {
    struct text layer[LAYER_COUNT];
};

double plot_x(const struct plot *plot, double value) {
    return plot->left + scale_place(&plot->x, value) * (plot->right - plot->left);
}

double plot_y(const struct plot *plot, double value) {
    return plot->bottom - fmax(-1000, scale_place(&plot->y, value)) * (plot->bottom - plot->top);
}

bool marks_show(const struct chart *chart, const struct point *point) {
    bool x = axis_shows(&chart->x, point->x);
    bool y = axis_shows(&chart->y, point->y);
    return chart->series[point->series].mark == MARK_RULE ? x || y : x && y;
}

static void add_dot(struct sketch *sketch, enum ink ink, double x, double y) {
    static const char *const shapes[] = {"m-3.2 0a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0z",
                                         "m-2.8-2.8h5.6v5.6h-5.6z",
                                         "m0-4l3.8 6.6h-7.6z",
                                         "m0-4l4 4l-4 4l-4-4z",
                                         "m0 4l3.8-6.6h-7.6z",
                                         "m4 0l-6.6 3.8v-7.6z"};
    text_printf(&sketch->layer[LAYER_SOLID], "M%.1f %.1f%s", x, y, shapes[ink % INK_COUNT]);
}

static void add_cross(struct sketch *sketch, double x, double y) {
    text_printf(&sketch->layer[LAYER_LINE], "M%.1f %.1fl6 6m0-6l-6 6", x - 3, y - 3);
}

static void add_box(struct sketch *sketch, double x, double y, double width, double height) {
    text_printf(&sketch->layer[LAYER_SOLID], "M%.1f %.1fh%.1fv%.1fh%.1fz", x, y, width, height,
                -width);
}

static void add_segment(struct text *path, double x0, double y0, double x1, double y1) {
    text_printf(path, "M%.1f %.1fL%.1f %.1f", x0, y0, x1, y1);
}

static void add_interval(struct text *path, const struct chart *chart, const struct plot *plot,
                         const struct point *point, double x, double y) {
    if (!(point->low < point->high))
        return;
    if (chart->sideways)
        add_segment(path, plot_x(plot, point->low), y, plot_x(plot, point->high), y);
    else
        add_segment(path, x, plot_y(plot, point->low), x, plot_y(plot, point->high));
}

/* Whatever is not zero can be seen. */
static double visible(double extent) {
    return extent > 0 ? fmax(extent, 0.8) : 0;
}

static void add_point(struct sketch *sketch, const struct chart *chart, const struct plot *plot,
                      const struct point *point) {
    const struct series *series = &chart->series[point->series];
    struct text *line = &sketch->layer[LAYER_LINE];
    double x = plot_x(plot, point->x);
    double y = plot_y(plot, point->y + series->shift);
    double column = fmin(40, 0.84 * chart->column_width * (plot->right - plot->left) /
                                 (plot->x.high - plot->x.low));
    double row = 0.78 * (plot->bottom - plot->top) / (plot->y.low - plot->y.high);
    switch (series->mark) {
    case MARK_COLUMN:
        add_box(sketch, x - column / 2, plot->bottom, column, -visible(plot->bottom - y));
        break;
    case MARK_BAR:
        add_box(sketch, plot->left, y - row / 2, visible(x - plot->left), row);
        break;
    case MARK_DOT:
        add_dot(sketch, series->ink, x, y);
        break;
    case MARK_PATH:
        add_dot(sketch, series->ink, x, y);
        __attribute__((fallthrough));
    case MARK_LINE:
    case MARK_DASHED:
        text_printf(line, "%c%.1f %.1f", line->length ? 'L' : 'M', x, y);
        break;
    case MARK_STRAND:
        break;
    case MARK_MISS:
        add_cross(sketch, x, y);
        break;
    case MARK_RULE:
        if (isnan(point->x))
            add_segment(line, plot->left, y, plot->right, y);
        else
            add_segment(line, x, plot->top, x, plot->bottom);
        break;
    case MARK_ANSWER:
        add_segment(line, x, plot->top - 4, x, plot->bottom);
        add_dot(sketch, INK_BLUE, x, y);
        break;
    }
    add_interval(series->mark == MARK_MISS ? line : &sketch->layer[LAYER_WHISKER], chart, plot,
                 point, x, y);
}

static void finish(struct text *out, struct sketch *sketch, const struct series *series) {
    const char *classes[LAYER_COUNT] = {"line", "whisker", "solid"};
    if (series->mark == MARK_RULE || series->mark == MARK_DASHED)
        classes[LAYER_LINE] = series->mark == MARK_RULE ? "rule" : "line dashed";
    if (series->mark == MARK_STRAND)
        classes[LAYER_WHISKER] = "strand";
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        struct text *path = &sketch->layer[layer];
        if (path->length > 0)
            text_printf(out, "<path class=\"%s ink%d\" d=\"%s\"/>", classes[layer],
                        (int)series->ink, path->data);
        text_free(path);
    }
}

void marks_draw(struct text *out, const struct chart *chart, const struct plot *plot,
                size_t series) {
    struct sketch sketch = {0};
    for (size_t i = 0; i < chart->point_count; i++)
        if (chart->points[i].series == series && marks_show(chart, &chart->points[i]))
            add_point(&sketch, chart, plot, &chart->points[i]);
    finish(out, &sketch, &chart->series[series]);
}

void marks_key(struct text *out, const struct series *series, double x, double y) {
    struct sketch sketch = {0};
    enum mark mark = series->mark;
    if (mark == MARK_COLUMN || mark == MARK_BAR)
        add_box(&sketch, x - 7, y - 5, 14, 10);
    else if (mark != MARK_DOT || series->has_intervals)
        add_segment(
            &sketch.layer[mark == MARK_DOT || mark == MARK_STRAND ? LAYER_WHISKER : LAYER_LINE],
            x - 9, y, x + 9, y);
    if (mark == MARK_DOT || mark == MARK_PATH)
        add_dot(&sketch, series->ink, x, y);
    if (mark == MARK_MISS)
        add_cross(&sketch, x, y);
    finish(out, &sketch, series);
}
