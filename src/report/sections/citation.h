/* The end of the page: a paragraph on the methods for a paper, a checksum of the results, and all
 * that is needed to get them again. */
#ifndef REPORT_SECTIONS_CITATION_H
#define REPORT_SECTIONS_CITATION_H

#include "analysis/verdict.h"
#include "config/config.h"
#include "report/page/fragment.h"

/* Starts as {0}. */
struct citation {
    uint64_t checksum;
    struct text sentences; /* on the first few experiments */
    struct text rows;      /* of a table of the samples */
    size_t experiments, rows_left_out;
    ps_count draws;
    bool fixed_sizes, until; /* some sample is of that kind */
};

/* Takes each measure of each experiment, in order. */
void citation_add(struct citation *citation, const struct analysis *analysis);

/* `flags` follow `puzzlestat run CONFIG`. They are NULL if no command gives these figures. */
void section_citation(struct fragment *fragment, const struct citation *citation,
                      const struct config *config, const struct study_verdict *study,
                      const char *flags);

void citation_free(struct citation *citation);

#endif
