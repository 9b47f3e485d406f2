/* Naming the finished part of a study, so that another machine can play just that part.
 *
 * The censuses and samples of a whole plan are numbered from 1, job by job and replicate by
 * replicate. The numbers depend on the config and the program's version alone. */
#ifndef ENGINE_SELECTION_H
#define ENGINE_SELECTION_H

#include "engine/work_plan.h"

/* The most ranges in a list. */
enum { SELECTION_LIMIT = 1000 };

/* Starts as {0}. */
struct selection_list {
    struct span range[SELECTION_LIMIT]; /* ascending, apart from each other; `first` is from 1 */
    size_t count;
};

/* Those of which a plan of missing work has no piece selected. False if there are too many ranges.
 */
bool selection_of_finished(struct selection_list *list, const struct work_plan *plan);

/* Appends "1-40,42", or "0" for an empty list. */
void selection_write(struct text *out, const struct selection_list *list);

/* Reads what selection_write wrote. */
bool selection_parse(struct selection_list *list, const char *text, struct error *error);

/* Leaves selected only the pieces of what the list names. Fails if it names more than there is. */
bool selection_apply(const struct selection_list *list, struct work_plan *plan,
                     struct error *error);

#endif
