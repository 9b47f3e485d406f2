/* The CSV files that hold a whole report's figures, one row a fact. They are written as they grow,
 * so memory stays flat. A table that gets no rows gets no file. */
#ifndef REPORT_DATA_TABLES_H
#define REPORT_DATA_TABLES_H

#include "analysis/replicates.h"
#include "report/publish/staging.h"
#include "report/words/compared.h"
#include "report/words/prose.h"

enum table_kind {
    TABLE_ANSWERS,
    TABLE_EXACT_LENGTHS,
    TABLE_EXACT_BINS,
    TABLE_POOLED_LENGTHS,
    TABLE_POOLED_BINS,
    TABLE_EXACT_VALUES,
    TABLE_POOLED_VALUES,
    TABLE_MEANS,
    TABLE_PERCENTILES,
    TABLE_FACETS,
    TABLE_SAMPLE_BINS,
    TABLE_SAMPLE_FIT,
    TABLE_CONVERGENCE,
    TABLE_HISTORY,
    TABLE_COMPARED_BINS,
    TABLE_DIFFERENCES,
    TABLE_MEAN_DIFFERENCES,
    TABLE_COUNT,
};

/* Set the staging; the rest starts as zero. */
struct tables {
    struct staging *staging;
    struct table {
        struct text rows; /* not yet written */
        bool created;
        size_t file; /* in the staging, once created */
    } table[TABLE_COUNT];
};

bool tables_add_measure(struct tables *tables, const struct analysis *analysis,
                        struct error *error);

/* The history is written only if asked for. */
bool tables_add_scheme(struct tables *tables, const struct scheme_findings *found,
                       bool with_history, struct error *error);

bool tables_add_sample(struct tables *tables, const struct analysis *analysis,
                       const struct scheme_analysis *scheme, const struct sample_analysis *sample,
                       struct error *error);

/* The means are written only if asked for. */
bool tables_add_comparison(struct tables *tables, const struct shared_bins *bins, bool with_means,
                           struct error *error);

/* Writes the last rows, and appends a list of the files as HTML. */
bool tables_finish(struct tables *tables, struct text *list, struct error *error);

void tables_free(struct tables *tables);

#endif
