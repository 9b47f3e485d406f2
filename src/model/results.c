#include "model/results.h"

void results_clear(struct results *results) {
    tally_clear(&results->tally);
    results->examples.kinds = 0;
    rows_clear(&results->rows);
    results->offered = (struct failures){0};
}

void results_free(struct results *results) {
    tally_free(&results->tally);
    text_free(&results->rows.packed);
}
