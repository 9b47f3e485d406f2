#include "model/until.h"

/* The means' part of the risk, where no bin is waited for and where some are. */
static const double MEANS_ALONE = 0.9;
static const double MEANS_BESIDE_BINS = 0.5;

void until_plan(struct until *until, struct kept_draws kept) {
    size_t means = until->count - until->bin_count;
    size_t bins = MAX(until->bin_count, 1);
    size_t waited_for = 0;
    for (size_t i = 0; i < until->bin_count; i++)
        waited_for += goal_is_set(until->watched[i].goal);
    double for_means = means == 0 ? 0 : waited_for == 0 ? MEANS_ALONE : MEANS_BESIDE_BINS;
    double bins_risk = until->risk * (1 - for_means);

    kept.aim.below = until->bin_goal.below;
    until->kept = kept;
    looks_plan(&until->looks, until->max_draws, kept.odd_look);
    until->mean_risk = until->risk * for_means / (double)MAX(means, 1);
    until->bin_risks = kept.is_even
                           ? look_risks_even(bins_risk, bins)
                           : look_risks_plan(&until->looks, kept.aim, bins_risk, bins, waited_for);
}

const struct watched *until_find(const struct until *until, size_t measurement,
                                 const struct bin *bin) {
    for (const struct watched *each = until->watched; each < watched_end(until); each++)
        if (each->measurement == measurement && watched_is_mean(each) == !bin &&
            (!bin || (each->bin.low == bin->low && each->bin.high == bin->high)))
            return each;
    return NULL;
}
