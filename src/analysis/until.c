#include "analysis/until.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

struct until_trail *until_trail_new(const struct until *until) {
    size_t counts = (until->looks.count + 1) * until->bin_count;
    struct until_trail *trail = allocate(1, sizeof *trail + counts * sizeof *trail->count);
    trail->until = until;
    return trail;
}

static uint64_t members_in(const struct bin *bin, const struct histogram *histogram) {
    bool open = bin->kind == BIN_VALUES && bin->high == BIN_OPEN;
    uint64_t members = 0;
    for (size_t i = 0; i < histogram->size; i++) {
        int64_t value = histogram->entry[i].value;
        if (value >= bin->low && (open || value <= bin->high))
            members += (uint64_t)histogram->entry[i].count;
    }
    return members;
}

void until_trail_add(struct until_trail *trail, size_t measurement, const struct tally *tally,
                     int64_t run) {
    const struct until *until = trail->until;
    size_t look = trail->progress.looks;
    trail->run[look] = MAX(trail->run[look], run);
    for (size_t i = 0; i < until->bin_count; i++) {
        const struct watched_bin *own = &until->bin[i];
        struct bin_count *count = &trail->count[look * until->bin_count + i];
        if (own->measurement != measurement)
            continue;
        for (int facet = 0; facet < FACET_LIMIT; facet++)
            count->count += members_in(&own->bin, &tally->facet[facet]);
        if (own->bin.kind != BIN_UNKNOWN)
            count->unknown += (uint64_t)tally_unknown(tally);
    }
}

/* A scheme's bins never overlap, so if they leave no member out, they hold each just once. */
static bool bins_hold_all(const struct until *until, const struct bin_count *counts,
                          uint64_t draws) {
    uint64_t missing = 0;
    for (size_t i = 0; i < until->bin_count; i++) {
        const struct watched_bin *own = &until->bin[i];
        if (i == 0 || own->measurement != own[-1].measurement || own->scheme != own[-1].scheme)
            missing += draws;
        missing -= counts[i].count;
    }
    return missing == 0;
}

void until_trail_look(struct until_trail *trail) {
    const struct until *until = trail->until;
    size_t look = trail->progress.looks++;
    struct bin_count *counts = &trail->count[look * until->bin_count];
    memcpy(counts + until->bin_count, counts, until->bin_count * sizeof *counts);
    bool met = true;
    bool hopeless = false;
    for (size_t i = 0; i < until->bin_count; i++)
        if (until->bin[i].in_goal) {
            met = met && look_meets_goal(&until->looks, look, counts[i]);
            hopeless = hopeless || look_is_hopeless(&until->looks, look, counts[i]);
        }
    if (!bins_hold_all(until, counts, until->looks.draws[look]))
        trail->progress.state = UNTIL_GAP;
    else if (met)
        trail->progress.state = UNTIL_REACHED;
    else if (hopeless)
        trail->progress.state = UNTIL_UNKNOWNS;
    else if (trail->progress.looks == until->looks.count)
        trail->progress.state = UNTIL_MAX_DRAWS;
}

void until_trail_forecast(struct until_trail *trail) {
    const struct until *until = trail->until;
    struct until_progress *progress = &trail->progress;
    progress->soonest = progress->looks + (progress->state != UNTIL_REACHED);
    progress->expected = progress->looks > 0 ? progress->soonest : until->looks.sure + 1;
    if (progress->looks == 0 || progress->state == UNTIL_REACHED)
        return;
    size_t look = progress->looks - 1;
    for (size_t i = 0; i < until->bin_count; i++) {
        if (!until->bin[i].in_goal)
            continue;
        struct bin_count count = until_count(trail, look, i);
        size_t soonest = look_forecast(&until->looks, look, count, true) + 1;
        size_t expected = look_forecast(&until->looks, look, count, false) + 1;
        progress->soonest = MAX(progress->soonest, soonest);
        progress->expected = MAX(progress->expected, expected);
    }
}

size_t until_first_bin(const struct until *until, size_t measurement, const char *scheme) {
    size_t index = 0;
    while (until->bin[index].measurement != measurement ||
           strcmp(until->bin[index].scheme_name, scheme) != 0)
        index++;
    return index;
}

uint64_t until_expected_draws(const struct until_trail *trail) {
    const struct looks *looks = &trail->until->looks;
    size_t expected = trail->progress.expected;
    if (trail->progress.state > UNTIL_REACHED)
        return 0;
    return expected <= looks->count ? looks->draws[expected - 1] : 0;
}

size_t until_worst_bin(const struct until_trail *trail, size_t look, double *distance) {
    const struct looks *looks = &trail->until->looks;
    size_t worst = 0;
    *distance = -1;
    for (size_t i = 0; i < trail->until->bin_count; i++) {
        if (!trail->until->bin[i].in_goal)
            continue;
        struct bin_count count = until_count(trail, look, i);
        struct ps_interval interval = look_interval(looks, look, count);
        double share = (double)count.count / (double)looks->draws[look];
        double reach = fmax(share - interval.low, interval.high - share);
        if (looks->goal.relative > 0)
            reach = count.count > 0 ? reach / share : INFINITY;
        if (reach > *distance) {
            *distance = reach;
            worst = i;
        }
    }
    return worst;
}
