/* Rows of CSV. */
#include "report/data/csv.h"

#include <math.h>

#include "base/escape.h"
#include "base/format.h"

static void end_cell(struct text *out) {
    text_puts(out, ",");
}

void csv_text(struct text *out, const char *string) {
    escape_csv(out, string);
    end_cell(out);
}

void csv_count(struct text *out, ps_count count) {
    text_puts(out, DIGITS(count));
    end_cell(out);
}

void csv_number(struct text *out, double value) {
    if (isfinite(value))
        text_puts(out, FIGURE(value, 10));
    end_cell(out);
}

void csv_verdict(struct text *out, int verdict) {
    if (verdict >= 0)
        text_puts(out, verdict ? "1" : "0");
    end_cell(out);
}

void csv_bin_ends(struct text *out, const struct bin *bin) {
    bool has_values = bin && bin->kind == BIN_VALUES;
    csv_text(out, has_values ? DIGITS(bin->low) : "");
    csv_text(out, has_values && bin->high != BIN_OPEN ? DIGITS(bin->high) : "");
}

void csv_end(struct text *out) {
    if (out->length > 0)
        out->data[out->length - 1] = '\n';
}
