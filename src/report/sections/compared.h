/* The parts of a comparison's section. */
#ifndef REPORT_SECTIONS_COMPARED_H
#define REPORT_SECTIONS_COMPARED_H

#include "base/ratio.h"
#include "report/sections/sections.h"
#include "report/words/compared.h"

/* With the setting along the x axis. */
void draw_moving_shares(struct fragment *fragment, const struct shared_bins *bins);
void draw_moving_lengths(struct fragment *fragment, const struct comparison *comparison);

/* Near 1, shares and their intervals can be told apart only by the rest; near 0, on a log axis. */
enum solvable_view { SOLVABLE_SHARE, SOLVABLE_ON_LOG, REST_ON_LOG };
void draw_solvable(struct fragment *fragment, const struct comparison *comparison,
                   enum solvable_view view);

/* With a colour for each side, so for at most INK_COUNT of them. */
void draw_bin_by_bin(struct fragment *fragment, const struct shared_bins *bins, bool less_first);

/* Each has a row for a side, or for a pair. */
void tabulate_sides(struct text *out, const struct comparison *comparison);
void tabulate_shared_bins(struct text *out, const struct shared_bins *bins);
void tabulate_differences(struct text *out, const struct shared_bins *bins);

#endif
