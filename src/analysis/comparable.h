/* Which experiments can be set side by side: those of one game that differ in one setting.
 *
 * Some settings do not change what is being estimated: the seed, the generator and the search cap.
 * They may differ as well, so that a study with a seed for each size is still a study of sizes. */
#ifndef ANALYSIS_COMPARABLE_H
#define ANALYSIS_COMPARABLE_H

#include "base/format.h"
#include "model/experiment.h"

struct comparable {
    const struct experiment *
        *member; /* two or more; by place if `ordered`, else as in the config */
    size_t count;
    size_t setting;  /* the index of the one that differs */
    const char *key; /* its name */
    bool of_scale;   /* it is the game's scale_key */
    bool shifted;    /* and the game's shift_key differs too, as in the ranges 0-9 and 1-100 */
    bool of_samples; /* it is the generator or the seed, on which no census depends */
    bool ordered;    /* its values are amounts */
    bool secondary;  /* the same values were compared before, under another seed or the like */
};

typedef bool comparable_visitor(void *context, const struct comparable *group, struct error *error);

/* Visits the groups in the order of the config. */
bool each_comparable(const struct experiment *experiments, size_t count, comparable_visitor *visit,
                     void *context, struct error *error);

/* Where a member lies on an axis, if the group is ordered. */
double comparable_place(const struct comparable *group, const struct experiment *experiment);

/* A member's value of the setting, written or implied. */
const char *comparable_text(const struct comparable *group, const struct experiment *experiment);

/* The same for a reader; a long one is cut short. */
char *comparable_value(const struct comparable *group, const struct experiment *experiment,
                       char text[NUMBER_TEXT]);

#endif
