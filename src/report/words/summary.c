/* The summary for a terminal. */
#include "report/words/summary.h"

#include "base/escape.h"
#include "report/words/until.h"
#include "report/words/verdict.h"

/* Nobody asked for the bins of a scheme with one for each length, so a long one is cut short. */
enum { LISTED_VALUES = 16 };

void summary_scheme(struct text *out, const struct scheme_findings *found) {
    if (repeats_the_list(found))
        return;
    const struct analysis *analysis = found->analysis;
    const struct scheme_analysis *scheme = found->scheme;
    escape_terminal(out, analysis->experiment->name);
    text_puts(out, ", ");
    escape_terminal(out, scheme->fixed.name);
    text_puts(out, " bins (");
    prose_basis(out, analysis);
    text_puts(out, "):\n");
    size_t left_out = 0;
    for (size_t i = 0; i < scheme->fixed.count; i++) {
        const struct bin *bin = &scheme->fixed.bin[i];
        if (nothing_is_known(analysis) && bin->kind != BIN_UNKNOWN)
            continue;
        if (found->written->kind == SCHEME_PER_VALUE && i >= LISTED_VALUES &&
            bin->kind == BIN_VALUES) {
            left_out++;
            continue;
        }
        prose_bin(out, found, i);
        text_puts(out, "\n");
    }
    if (left_out)
        text_printf(out, "The report has %zu more bin%s.\n", left_out, PLURAL(left_out));
    if (analysis->stopping) {
        const struct stopping_history *stopping = analysis->stopping;
        const struct watched *mean =
            until_find(&stopping->until, analysis->samples.measurement, NULL);
        if (mean && stopping->progress.looks > 0) {
            prose_until_quantity(out, stopping, mean);
            text_puts(out, "\n");
        }
        word_verdict(out, analysis->progress, analysis->statistics, scheme->verdict);
        text_puts(out, "\n");
    }
    struct text empty = {0};
    prose_empty_bins(&empty, found);
    text_printf(out, "%s%s\n", text_string(&empty), empty.length ? "\n" : "");
    text_free(&empty);
}

void summary_note(struct text *out, const struct experiment *experiment, const char *note) {
    escape_terminal(out, experiment->name);
    text_puts(out, ": ");
    escape_terminal(out, note);
    text_puts(out, "\n\n");
}
