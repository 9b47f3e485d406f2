#include "model/tally.h"

#include "base/text.h"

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
