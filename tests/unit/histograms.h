/* Histograms written out in a test, with no memory to free. */
#ifndef TESTS_UNIT_HISTOGRAMS_H
#define TESTS_UNIT_HISTOGRAMS_H

#include "model/histogram.h"

/* The tests write an entry as {value, count}, and leave its fractions at 0. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* Leaves out the entries that count nothing. They stand in a histogram's order. */
static inline struct histogram histogram_over(struct value_count *entries, size_t count) {
    struct histogram histogram = {.entry = entries};
    for (size_t i = 0; i < count; i++)
        if (entries[i].count > 0) {
            histogram.total += entries[i].count;
            entries[histogram.size++] = entries[i];
        }
    return histogram;
}

/* HISTOGRAM({value, count}, ...) lives until the end of the enclosing block. */
#define HISTOGRAM(...)                                                                             \
    histogram_over((struct value_count[]){__VA_ARGS__},                                            \
                   COUNT_OF(((struct value_count[]){__VA_ARGS__})))

#endif
