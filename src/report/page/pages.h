/* The report's pages. All goes on index.html while that stays under 2 MB, which only a config of
 * very many experiments can prevent; their sections then run on to further pages. */
#ifndef REPORT_PAGE_PAGES_H
#define REPORT_PAGE_PAGES_H

#include "config/config.h"
#include "report/page/fragment.h"
#include "report/words/compared.h"
#include "report/words/opening.h"
#include "report/words/prose.h"
#include "report/words/verdict.h"

/* Set the first three; the rest starts as zero. */
struct pages {
    const struct config *config;
    const struct progress *progress; /* of each of its experiments */
    struct staging *staging;
    struct study_verdict study; /* to be set before pages_finish */
    /* The answer that opens the report, as plain text, and the claim that it has to do so. */
    struct text answer;
    struct text answer_detail; /* which experiment it is for, and how its samples measure up */
    struct explanation answer_explained;
    const struct experiment *answered;
    int answer_rank;
    uint64_t answer_size;
    /* Likewise from a comparison of the first experiment, which comes before that answer. */
    struct text finding, finding_detail;
    struct explanation finding_explained;
    struct text lengths; /* the mean of each experiment, where they are few */
    /* Parts of index.html, in order. */
    struct text warnings, members, comparisons, front, overview, sections, files;
    size_t warnings_left_out, rows_left_out, comparison_count;
    bool has_counted_row, has_estimated_row; /* in the overview: with a census, and without */
    struct text spill;                       /* the latest further page */
    size_t further_pages;                    /* how many there are */
};

/* Each takes the fragment's HTML and empties it. */
bool pages_add_section(struct pages *pages, struct fragment *fragment);
bool pages_add_experiment(struct pages *pages, struct fragment *fragment,
                          const struct analysis *analysis);
bool pages_add_scheme(struct pages *pages, struct fragment *fragment,
                      const struct scheme_findings *found);
bool pages_add_comparison(struct pages *pages, struct fragment *fragment,
                          const struct shared_bins *bins);

/* Lists a plain sentence near the top. */
void pages_warn(struct pages *pages, const struct experiment *experiment, const char *warning);

/* Appends the opening answer with its experiment and its verdict on the sizes, as plain text. */
void pages_answer(const struct pages *pages, struct text *out);

/* Writes a page that stands by itself, in the report's style. */
bool pages_write_other(struct pages *pages, const char *name, const struct text *body,
                       struct error *error);

/* Writes the pages that are not yet written. The first ends with the HTML of `ending`. */
bool pages_finish(struct pages *pages, struct text *ending, struct error *error);
void pages_free(struct pages *pages);

#endif
