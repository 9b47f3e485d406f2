/* A bin's probability as a sentence. */
#include <string.h>

#include "base/ratio.h"
#include "base/text.h"
#include "model/bins/bins.h"

enum { SCALE = 10000 }; /* four decimal places */

/* In whole numbers, with halves rounded up. */
static void append_probability(struct text *out, ps_count count, ps_count total) {
    unsigned halves = (unsigned)ratio_scale((ps_count)2 * SCALE, count, total).floor;
    unsigned scaled = (halves + 1) / 2;
    text_printf(out, "%u.%04u", scaled / SCALE, scaled % SCALE);
}

static void append_range(struct text *out, const struct bin *bin, const char *unit) {
    bool singular = false;
    if (bin->more_than) {
        text_printf(out, "more than %s ", DIGITS(bin->low - 1));
    } else if (bin->high == BIN_OPEN) {
        text_printf(out, "%s or more ", DIGITS(bin->low));
    } else if (bin->high == bin->low) {
        text_printf(out, "exactly %s ", DIGITS(bin->low));
        singular = bin->low == 1;
    } else {
        text_printf(out, "between %s and %s ", DIGITS(bin->low), DIGITS(bin->high));
    }
    size_t length = strlen(unit);
    text_append(out, unit, length - (singular && length > 0 && unit[length - 1] == 's'));
}

void bin_sentence(struct text *out, const struct measure *measure, const struct bin *bin,
                  ps_count count, ps_count total) {
    text_printf(out, "The probability of a %s with ", measure->sentence_subject);
    if (bin->kind == BIN_VALUES)
        append_range(out, bin, measure->sentence_unit);
    else
        text_puts(out, bin->kind == BIN_NONE ? measure->sentence_none : "an unknown outcome");
    text_puts(out, " is ");
    if (total > 0)
        append_probability(out, count, total);
    else
        text_puts(out, "not known");
}
