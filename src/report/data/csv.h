/* Rows of CSV. Each cell ends in a comma, and csv_end turns the last one into a line end. */
#ifndef REPORT_DATA_CSV_H
#define REPORT_DATA_CSV_H

#include "base/text.h"
#include "model/bins.h"

void csv_text(struct text *out, const char *string);
void csv_count(struct text *out, ps_count count);

/* Ten significant digits; empty unless finite. */
void csv_number(struct text *out, double value);

/* 1 or 0; empty when negative. */
void csv_verdict(struct text *out, int verdict);

/* Two cells, as a spreadsheet takes the label 6-10 for a date. Empty where there is no such end, or
 * `bin` is NULL. */
void csv_bin_ends(struct text *out, const struct bin *bin);

void csv_end(struct text *out);

#endif
