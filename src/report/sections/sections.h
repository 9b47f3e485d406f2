/* The parts of the page, one file each. */
#ifndef REPORT_SECTIONS_SECTIONS_H
#define REPORT_SECTIONS_SECTIONS_H

#include "analysis/comparison.h"
#include "config/config.h"
#include "model/results.h"
#include "report/page/fragment.h"
#include "report/words/prose.h"

/* An experiment's heading, its lengths, its outcomes by facet, and the game's findings. */
void section_experiment(struct fragment *fragment, const struct analysis *analysis,
                        const struct examples *examples);

/* Likewise for any measure but the first. */
void section_measure(struct fragment *fragment, const struct analysis *analysis,
                     const struct examples *examples, const struct value_pairs *pairs);

/* A measure's values in a sentence, a chart and a table. */
void topic_values(struct fragment *fragment, const struct analysis *analysis);

/* A further measure against the first, where its members are stored. */
void topic_pairs(struct fragment *fragment, const struct analysis *analysis,
                 const struct value_pairs *pairs);

/* A member's picture and caption, as one link if it can be played. `name` is the user's, or "". */
void section_picture(struct text *out, const struct picture *picture, const char *name);

/* The <a> tag that leads to the game's page, which shows the member under that name. */
void picture_open_link(struct text *out, const struct picture *picture, const char *name);

/* The same small, and in few bytes, for a row of a table. A tile shows only its first letter. */
void picture_thumbnail(struct text *out, const struct picture *picture, const char *title);

/* A scheme's heading and answer, and those of the topics below that it has the results for. */
void section_scheme(struct fragment *fragment, const struct scheme_findings *found,
                    bool with_history);
void topic_shares(struct fragment *fragment, const struct scheme_findings *found);
void topic_chance(struct fragment *fragment, const struct scheme_findings *found);
void topic_error(struct fragment *fragment, const struct scheme_findings *found);
void topic_coverage(struct fragment *fragment, const struct scheme_findings *found);
void topic_stack(struct fragment *fragment, const struct scheme_findings *found);
void topic_generator(struct fragment *fragment, const struct scheme_findings *found);
void topic_until(struct fragment *fragment, const struct scheme_findings *found);
void topic_history(struct fragment *fragment, const struct scheme_findings *found);

void section_comparison(struct fragment *fragment, const struct shared_bins *bins,
                        const struct config *config);

/* What several topics have in common. */

enum { CROWDED_BINS = 12 }; /* above this, less is shown of each bin */

static inline struct axis size_axis(void) {
    return (struct axis){"Sample size", "size", .kind = AXIS_LOG};
}

#define ERROR_NOTE                                                                                 \
    "A figure after ± is one standard error, which is the typical size of a chance error."

/* Cells for a share. A sample that missed a bin has not shown that its share is 0, so they say
 * "none seen" and "at most 0.0012". They say the like of a bin that took every draw. */
const char *share_cell(struct estimate share, char text[NUMBER_TEXT]);
const char *interval_cell(struct estimate share, char text[PHRASE_TEXT]);
#define SHARE_CELL(share) share_cell((share), NUMBER_BUFFER)
#define INTERVAL_CELL(share) interval_cell((share), (char[PHRASE_TEXT]){0})

/* A share with one standard error each way. */
struct point point_with_error(double x, double share, double error);
struct point point_of_share(double x, struct estimate share);

#endif
