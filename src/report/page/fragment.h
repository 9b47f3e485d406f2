/* Writing HTML in which users' text stays text, with each chart's data in a file beside it. */
#ifndef REPORT_PAGE_FRAGMENT_H
#define REPORT_PAGE_FRAGMENT_H

#include "base/escape.h"
#include "report/chart/chart.h"
#include "report/publish/staging.h"

/* A part of the page. Like a text, it remembers a failure: call fragment_check once, at the end. */
struct fragment {
    struct text html;
    char stem[2 * SLUG_SIZE];  /* starts the names of its files, and is its anchor */
    char subject[PHRASE_TEXT]; /* heads its charts where they stand alone */
    struct staging *staging;
    struct error *error;
    bool failed; /* and the error is set */
};

/* Wraps plain text in a format with one %s, unless it is empty. Then frees the text. */
void html_wrap(struct text *out, const char *format, struct text *plain);

/* After its stem, which may be an experiment's too, this makes a comparison's anchor. */
#define COMPARISON_ANCHOR "..compared"

#define CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Lists of cells end at their first NULL. A row's class may be NULL. */
void table_open(struct text *out, const char *const *headings);
void table_row(struct text *out, const char *class, const char *const *cells);
void table_close(struct text *out);

/* The rows of a table or a chart of bins. Among many bins, one row stands for a whole run of empty
 * ones, and is labelled "6-46, each". */
struct bin_rows {
    size_t count;
    size_t first[BIN_LIMIT];   /* the number of the row's bin, or of the first in its run */
    struct bin bin[BIN_LIMIT]; /* that bin, or the run as one */
};

/* For the scheme's first `bins` bins. */
void fold_empty_bins(const struct scheme *scheme, size_t bins, const ps_count *counts,
                     struct bin_rows *rows);

/* Draws the chart, writes <stem>.<name>.csv and .svg, and frees the chart. */
void fragment_figure(struct fragment *fragment, struct chart *chart, const char *name);

/* What lies between is folded away on a screen until the summary is clicked, and always prints. */
void fold_open(struct text *out, const char *summary, bool unfolded);
void fold_close(struct text *out);

/* A topic is a heading, a plain sentence on what it shows, a figure, and the words and tables
 * beside it. */
void topic_open(struct fragment *fragment, const char *heading, const char *opening);
void topic_turn(struct fragment *fragment);
void topic_close(struct fragment *fragment);

bool fragment_check(struct fragment *fragment);

#endif
