/* A bin's probability as a sentence. */
#include <math.h>

#include "base/format.h"
#include "base/ratio.h"
#include "model/bins/bins.h"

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
    /* The first word that ends in "s" is the plural: "moves of circling". */
    for (const char *letter = unit; *letter; letter++)
        if (singular && letter[0] == 's' && (letter[1] == ' ' || !letter[1]))
            singular = false;
        else
            text_append(out, letter, 1);
}

static void bin_subject(struct text *out, const struct measure *measure, const struct bin *bin) {
    text_printf(out, "The probability of a %s with ", measure->sentence_subject);
    if (bin->kind == BIN_VALUES && measure->only_outcome)
        text_puts(out, "a solution");
    else if (bin->kind == BIN_VALUES)
        append_range(out, bin, measure->sentence_unit);
    else
        text_puts(out, bin->kind == BIN_NONE ? measure->sentence_none : "an unknown outcome");
}

/* A sample in which a bin is empty, or full, does not show that its share is 0, or 1. */
void bin_sentence(struct text *out, const struct measure *measure, const struct bin *bin,
                  const struct bin_finding *found) {
    bin_subject(out, measure, bin);
    const char *drawn = GROUPED(found->total);
    const char *confidence = CONFIDENCE(found->confidence);
    if (found->total == 0)
        text_puts(out, " is not known");
    else if (found->sampled && found->count == 0 && !isnan(found->limits.high))
        text_printf(out, " is at most %s (none seen in %s, at %s confidence)",
                    FIXED(found->limits.high, 4), drawn, confidence);
    else if (found->sampled && found->count == found->total && !isnan(found->limits.low))
        text_printf(out, " is at least %s (all of %s, at %s confidence)",
                    FIXED(found->limits.low, 4), drawn, confidence);
    else
        text_printf(out, " is %s%s", found->at_least ? "at least " : "",
                    FIXED(ratio_of(found->count, found->total), 4));
}
