/* A config's text ends with a copy of each list that it takes from a file, written as comments.
 * Whatever keeps that text, a database, a snapshot or a report, therefore needs no other file. */
#ifndef CONFIG_COPIES_H
#define CONFIG_COPIES_H

#include "base/text.h"
#include "config/reader.h"
#include "model/member_list.h"

/* The start of a copy's first line. It is stored, so it never changes. */
#define COPY_MARK "# puzzlestat's copy of the list in "

/* Where the copies start in `text`; its end if it has none. */
const char *copies_start(const char *text);

void copy_append(struct text *copies, const char *name, const struct member_list *list);

/* Fills `list`, in `pool`, from the copy of the file `name`. Its count is 0 if there is none. */
bool copy_read(const char *copies, const char *name, struct config_memory **pool,
               struct member_list *list, struct error *error);

#endif
