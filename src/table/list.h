/* A table as a list of members: one a line, or in a column under a heading, with perhaps another
 * column headed `name`. Other columns, and titles above the headings, are ignored, and # starts a
 * comment. */
#ifndef TABLE_LIST_H
#define TABLE_LIST_H

#include "model/member_list.h"
#include "table/table.h"

/* Fills `list`, whose entries have room for table->count, with texts that lie in the table; it cuts
 * comments out of them. `headings` are those that the column may have, best first, then NULL. */
bool table_as_list(struct table *table, const char *const *headings, struct member_list *list,
                   struct error *error);

#endif
