#include "games/diffy/commands/orbits.h"

#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "base/ratio.h"
#include "games/diffy/rings/cycles.h"

struct period_sums {
    int64_t period, longest;
    ps_count rings;
    double turns;
};

/* Of the least period above `last`. No rings if there is none. */
static struct period_sums next_period(const struct histogram *orbits, int64_t last) {
    struct period_sums sums = {.period = INT64_MAX};
    for (size_t i = 0, count = histogram_value_entries(orbits); i < count; i++) {
        struct value_count orbit = orbits->entry[i];
        int64_t period = orbit_period(orbit.value);
        if (period > last && period < sums.period)
            sums = (struct period_sums){.period = period};
        if (period == sums.period) {
            sums.longest = orbit_preperiod(orbit.value);
            sums.rings += orbit.count;
            sums.turns += (double)sums.longest * (double)orbit.count;
        }
    }
    return sums;
}

static int count_width(const struct histogram *orbits) {
    return (int)MAX(strlen(GROUPED(orbits->total)), strlen("Rings"));
}

static const char *turns_text(int64_t turns, char text[NUMBER_TEXT]) {
    return turns < 0 ? "unknown" : string_format(text, NUMBER_TEXT, "%s", GROUPED(turns));
}

void orbits_print_periods(const struct histogram *orbits) {
    int width = count_width(orbits);
    struct period_sums sums = next_period(orbits, 0);
    if (sums.rings == 0)
        return;
    puts("\nThe period is the number of turns in a ring's cycle. The preperiod is the number "
         "before it.");
    printf("%7s  %*s  %-11s  Mean preperiod  Longest preperiod\n", "Period", width, "Rings",
           "Share");
    for (; sums.rings > 0; sums = next_period(orbits, sums.period))
        printf("%7s  %*s  %-11s  %14s  %17s%s\n", GROUPED(sums.period), width, GROUPED(sums.rings),
               FIGURE(ratio_of(sums.rings, orbits->total), 6),
               FIXED(sums.turns / (double)sums.rings, 2), GROUPED(sums.longest),
               sums.period == 1 ? "  (these reach zero)" : "");
}

void orbits_print_counts(const struct histogram *orbits) {
    int width = count_width(orbits);
    printf("\n%9s  %7s  %*s  Share\n", "Preperiod", "Period", width, "Rings");
    for (size_t i = 0; i < orbits->size; i++) {
        struct value_count orbit = orbits->entry[i];
        printf("%9s  %7s  %*s  %s\n", turns_text(orbit_preperiod(orbit.value), NUMBER_BUFFER),
               turns_text(orbit_period(orbit.value), NUMBER_BUFFER), width, GROUPED(orbit.count),
               FIGURE(ratio_of(orbit.count, orbits->total), 6));
    }
    printf("%9s  %7s  %*s\n", "All", "", width, GROUPED(orbits->total));
}

void orbit_print_json(struct json *json, int64_t orbit, ps_count count) {
    json_object(json, NULL);
    if (orbit == VALUE_UNKNOWN) {
        json_null(json, "preperiod");
        json_null(json, "period");
    } else {
        json_count(json, "preperiod", (ps_count)orbit_preperiod(orbit));
        json_count(json, "period", (ps_count)orbit_period(orbit));
    }
    json_count(json, "count", count);
    json_end(json);
}
