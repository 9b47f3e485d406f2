/* Laying out a chart as SVG: legend, axes and labels. A chart is about as wide as a phone, so its
 * text is never scaled down by much. Every label has room of its own outside the plot. */
#include "report/chart/chart.h"

#include <math.h>
#include <string.h>

#include "base/escape.h"
#include "report/chart/marks.h"

extern const char embedded_chart_css[];

enum {
    WIDTH = 380,
    PLOT_HEIGHT = 210,
    LINE = 18,        /* the height of a line of text */
    BASELINE = 4,     /* from the middle of a line down to its baseline */
    EDGE = 4,         /* kept clear all round */
    KEY = 23,         /* a legend's sample, and the space after it */
    NAME_WIDTH = 150, /* the most for the names on an axis */
    FRAME = 14,       /* around a stand-alone chart */
};

struct range {
    double least, most;
};

static void widen(struct range *range, const struct axis *axis, double value) {
    if (axis_shows(axis, value)) {
        range->least = fmin(range->least, value);
        range->most = fmax(range->most, value);
    }
}

static void measure(const struct chart *chart, struct range *x, struct range *y) {
    *x = *y = (struct range){INFINITY, -INFINITY};
    for (size_t i = 0; i < chart->point_count; i++) {
        const struct point *point = &chart->points[i];
        if (!marks_show(chart, point))
            continue;
        widen(x, &chart->x, point->x);
        widen(y, &chart->y, point->y);
        if (point->low < point->high) {
            const struct axis *axis = chart->sideways ? &chart->x : &chart->y;
            widen(chart->sideways ? x : y, axis, point->low);
            widen(chart->sideways ? x : y, axis, point->high);
        }
    }
}

/* NULL if the series has nothing to show. */
static const struct point *first_point(const struct chart *chart, size_t series) {
    for (size_t i = 0; i < chart->point_count; i++)
        if (chart->points[i].series == series && marks_show(chart, &chart->points[i]))
            return &chart->points[i];
    return NULL;
}

/* (x, y) is at the middle of the line. A label wider than `room` is squeezed. */
static void put_label(struct text *out, const char *class, double x, double y, double room,
                      const char *label) {
    text_printf(out, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\"", class, x, y + BASELINE);
    if (label_width(label) > room)
        text_printf(out, " textLength=\"%.0f\" lengthAdjust=\"spacingAndGlyphs\"", room);
    text_puts(out, ">");
    escape_markup(out, label);
    text_puts(out, "</text>");
}

/* Returns its height, with that of a line for an answer's label. */
static double draw_legend(struct text *out, const struct chart *chart) {
    double x = EDGE;
    double y = LINE / 2.0 + 1;
    double answer = 0;
    for (size_t i = 0; i < chart->series_count; i++) {
        const struct series *series = &chart->series[i];
        if (series->unlisted || !first_point(chart, i))
            continue;
        if (series->mark == MARK_ANSWER) {
            answer = LINE;
            continue;
        }
        double width = KEY + label_width(series->name);
        if (x > EDGE && x + width > WIDTH - EDGE) {
            x = EDGE;
            y += LINE;
        }
        marks_key(out, series, x + 9, y);
        put_label(out, "key", x + KEY, y, WIDTH - 2 * EDGE - KEY, series->name);
        x += width + 10;
    }
    return y + LINE / 2.0 + answer;
}

static double plot_height(const struct chart *chart) {
    if (chart->y.kind != AXIS_NAMES)
        return PLOT_HEIGHT;
    double rows = (double)chart->y.name_count;
    double least_row = fmax(LINE, 9.0 * (double)chart->series_count);
    return rows * fmax(least_row, fmin(60, PLOT_HEIGHT / rows));
}

static void lay_out(struct plot *plot, const struct chart *chart, double top) {
    struct range x;
    struct range y;
    measure(chart, &x, &y);
    plot->top = top;
    plot->bottom = top + plot_height(chart);
    scale_fit(&plot->y, &chart->y, y.least, y.most, plot->bottom - plot->top, true);
    double labels = 0;
    for (size_t i = 0; i < plot->y.tick_count; i++)
        labels = fmax(labels, label_width(plot->y.tick[i].label));
    for (size_t i = 0; i < chart->y.name_count; i++)
        labels = fmax(labels, fmin(NAME_WIDTH, label_width(chart->y.names[i])));
    plot->left = LINE + labels + 10;
    plot->right = WIDTH - 10;
    /* The last label may stick out to the right. Making room for it can change the ticks. */
    for (int attempt = 0; attempt < 4; attempt++) {
        scale_fit(&plot->x, &chart->x, x.least, x.most, plot->right - plot->left, false);
        if (plot->x.tick_count == 0)
            break;
        const struct tick *last = &plot->x.tick[plot->x.tick_count - 1];
        double excess = plot_x(plot, last->value) + label_width(last->label) / 2 - (WIDTH - 1);
        if (excess <= 0)
            break;
        plot->right -= ceil(excess) + 1;
    }
}

static void draw_grid(struct text *out, const struct plot *plot) {
    text_puts(out, "<path class=\"grid\" d=\"");
    for (size_t i = 0; i < plot->x.tick_count; i++)
        text_printf(out, "M%.1f %.1fV%.1f", plot_x(plot, plot->x.tick[i].value), plot->top,
                    plot->bottom + 4);
    for (size_t i = 0; i < plot->y.tick_count; i++)
        text_printf(out, "M%.1f %.1fH%.1f", plot->left - 4, plot_y(plot, plot->y.tick[i].value),
                    plot->right);
    text_printf(out, "\"/><path class=\"axis\" d=\"M%.1f %.1fV%.1fH%.1f\"/>", plot->left, plot->top,
                plot->bottom, plot->right);
}

static void draw_labels(struct text *out, const struct chart *chart, const struct plot *plot) {
    for (size_t i = 0; i < plot->x.tick_count; i++)
        put_label(out, "tick mid", plot_x(plot, plot->x.tick[i].value), plot->bottom + 16, WIDTH,
                  plot->x.tick[i].label);
    for (size_t i = 0; i < plot->y.tick_count; i++)
        put_label(out, "tick end", plot->left - 7, plot_y(plot, plot->y.tick[i].value), WIDTH,
                  plot->y.tick[i].label);
    for (size_t i = 0; i < chart->y.name_count; i++)
        put_label(out, "end", plot->left - 7, plot_y(plot, (double)i), NAME_WIDTH,
                  chart->y.names[i]);
    double middle = (plot->left + plot->right) / 2;
    put_label(out, "mid", middle, plot->bottom + 17 + LINE, 2 * (WIDTH - EDGE - middle),
              chart->x.title);
    text_puts(out, "<g transform=\"rotate(-90)\">");
    put_label(out, "mid", -(plot->top + plot->bottom) / 2, LINE / 2.0,
              plot->bottom - plot->top + LINE, chart->y.title);
    text_puts(out, "</g>");
}

static void draw_series(struct text *out, const struct chart *chart, const struct plot *plot) {
    /* An inner SVG cuts off what runs below the plot, and spares a dot on its edge. */
    text_printf(out, "<svg width=\"%d\" height=\"%.0f\">", WIDTH, plot->bottom + EDGE);
    for (size_t i = 0; i < chart->series_count; i++) {
        const struct series *series = &chart->series[i];
        const struct point *first = first_point(chart, i);
        marks_draw(out, chart, plot, i);
        if (first && series->mark == MARK_ANSWER) {
            double half = 0.6 * label_width(series->name); /* it is bold */
            double x = fmin(WIDTH - half, fmax(plot->left + half, plot_x(plot, first->x)));
            put_label(out, "answer mid", x, plot->top - 14, WIDTH, series->name);
        }
    }
    text_puts(out, "</svg>");
}

/* Breaks `words` into lines from `y` down, and returns where the next would start. */
static double put_lines(struct text *out, const char *class, double y, const char *words) {
    for (; *words; y += LINE) {
        char line[PHRASE_TEXT];
        size_t length = strlen(string_format(line, sizeof line, "%s", words));
        for (char *space; label_width(line) > WIDTH - 2 * EDGE && (space = strrchr(line, ' '));
             *space = '\0')
            length = (size_t)(space - line);
        put_label(out, class, EDGE, y + LINE / 2.0, WIDTH - 2 * EDGE, line);
        words += length + (words[length] == ' ');
    }
    return y;
}

static void put_title(struct text *out, const struct chart *chart) {
    text_puts(out, "<title>");
    escape_markup(out, chart->title);
    text_puts(out, "</title>");
}

/* With a background of its own it reads on any page, whatever that page's theme. */
static void open_alone(struct text *out, const struct chart *chart, const char *subject,
                       double height) {
    struct text heading = {0};
    double above =
        put_lines(&heading, "tick", put_lines(&heading, "key", 0, subject), chart->title);
    above += LINE / 2.0;
    int width = WIDTH + 2 * FRAME;
    height += above + 2 * FRAME;
    text_printf(out,
                "<svg class=\"chart\" role=\"img\" viewBox=\"%d %.0f %d %.0f\" "
                "xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\">",
                -FRAME, -FRAME - above, width, height, 1.25 * width, 1.25 * height);
    put_title(out, chart);
    text_printf(out,
                "<style>\n%s</style><rect class=\"card\" x=\"%d\" y=\"%.0f\" width=\"%d\" "
                "height=\"%.0f\" rx=\"8\"/><g transform=\"translate(0 %.0f)\">%s</g>",
                embedded_chart_css, 1 - FRAME, 1 - FRAME - above, width - 2, height - 2, -above,
                text_string(&heading));
    text_free(&heading);
}

void chart_svg(const struct chart *chart, const char *subject, struct text *inlined,
               struct text *alone) {
    struct text body = {0};
    struct plot plot;
    lay_out(&plot, chart, draw_legend(&body, chart) + 10);
    draw_grid(&body, &plot);
    draw_labels(&body, chart, &plot);
    draw_series(&body, chart, &plot);
    text_puts(&body, "</svg>\n");
    double height = plot.bottom + 2 * LINE + 11;
    text_printf(inlined, "<svg class=\"chart\" role=\"img\" viewBox=\"0 0 %d %.0f\">", WIDTH,
                height);
    put_title(inlined, chart);
    open_alone(alone, chart, subject, height);
    text_puts(inlined, text_string(&body));
    text_puts(alone, text_string(&body));
    text_free(&body);
}
