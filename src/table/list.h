/* A table as a list of members: one a line, or in a column under a heading, with perhaps another
 * column headed `name`. docs/b4.md has the rules for titles and comments. */
#ifndef TABLE_LIST_H
#define TABLE_LIST_H

#include "model/member.h"
#include "table/table.h"

/* Fills `list`, whose entries have room for table->count, and sets table->header. The texts lie in
 * the table, where each member and name is made one line and comments are cut off. `headings` are
 * those that the members' column may have, best first, then NULL. */
bool table_as_list(struct table *table, const char *const *headings, struct member_list *list,
                   struct error *error);

#endif
