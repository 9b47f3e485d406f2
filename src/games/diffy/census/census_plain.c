/* The census's plain twin. It shifts and rotates each Diffy into the form (0, b, c, d), and for
 * each b and c plays all d together: every later entry is a line in d, until a difference changes
 * sign and the run of d is cut in two. */
#include "games/diffy/census/census.h"

/* The entries at[i] + slope[i] * (d - first), for d from first to last. */
struct value_run {
    int64_t first, last;
    int64_t at[4], slope[4];
    int turns;
};

/* How many Diffys of the range (0, b, c, d) stands for: weight + weight_slope * d. */
struct counter {
    int64_t weight, weight_slope;
    ps_count *counts;
};

static void count_run(const struct value_run *run, int length, const struct counter *counter) {
    int64_t both_ends = 2 * counter->weight + counter->weight_slope * (run->first + run->last);
    counter->counts[length] += (ps_count)both_ends * (uint64_t)(run->last - run->first + 1) / 2;
}

static struct value_run run_from(struct value_run run, int64_t first) {
    for (int i = 0; i < 4; i++)
        run.at[i] += run.slope[i] * (first - run.first);
    run.first = first;
    return run;
}

static void play_run(struct value_run run, const struct counter *counter);

/* Cuts off and plays the end of the run until the line at + slope * (d - first) has one sign all
 * along, where 0 is a sign of its own. Returns that sign. */
static int settle_sign(struct value_run *run, int64_t at, int64_t slope,
                       const struct counter *counter) {
    int sign = (at > 0) - (at < 0);
    int64_t end = at + slope * (run->last - run->first);
    if ((end > 0) - (end < 0) != sign) {
        int64_t kept = sign == 0 ? 1 : (at - sign) / -slope + 1;
        play_run(run_from(*run, run->first + kept), counter);
        run->last = run->first + kept - 1;
    }
    return sign;
}

static void play_run(struct value_run run, const struct counter *counter) {
    for (;; run.turns++) {
        int64_t at[4];
        int64_t slope[4];
        bool all_zero = true;
        for (int i = 0; i < 4; i++) {
            at[i] = run.at[i] - run.at[(i + 1) % 4];
            slope[i] = run.slope[i] - run.slope[(i + 1) % 4];
            int sign = settle_sign(&run, at[i], slope[i], counter);
            at[i] *= sign;
            slope[i] *= sign;
            all_zero &= sign == 0;
        }
        if (all_zero) {
            count_run(&run, run.turns + 1, counter);
            return;
        }
        for (int i = 0; i < 4; i++) {
            run.at[i] = at[i];
            run.slope[i] = slope[i];
        }
    }
}

/* Counts (0, b, c, d) for all d. A rotation of it counts if it puts no other 0 before this one, and
 * so does each shift that stays in the range. */
static void count_all_d(int64_t span, int64_t b, int64_t c, ps_count *counts) {
    int64_t higher = MAX(b, c);
    int64_t shifts = span + 1 - higher;
    int64_t rotations = 2 + (c > 0) + (c > 0 && b > 0);
    struct value_run run = {.at = {0, b, c, 0}, .slope = {0, 0, 0, 1}};
    play_run(run, &(struct counter){shifts, 0, counts});
    run.last = higher;
    if (higher > 0)
        play_run(run_from(run, 1), &(struct counter){rotations * shifts, 0, counts});
    run.last = span;
    if (higher < span)
        play_run(run_from(run, higher + 1),
                 &(struct counter){rotations * (span + 1), -rotations, counts});
}

bool diffy_census_plain(struct diffy_range range, const atomic_bool *stop, ps_count *counts,
                        struct error *error) {
    int64_t span = (int64_t)range.span;
    for (int64_t b = 0; b <= span; b++)
        for (int64_t c = 0; c <= span; c++) {
            if (!may_go_on(stop, error))
                return false;
            count_all_d(span, b, c, counts);
        }
    /* Every constant Diffy was counted as lasting one turn, but (0, 0, 0, 0) lasts none. */
    if (range.min == 0) {
        counts[1]--;
        counts[0]++;
    }
    return true;
}
