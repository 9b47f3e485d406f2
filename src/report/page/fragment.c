/* Writing HTML: escaped text, tables and figures. */
#include "report/page/fragment.h"

#include <string.h>

void html_wrap(struct text *out, const char *format, struct text *plain) {
    if (plain->length > 0) {
        const char *at = strstr(format, "%s");
        text_append(out, format, at - format);
        escape_markup(out, plain->data);
        text_puts(out, at + 2);
    }
    text_free(plain);
}

void table_open(struct text *out, const char *const *headings) {
    html(out, "<div class=\"table\"><table><thead><tr>");
    for (; *headings; headings++)
        html(out, "<th>%s</th>", *headings);
    html(out, "</tr></thead><tbody>\n");
}

void table_row(struct text *out, const char *class, const char *const *cells) {
    if (class)
        html(out, "<tr class=\"%s\">", class);
    else
        html(out, "<tr>");
    for (; *cells; cells++)
        html(out, "<td>%s</td>", *cells);
    html(out, "</tr>\n");
}

void table_close(struct text *out) {
    html(out, "</tbody></table></div>\n");
}

void fold_empty_bins(const struct scheme *scheme, size_t bins, const ps_count *counts,
                     struct bin_rows *rows) {
    enum { MANY_BINS = 16, SHORTEST_RUN = 3 };
    rows->count = 0;
    for (size_t first = 0; first < bins; first++) {
        rows->first[rows->count] = first;
        struct bin *row = &rows->bin[rows->count++];
        *row = scheme->bin[first];
        size_t end = first;
        while (end < bins && scheme->bin[end].kind == BIN_VALUES && counts[end] == 0)
            end++;
        if (bins < MANY_BINS || end - first < SHORTEST_RUN)
            continue;
        const struct bin *last = &scheme->bin[end - 1];
        row->high = last->high;
        string_format(row->label, sizeof row->label, "%s%s, each", DIGITS(row->low),
                      last->high == BIN_OPEN ? "+" : FORMATTED("-%s", DIGITS(last->high)));
        first = end - 1;
    }
}

static void attach(struct fragment *fragment, const char *name, const char *extension,
                   const char *label, struct text *content) {
    char file[FILE_NAME_SIZE];
    string_format(file, sizeof file, "%s.%s.%s", fragment->stem, name, extension);
    fragment->failed =
        fragment->failed || !staging_put(fragment->staging, file, content, NULL, fragment->error);
    html(&fragment->html, " <a href=\"%s\">%s</a>", file, label);
    text_free(content);
}

void fragment_figure(struct fragment *fragment, struct chart *chart, const char *name) {
    struct text data = {0};
    struct text drawing = {0};
    html(&fragment->html, "<figure>");
    chart_svg(chart, fragment->subject, &fragment->html, &drawing);
    chart_csv(chart, &data);
    html(&fragment->html, "<figcaption>%s. <span class=\"file\">", chart->title);
    attach(fragment, name, "csv", "CSV", &data);
    attach(fragment, name, "svg", "SVG", &drawing);
    html(&fragment->html, "</span></figcaption></figure>\n");
    chart_free(chart);
}

/* Not every browser can print the inside of closed <details>, so the content comes after. */
void fold_open(struct text *out, const char *summary, bool unfolded) {
    html(out, "<details%s><summary>%s</summary></details><div class=\"fold\">",
         unfolded ? " open" : "", summary);
}

void fold_close(struct text *out) {
    html(out, "</div>\n");
}

void topic_open(struct fragment *fragment, const char *heading, const char *opening) {
    html(&fragment->html, "<h4>%s</h4>\n<p>%s</p>\n<div class=\"topic\"><div>", heading, opening);
}

void topic_turn(struct fragment *fragment) {
    html(&fragment->html, "</div><div>");
}

void topic_close(struct fragment *fragment) {
    html(&fragment->html, "</div></div>\n");
}

bool fragment_check(struct fragment *fragment) {
    return !fragment->failed;
}
