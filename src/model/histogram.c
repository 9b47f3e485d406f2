#include "model/histogram.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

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

bool histogram_add_entry(struct histogram *histogram, struct value_count entry,
                         struct error *error) {
    if (entry.value < VALUE_UNKNOWN)
        return FAIL(error, STATUS_FAILED, "%" PRId64 " is not the value of a measure", entry.value);
    if (histogram->total + entry.count < entry.count)
        return FAIL(error, STATUS_FAILED, "a count has outgrown 128 bits");
    if (entry.count == 0)
        return true;
    size_t place = histogram_place(histogram, entry.value);
    if (!holds_at(histogram, place, entry.value)) {
        histogram->entry = array_insert(histogram->entry, &histogram->capacity, &histogram->size,
                                        place, sizeof entry);
        histogram->entry[place] = (struct value_count){.value = entry.value};
    }
    histogram->entry[place].count += entry.count;
    histogram->entry[place].fractions += entry.fractions;
    histogram->entry[place].rounded += entry.rounded;
    histogram->total += entry.count;
    return true;
}

bool histogram_add(struct histogram *histogram, int64_t value, ps_count count,
                   struct error *error) {
    return histogram_add_entry(histogram, (struct value_count){.value = value, .count = count},
                               error);
}

/* Gives `sum` an empty entry for each value that only `part` has. It works from the end, so no
 * entry moves twice: inserting them one by one would be slow for a measure with many different
 * values. */
static void make_room(struct histogram *sum, const struct histogram *part) {
    size_t missing = 0;
    for (size_t i = 0; i < part->size; i++)
        missing += !holds_at(sum, histogram_place(sum, part->entry[i].value), part->entry[i].value);
    size_t size = sum->size + missing;
    while (sum->capacity < size)
        sum->entry = array_grow(sum->entry, &sum->capacity, sum->capacity, sizeof *sum->entry);
    for (size_t i = part->size; missing > 0;) {
        int64_t value = part->entry[--i].value;
        size_t place = histogram_place(sum, value);
        if (holds_at(sum, place, value))
            continue;
        memmove(&sum->entry[place + missing], &sum->entry[place],
                (sum->size - place) * sizeof *sum->entry);
        sum->entry[place + --missing] = (struct value_count){.value = value};
        sum->size = place;
    }
    sum->size = size;
}

bool histogram_merge(struct histogram *sum, const struct histogram *part, struct error *error) {
    if (sum->total + part->total < part->total)
        return FAIL(error, STATUS_FAILED, "a count has outgrown 128 bits");
    make_room(sum, part);
    for (size_t i = 0; i < part->size; i++)
        if (!histogram_add_entry(sum, part->entry[i], error))
            return false;
    return true;
}

bool histogram_subtract(struct histogram *sum, const struct histogram *part) {
    size_t kept = 0;
    ps_count taken = 0;
    for (size_t i = 0; i < sum->size; i++) {
        struct value_count entry = sum->entry[i];
        struct value_count less = histogram_entry(part, entry.value);
        if (less.count <= entry.count && less.fractions <= entry.fractions &&
            less.rounded <= entry.rounded) {
            entry.count -= less.count;
            entry.fractions -= less.fractions;
            entry.rounded -= less.rounded;
            taken += less.count;
        }
        if (entry.count > 0)
            sum->entry[kept++] = entry;
    }
    sum->size = kept;
    sum->total -= taken;
    return taken == part->total;
}

struct value_count histogram_entry(const struct histogram *histogram, int64_t value) {
    size_t place = histogram_place(histogram, value);
    return holds_at(histogram, place, value) ? histogram->entry[place]
                                             : (struct value_count){.value = value};
}

ps_count histogram_count(const struct histogram *histogram, int64_t value) {
    return histogram_entry(histogram, value).count;
}

ps_count histogram_valued(const struct histogram *histogram) {
    return histogram->total - histogram_count(histogram, VALUE_NONE) -
           histogram_count(histogram, VALUE_UNKNOWN);
}

size_t histogram_value_entries(const struct histogram *histogram) {
    return histogram_place(histogram, VALUE_NONE);
}

bool histogram_is_whole(const struct histogram *histogram) {
    for (size_t i = 0; i < histogram->size; i++)
        if (!is_whole(histogram->entry[i]))
            return false;
    return true;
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

bool tally_add_entry(struct tally *tally, int facet, struct value_count entry,
                     struct error *error) {
    if (facet < 0 || facet >= FACET_LIMIT)
        return FAIL(error, STATUS_FAILED, "%d is not a facet", facet);
    return histogram_add_entry(&tally->facet[facet], entry, error);
}

bool tally_add(struct tally *tally, int facet, int64_t value, ps_count count, struct error *error) {
    return tally_add_entry(tally, facet, (struct value_count){.value = value, .count = count},
                           error);
}

bool tally_merge(struct tally *sum, const struct tally *part, struct error *error) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        if (!histogram_merge(&sum->facet[facet], &part->facet[facet], error))
            return false;
    return true;
}

bool tally_subtract(struct tally *sum, const struct tally *part) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        if (!histogram_subtract(&sum->facet[facet], &part->facet[facet]))
            return false;
    return true;
}

bool tally_flatten(const struct tally *tally, struct histogram *histogram, struct error *error) {
    histogram_clear(histogram);
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        if (!histogram_merge(histogram, &tally->facet[facet], error))
            return false;
    return true;
}

ps_count tally_total(const struct tally *tally) {
    ps_count total = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        total += tally->facet[facet].total;
    return total;
}

ps_count tally_unknown(const struct tally *tally) {
    ps_count unknown = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        unknown += histogram_count(&tally->facet[facet], VALUE_UNKNOWN);
    return unknown;
}

bool tally_is_rounded(const struct tally *tally) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (size_t i = 0; i < tally->facet[facet].size; i++)
            if (tally->facet[facet].entry[i].rounded > 0)
                return true;
    return false;
}

static bool fractions_differ(struct value_count a, struct value_count b) {
    if (a.rounded == b.rounded)
        return a.fractions != b.fractions;
    return !(a.rounded == a.count && a.fractions == 0) &&
           !(b.rounded == b.count && b.fractions == 0);
}

/* Compares the two at the values of `values`. */
static bool differ_at(const struct histogram *values, const struct histogram *a,
                      const struct histogram *b, char *where, size_t size) {
    for (size_t i = 0; i < values->size; i++) {
        int64_t value = values->entry[i].value;
        ps_count left = histogram_count(a, value);
        ps_count right = histogram_count(b, value);
        if (left == right &&
            !fractions_differ(histogram_entry(a, value), histogram_entry(b, value)))
            continue;
        if (left == right)
            string_format(where, size, "other fractions above the value %s", DIGITS(value));
        else if (value >= 0)
            string_format(where, size, "%s against %s with the value %s", DIGITS(left),
                          DIGITS(right), DIGITS(value));
        else
            string_format(where, size, "%s against %s %s", DIGITS(left), DIGITS(right),
                          value == VALUE_NONE ? "with no value" : "unknown");
        return true;
    }
    return false;
}

bool tally_differs(const struct tally *a, const struct tally *b, char *where, size_t size) {
    for (int facet = 0; facet < FACET_LIMIT; facet++) {
        const struct histogram *left = &a->facet[facet];
        const struct histogram *right = &b->facet[facet];
        if (differ_at(left, left, right, where, size) || differ_at(right, left, right, where, size))
            return true;
    }
    return false;
}

/* Whether settling some of the unknowns of `vague` could give `sure`. */
static bool could_become(const struct tally *vague, const struct tally *sure) {
    if (tally_unknown(vague) == 0)
        return false;
    for (int facet = 0; facet < FACET_LIMIT; facet++) {
        const struct histogram *before = &vague->facet[facet];
        if (before->total != sure->facet[facet].total)
            return false;
        for (size_t i = 0; i < before->size; i++)
            if (before->entry[i].value != VALUE_UNKNOWN &&
                before->entry[i].count >
                    histogram_count(&sure->facet[facet], before->entry[i].value))
                return false;
    }
    return true;
}

bool tally_contradicts(const struct tally *a, const struct tally *b, char *where, size_t size) {
    return tally_differs(a, b, where, size) && !could_become(a, b) && !could_become(b, a);
}

void tally_clear(struct tally *tally) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        histogram_clear(&tally->facet[facet]);
}

void tally_free(struct tally *tally) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        histogram_free(&tally->facet[facet]);
}
