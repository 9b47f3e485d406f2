/* The charts of a comparison, on the same bins as its tables. */
#ifndef REPORT_SECTIONS_COMPARED_CHARTS_H
#define REPORT_SECTIONS_COMPARED_CHARTS_H

#include "analysis/comparison.h"
#include "report/page/fragment.h"

void draw_comparison(struct fragment *fragment, const struct shared_bins *bins);

#endif
