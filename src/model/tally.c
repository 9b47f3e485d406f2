#include "model/tally.h"

#include "base/text.h"

ps_count histogram_total(const struct histogram *histogram) {
    ps_count total = 0;
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        total += histogram->count[outcome];
    return total;
}

static void histogram_add(struct histogram *sum, const struct histogram *part) {
    for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
        sum->count[outcome] += part->count[outcome];
}

void tally_add(struct tally *sum, const struct tally *part) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        histogram_add(&sum->facet[facet], &part->facet[facet]);
}

void tally_subtract(struct tally *sum, const struct tally *part) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++)
            sum->facet[facet].count[outcome] -= part->facet[facet].count[outcome];
}

void tally_flatten(const struct tally *tally, struct histogram *histogram) {
    *histogram = tally->facet[0];
    for (int facet = 1; facet < FACET_LIMIT; facet++)
        histogram_add(histogram, &tally->facet[facet]);
}

ps_count tally_total(const struct tally *tally) {
    ps_count total = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        total += histogram_total(&tally->facet[facet]);
    return total;
}

ps_count tally_unknown(const struct tally *tally) {
    ps_count unknown = 0;
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        unknown += tally->facet[facet].count[OUTCOME_UNKNOWN];
    return unknown;
}

bool tally_differs(const struct tally *a, const struct tally *b, char *where, size_t size) {
    for (int facet = 0; facet < FACET_LIMIT; facet++)
        for (int outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
            ps_count left = a->facet[facet].count[outcome];
            ps_count right = b->facet[facet].count[outcome];
            if (left == right)
                continue;
            if (outcome < LENGTH_LIMIT)
                string_format(where, size, "%s against %s of length %d", DIGITS(left),
                              DIGITS(right), outcome);
            else
                string_format(where, size, "%s against %s %s", DIGITS(left), DIGITS(right),
                              outcome_name(outcome));
            return true;
        }
    return false;
}

/* Whether settling some of the unknowns of `vague` could give `sure`. */
static bool could_become(const struct tally *vague, const struct tally *sure) {
    for (int facet = 0; facet < FACET_LIMIT; facet++) {
        if (histogram_total(&vague->facet[facet]) != histogram_total(&sure->facet[facet]))
            return false;
        for (int outcome = 0; outcome < OUTCOME_UNKNOWN; outcome++)
            if (vague->facet[facet].count[outcome] > sure->facet[facet].count[outcome])
                return false;
    }
    return true;
}

bool tally_contradicts(const struct tally *a, const struct tally *b, char *where, size_t size) {
    return tally_differs(a, b, where, size) && !could_become(a, b) && !could_become(b, a);
}

const char *outcome_name(int outcome) {
    if (outcome == OUTCOME_UNKNOWN)
        return "unknown";
    return outcome == OUTCOME_UNSOLVABLE ? "unsolvable" : "solved";
}
