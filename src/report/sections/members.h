/* A table of an experiment's members, one a row, which opens the report. It is written as the
 * members come, so memory stays flat: the first rows for index.html, further pages for many more,
 * and a CSV file for all. */
#ifndef REPORT_SECTIONS_MEMBERS_H
#define REPORT_SECTIONS_MEMBERS_H

#include "analysis/analysis.h"
#include "model/results.h"
#include "report/page/pages.h"

struct member_table;

/* `analysis` is that of the experiment's first measure. */
struct member_table *member_table_new(struct pages *pages, const struct analysis *analysis);

/* A member that was drawn twice is listed once. */
bool member_table_add(struct member_table *table, const struct measured_member *member,
                      struct error *error);

bool member_table_finish(struct member_table *table, struct error *error);
void member_table_free(struct member_table *table);

#endif
