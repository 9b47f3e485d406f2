/* Fits a scheme to the results, and counts the results into its bins. */
#include "base/text.h"
#include "model/bins/bins.h"
#include "model/bins/partition.h"

static bool bin_holds(const struct bin *bin, int outcome) {
    if (bin->kind != BIN_LENGTHS)
        return outcome == (bin->kind == BIN_UNSOLVABLE ? OUTCOME_UNSOLVABLE : OUTCOME_UNKNOWN);
    return outcome < LENGTH_LIMIT && outcome >= bin->low &&
           (bin->high == BIN_OPEN || outcome <= bin->high);
}

static void add_lengths(struct scheme *scheme, int low, int high) {
    struct bin *bin = &scheme->bin[scheme->count++];
    *bin = (struct bin){.kind = BIN_LENGTHS, .low = low, .high = high};
    if (high == BIN_OPEN)
        string_format(bin->label, sizeof bin->label, "%d+", low);
    else if (high == low)
        string_format(bin->label, sizeof bin->label, "%d", low);
    else
        string_format(bin->label, sizeof bin->label, "%d-%d", low, high);
}

static void add_failure(struct scheme *scheme, int outcome) {
    struct bin *bin = &scheme->bin[scheme->count++];
    *bin = (struct bin){.kind = outcome == OUTCOME_UNKNOWN ? BIN_UNKNOWN : BIN_UNSOLVABLE};
    string_format(bin->label, sizeof bin->label, "%s", outcome_name(outcome));
}

/* The lengths that have results, ascending. */
struct occupied {
    size_t count;
    int length[LENGTH_LIMIT];
    ps_count members[LENGTH_LIMIT];
};

static void find_occupied(const struct histogram *results, struct occupied *occupied) {
    occupied->count = 0;
    for (int length = 0; length < LENGTH_LIMIT; length++)
        if (results->count[length] > 0) {
            occupied->length[occupied->count] = length;
            occupied->members[occupied->count++] = results->count[length];
        }
}

/* The bins reach from 0 to infinity, so that they also suit results that they were not made for. */
static void add_even_bins(struct scheme *scheme, const struct occupied *occupied, size_t wanted) {
    size_t parts = MIN(wanted, occupied->count);
    size_t starts[LENGTH_LIMIT];
    partition_evenly(occupied->members, occupied->count, parts, starts);
    int low = 0;
    for (size_t part = 1; part < parts; part++) {
        int next = occupied->length[starts[part]];
        add_lengths(scheme, low, next - 1);
        low = next;
    }
    add_lengths(scheme, low, BIN_OPEN);
}

static void propose_bins(struct scheme *scheme, const struct occupied *occupied) {
    scheme->count = 0;
    if (occupied->count == 0)
        add_lengths(scheme, 0, BIN_OPEN);
    else if (scheme->kind == SCHEME_AUTO)
        add_even_bins(scheme, occupied, scheme->wanted);
    else
        for (int at = occupied->length[0]; at <= occupied->length[occupied->count - 1]; at++)
            add_lengths(scheme, at, at);
    scheme->kind = SCHEME_FIXED;
}

/* `next` is the index of the first bin past the gap, and `length` is the gap's first result. */
static bool refuse_gap(const struct scheme *scheme, size_t next, int length,
                       const struct histogram *results, struct error *error) {
    int end = next < scheme->count ? MIN(scheme->bin[next].low, LENGTH_LIMIT) : LENGTH_LIMIT;
    int last = length;
    ps_count lost = 0;
    for (int at = length; at < end; at++) {
        lost += results->count[at];
        last = results->count[at] > 0 ? at : last;
    }
    char place[3 * BIN_LABEL];
    if (next == 0)
        string_format(place, sizeof place, "before '%s'", scheme->bin[0].label);
    else if (next == scheme->count)
        string_format(place, sizeof place, "after '%s'", scheme->bin[next - 1].label);
    else
        string_format(place, sizeof place, "between '%s' and '%s'", scheme->bin[next - 1].label,
                      scheme->bin[next].label);
    char lengths[BIN_LABEL];
    string_format(lengths, sizeof lengths, last > length ? "%d-%d" : "%d", length, last);
    error_set(error, STATUS_BAD_INPUT, "the gap %s holds %s result%s of length %s; add a bin there",
              place, GROUPED(lost), PLURAL(lost), lengths);
    if (scheme->name)
        error_set(error, STATUS_BAD_INPUT, "bin scheme '%s': %s", scheme->name, error->text);
    return false;
}

static bool check_gaps(const struct scheme *scheme, const struct occupied *occupied,
                       const struct histogram *results, struct error *error) {
    size_t next = 0;
    for (size_t i = 0; i < occupied->count; i++) {
        int length = occupied->length[i];
        while (next < scheme->count && scheme->bin[next].low <= length)
            next++;
        if (next == 0 || !bin_holds(&scheme->bin[next - 1], length))
            return refuse_gap(scheme, next, length, results, error);
    }
    return true;
}

bool scheme_resolve(const struct scheme *scheme, const struct game *game,
                    const struct histogram *results, struct scheme *fixed, struct error *error) {
    struct occupied occupied;
    find_occupied(results, &occupied);
    *fixed = *scheme;
    if (fixed->kind != SCHEME_FIXED)
        propose_bins(fixed, &occupied);
    while (fixed->count > 0 && fixed->bin[fixed->count - 1].kind != BIN_LENGTHS)
        fixed->count--; /* it has been resolved before */
    if (!check_gaps(fixed, &occupied, results, error))
        return false;
    if (game->can_fail) {
        add_failure(fixed, OUTCOME_UNSOLVABLE);
        add_failure(fixed, OUTCOME_UNKNOWN);
    }
    return true;
}

void scheme_count(const struct scheme *fixed, const struct histogram *results, ps_count *counts) {
    for (size_t i = 0; i < fixed->count; i++) {
        const struct bin *bin = &fixed->bin[i];
        int outcome = bin->kind == BIN_LENGTHS      ? bin->low
                      : bin->kind == BIN_UNSOLVABLE ? OUTCOME_UNSOLVABLE
                                                    : OUTCOME_UNKNOWN;
        for (counts[i] = 0; bin_holds(bin, outcome); outcome++)
            counts[i] += results->count[outcome];
    }
}
