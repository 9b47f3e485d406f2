/* Fits a scheme to the results, and counts the results into its bins. */
#include "model/bins.h"

#include <assert.h>

#include "base/format.h"
#include "base/text.h"

const struct scheme outcomes_scheme = {
    .name = "outcomes", .count = 1, .bin = {{.label = "solved", .high = BIN_OPEN}}};

static char *write_range(int64_t low, int64_t high, char label[BIN_LABEL]) {
    if (high == BIN_OPEN)
        return string_format(label, BIN_LABEL, "%s+", DIGITS(low));
    if (high == low)
        return string_format(label, BIN_LABEL, "%s", DIGITS(low));
    return string_format(label, BIN_LABEL, "%s-%s", DIGITS(low), DIGITS(high));
}

static void add_range(struct scheme *scheme, int64_t low, int64_t high) {
    struct bin *bin = &scheme->bin[scheme->count++];
    *bin = (struct bin){.kind = BIN_VALUES,
                        .low = low,
                        .high = high,
                        .origin = scheme->kind == SCHEME_AUTO ? BIN_FITTED : BIN_SEEN};
    write_range(low, high, bin->label);
}

struct bin bin_of_value(int64_t value) {
    struct bin bin = {.kind = BIN_VALUES, .low = value, .high = value};
    if (value >= 0)
        bin.origin = BIN_SEEN;
    else
        bin.kind = value == VALUE_NONE ? BIN_NONE : BIN_UNKNOWN;
    return bin;
}

static void add_valueless(struct scheme *scheme, int64_t value, const char *label) {
    struct bin *bin = &scheme->bin[scheme->count++];
    *bin = bin_of_value(value);
    string_format(bin->label, sizeof bin->label, "%s", label);
}

/* Squares are summed in 256 bits: a census has tails of one member in 10^30, which floating point
 * would lose beside the large bins. */
struct wide {
    ps_count high, low;
};

static struct wide wide_add(struct wide a, struct wide b) {
    ps_count low = a.low + b.low;
    return (struct wide){a.high + b.high + (low < a.low), low};
}

static struct wide wide_square(ps_count value) {
    ps_count high = value >> 64;
    ps_count low = (uint64_t)value;
    ps_count cross = high * low;
    return wide_add((struct wide){high * high, low * low}, (struct wide){cross >> 63, cross << 65});
}

static bool wide_less(struct wide a, struct wide b) {
    return a.high != b.high ? a.high < b.high : a.low < b.low;
}

/* Dynamic programming over the runs and the counts covered, in parts x count^2 / 2 steps at most.
 */
void partition_evenly(const ps_count *counts, size_t count, size_t parts, size_t *starts) {
    assert(1 <= parts && parts <= count && count <= VALUE_BIN_LIMIT);
    ps_count before[VALUE_BIN_LIMIT + 1] = {0};    /* the sum of the first n counts */
    struct wide cost[VALUE_BIN_LIMIT + 1] = {{0}}; /* of their best cut so far */
    uint8_t last_start[VALUE_BIN_LIMIT][VALUE_BIN_LIMIT + 1] = {{0}}; /* by last run and n */
    for (size_t end = 1; end <= count; end++) {
        before[end] = before[end - 1] + counts[end - 1];
        cost[end] = wide_square(before[end]);
    }
    /* Going down, cost[start] still holds the cut with one run fewer. */
    for (size_t run = 1; run < parts; run++)
        for (size_t end = count; end > run; end--)
            for (size_t start = run; start < end; start++) {
                struct wide sum = wide_add(cost[start], wide_square(before[end] - before[start]));
                if (start == run || wide_less(sum, cost[end])) {
                    cost[end] = sum;
                    last_start[run][end] = (uint8_t)start;
                }
            }
    for (size_t run = parts, end = count; run-- > 0; end = starts[run])
        starts[run] = last_start[run][end];
}

/* Neighbouring values, joined until they are few enough to be cut exactly. */
struct value_groups {
    size_t count;
    int64_t first[VALUE_BIN_LIMIT];
    ps_count members[VALUE_BIN_LIMIT];
};

/* Joins values while a group holds at most `most` members. False if that leaves too many. */
static bool group_values(const struct histogram *results, ps_count most,
                         struct value_groups *groups) {
    groups->count = 0;
    for (size_t i = 0, end = histogram_value_entries(results); i < end; i++) {
        const struct value_count *entry = &results->entry[i];
        if (i == 0 || groups->members[groups->count - 1] + entry->count > most) {
            if (groups->count == VALUE_BIN_LIMIT)
                return false;
            groups->first[groups->count] = entry->value;
            groups->members[groups->count++] = 0;
        }
        groups->members[groups->count - 1] += entry->count;
    }
    return true;
}

/* The bins reach from 0 to infinity, so that later results cannot fall outside them. */
static void add_even_bins(struct scheme *scheme, const struct histogram *results) {
    struct value_groups groups;
    for (ps_count most = 0; !group_values(results, most, &groups);)
        most += MIN(most / 8 + 1, results->total - most);
    size_t parts = MIN(scheme->wanted, groups.count);
    size_t starts[VALUE_BIN_LIMIT];
    partition_evenly(groups.members, groups.count, parts, starts);
    int64_t low = 0;
    for (size_t part = 1; part < parts; part++) {
        int64_t next = groups.first[starts[part]];
        add_range(scheme, low, next - 1);
        low = next;
    }
    add_range(scheme, low, BIN_OPEN);
}

/* As narrow as the limit allows, from 1, 2, 5, 10, 20 and so on. */
static void add_equal_bins(struct scheme *scheme, int64_t least, int64_t most) {
    int64_t width = 1;
    for (int step = 0; most / width - least / width >= VALUE_BIN_LIMIT; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    for (int64_t index = 0; index <= most / width - least / width; index++) {
        int64_t low = (least / width + index) * width;
        add_range(scheme, low, low + MIN(width - 1, INT64_MAX - low));
    }
}

static void propose_bins(struct scheme *scheme, const struct histogram *results) {
    size_t values = histogram_value_entries(results);
    scheme->count = 0;
    if (values == 0)
        add_range(scheme, 0, BIN_OPEN);
    else if (scheme->kind == SCHEME_AUTO)
        add_even_bins(scheme, results);
    else
        add_equal_bins(scheme, results->entry[0].value, results->entry[values - 1].value);
    scheme->kind = SCHEME_FIXED;
}

bool scheme_gap(const struct scheme *fixed, size_t next, struct bin *gap) {
    int64_t before = next > 0 ? fixed->bin[next - 1].high : -1;
    bool is_last = next == fixed->count;
    if (is_last ? before == BIN_OPEN || before == INT64_MAX : fixed->bin[next].low == before + 1)
        return false;
    *gap = (struct bin){.low = before + 1, .high = is_last ? BIN_OPEN : fixed->bin[next].low - 1};
    write_range(gap->low, gap->high, gap->label);
    return true;
}

/* `next` is the index of the first bin past the gap, and `first` that of the gap's first entry. */
static bool refuse_gap(const struct scheme *scheme, const struct measure *measure, size_t next,
                       const struct histogram *results, size_t first, struct error *error) {
    int64_t last = results->entry[first].value;
    ps_count lost = 0;
    for (size_t i = first, end = histogram_value_entries(results); i < end; i++) {
        if (next < scheme->count && results->entry[i].value >= scheme->bin[next].low)
            break;
        lost += results->entry[i].count;
        last = results->entry[i].value;
    }
    char place[3 * BIN_LABEL];
    if (next == 0)
        string_format(place, sizeof place, "before '%s'", scheme->bin[0].label);
    else if (next == scheme->count)
        string_format(place, sizeof place, "after '%s'", scheme->bin[next - 1].label);
    else
        string_format(place, sizeof place, "between '%s' and '%s'", scheme->bin[next - 1].label,
                      scheme->bin[next].label);
    struct bin gap = {0};
    scheme_gap(scheme, next, &gap);
    const struct bin *beside = &scheme->bin[MIN(next, scheme->count - 1)];
    error_set(error, STATUS_BAD_INPUT,
              "the gap %s holds %s result%s of %s %s; widen '%s' to %s, or add the bin %s", place,
              GROUPED(lost), PLURAL(lost), measure->name,
              write_range(results->entry[first].value, last, (char[BIN_LABEL]){0}), beside->label,
              write_range(MIN(gap.low, beside->low), next < scheme->count ? beside->high : BIN_OPEN,
                          (char[BIN_LABEL]){0}),
              gap.label);
    if (scheme->name)
        error_set(error, STATUS_BAD_INPUT, "bin scheme '%s'%s: %s", scheme->name,
                  scheme->line > 0 ? FORMATTED(" on line %d of the config", scheme->line) : "",
                  error->text);
    return false;
}

static bool check_gaps(const struct scheme *scheme, const struct measure *measure,
                       const struct histogram *results, struct error *error) {
    size_t next = 0;
    for (size_t i = 0, end = histogram_value_entries(results); i < end; i++) {
        int64_t value = results->entry[i].value;
        while (next < scheme->count && scheme->bin[next].low <= value)
            next++;
        if (next == 0 || !bin_holds(&scheme->bin[next - 1], value))
            return refuse_gap(scheme, measure, next, results, i, error);
    }
    return true;
}

bool scheme_resolve(const struct scheme *scheme, const struct measure *measure,
                    const struct histogram *results, struct scheme *fixed, struct error *error) {
    *fixed = *scheme;
    if (fixed->kind != SCHEME_FIXED)
        propose_bins(fixed, results);
    fixed->count = scheme_value_bins(fixed); /* it may have been resolved before */
    if (!check_gaps(fixed, measure, results, error))
        return false;
    if (measure->none)
        add_valueless(fixed, VALUE_NONE, measure->none);
    if (measure->capped)
        add_valueless(fixed, VALUE_UNKNOWN, "unknown");
    return true;
}

void scheme_settle(struct scheme *fixed) {
    for (size_t i = 0; i < fixed->count; i++)
        fixed->bin[i].origin = BIN_GIVEN;
}

size_t scheme_value_bins(const struct scheme *fixed) {
    size_t count = fixed->count;
    while (count > 0 && fixed->bin[count - 1].kind != BIN_VALUES)
        count--;
    return count;
}

ps_count bin_members(const struct bin *bin, const struct histogram *results) {
    if (bin->kind != BIN_VALUES)
        return histogram_count(results, bin->low);
    ps_count members = 0;
    for (size_t i = histogram_place(results, bin->low);
         i < results->size && bin_holds(bin, results->entry[i].value); i++)
        members += results->entry[i].count;
    return members;
}

void scheme_count(const struct scheme *fixed, const struct histogram *results, ps_count *counts) {
    for (size_t i = 0; i < fixed->count; i++)
        counts[i] = bin_members(&fixed->bin[i], results);
}
