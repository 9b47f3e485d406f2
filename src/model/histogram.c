#include "model/histogram.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"

/* Puts none and unknown after every whole number. */
static uint64_t rank_of(int64_t value) {
    return value >= 0 ? (uint64_t)value : (uint64_t)INT64_MAX + (uint64_t)-value;
}

size_t histogram_place(const struct histogram *histogram, int64_t value) {
    size_t low = 0;
    for (size_t high = histogram->size; low < high;) {
        size_t middle = (low + high) / 2;
        if (rank_of(histogram->entry[middle].value) < rank_of(value))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool holds_at(const struct histogram *histogram, size_t place, int64_t value) {
    return place < histogram->size && histogram->entry[place].value == value;
}

static bool insert(struct histogram *histogram, size_t place, int64_t value) {
    struct value_count *grown = array_insert(histogram->entry, &histogram->capacity,
                                             &histogram->size, place, sizeof *grown);
    if (!grown)
        return false;
    histogram->entry = grown;
    grown[place] = (struct value_count){.value = value};
    return true;
}

bool histogram_add(struct histogram *histogram, int64_t value, ps_count count,
                   struct error *error) {
    if (value < VALUE_UNKNOWN)
        return FAIL(error, STATUS_FAILED, "%" PRId64 " is not the value of a measure", value);
    if (histogram->total + count < count)
        return FAIL(error, STATUS_FAILED, "a count has outgrown 128 bits");
    if (count == 0)
        return true;
    size_t place = histogram_place(histogram, value);
    if (!holds_at(histogram, place, value) && !insert(histogram, place, value))
        return FAIL_NO_MEMORY(error);
    histogram->entry[place].count += count;
    histogram->total += count;
    return true;
}

bool histogram_merge(struct histogram *sum, const struct histogram *part, struct error *error) {
    for (size_t i = 0; i < part->size; i++)
        if (!histogram_add(sum, part->entry[i].value, part->entry[i].count, error))
            return false;
    return true;
}

bool histogram_subtract(struct histogram *sum, const struct histogram *part) {
    size_t kept = 0;
    ps_count taken = 0;
    for (size_t i = 0; i < sum->size; i++) {
        struct value_count entry = sum->entry[i];
        ps_count less = MIN(histogram_count(part, entry.value), entry.count);
        entry.count -= less;
        taken += less;
        if (entry.count > 0)
            sum->entry[kept++] = entry;
    }
    sum->size = kept;
    sum->total -= taken;
    return taken == part->total;
}

ps_count histogram_count(const struct histogram *histogram, int64_t value) {
    size_t place = histogram_place(histogram, value);
    return holds_at(histogram, place, value) ? histogram->entry[place].count : 0;
}

ps_count histogram_valued(const struct histogram *histogram) {
    return histogram->total - histogram_count(histogram, VALUE_NONE) -
           histogram_count(histogram, VALUE_UNKNOWN);
}

size_t histogram_value_entries(const struct histogram *histogram) {
    return histogram_place(histogram, VALUE_NONE);
}

int64_t histogram_greatest(const struct histogram *histogram) {
    size_t entries = histogram_value_entries(histogram);
    return entries > 0 ? histogram->entry[entries - 1].value : 0;
}

void histogram_clear(struct histogram *histogram) {
    histogram->size = 0;
    histogram->total = 0;
}

void histogram_free(struct histogram *histogram) {
    free(histogram->entry);
    *histogram = (struct histogram){0};
}
