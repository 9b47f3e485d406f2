#include "study/monitor/digest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/format.h"
#include "base/ratio.h"
#include "report/words/until.h"
#include "store/catalogue/estimates.h"
#include "study/monitor/advice.h"

/* Of each kind of line. */
enum { LINE_LIMIT = 6 };

struct experiment_snapshot {
    struct experiment_status status;
    struct stored_estimates estimates;
    struct until_progress progress;
};

struct snapshot {
    ps_count pieces; /* stored */
    size_t count;
    struct experiment_snapshot experiment[];
};

static bool read_estimates(struct snapshot *snapshot, struct store *store, struct error *error) {
    if (!store_begin(store, error))
        return false;
    bool ok = true;
    for (size_t i = 0; ok && i < snapshot->count; i++) {
        struct experiment_snapshot *own = &snapshot->experiment[i];
        ok = store_read_estimates(store, own->status.definition, &own->estimates, error);
    }
    return store_end(store, ok, error);
}

struct snapshot *snapshot_take(const struct study *study, struct error *error) {
    size_t count = study->config.experiment_count;
    struct snapshot *snapshot = calloc(1, sizeof *snapshot + count * sizeof *snapshot->experiment);
    struct study_status status = {0};
    bool ok = snapshot ? study_read_status(study, &status, error) : FAIL_NO_MEMORY(error);
    for (size_t i = 0; ok && i < count; i++) {
        const struct until_trail *trail = study->progress[i].trail;
        struct experiment_snapshot *own = &snapshot->experiment[snapshot->count++];
        own->status = status.experiments[i];
        if (trail)
            own->progress = trail->progress;
    }
    if (ok)
        snapshot->pieces = status.whole.done;
    free(status.experiments);
    if (ok && read_estimates(snapshot, study->store, error))
        return snapshot;
    snapshot_free(snapshot);
    return NULL;
}

void snapshot_free(struct snapshot *snapshot) {
    for (size_t i = 0; snapshot && i < snapshot->count; i++)
        free(snapshot->experiment[i].estimates.bins);
    free(snapshot);
}

/* One experiment before and after. */
struct change {
    const struct experiment *experiment;
    const struct progress *progress;
    const struct experiment_snapshot *before, *after;
};

static ps_count draws_of(const struct experiment_snapshot *snapshot) {
    return snapshot->estimates.count > 0 ? snapshot->estimates.bins[0].draws : 0;
}

static bool has_moved(const struct change *change) {
    return draws_of(change->after) > 0 && draws_of(change->after) != draws_of(change->before);
}

static double share_of(const struct stored_estimate *estimate) {
    return ratio_of(estimate->count, estimate->draws);
}

/* A flag is repeated for as long as the samples under it grow. */
static void tell_flag(struct text *line, const struct change *change) {
    const struct experiment_status *before = &change->before->status;
    const struct experiment_status *after = &change->after->status;
    if (is_flagged(after) && (has_moved(change) || !is_flagged(before)))
        advice_on_flag(line, change->experiment, after);
    else if (is_flagged(before) && !is_flagged(after) && has_moved(change))
        text_puts(line, "no longer flagged");
}

static void tell_verdict(struct text *line, const struct change *change) {
    const struct experiment *experiment = change->experiment;
    const struct experiment_snapshot *before = change->before;
    const struct experiment_snapshot *after = change->after;
    const struct sufficiency *samples = &after->status.samples;
    if (experiment->until) {
        if (after->progress.looks != before->progress.looks || has_moved(change))
            prose_until_state(line, change->progress);
    } else if (samples->large_enough == 1 && before->status.samples.large_enough != 1) {
        text_puts(line, "the samples are now large enough");
    } else if (samples->large_enough == 0 && has_moved(change) && !is_flagged(&after->status)) {
        text_puts(line, "the samples are not large enough: ");
        advice_on_size(line, &change->progress->wanted, samples);
    }
}

static void tell_census(struct text *line, const struct change *change) {
    const struct population *population = &change->experiment->population;
    if (change->after->estimates.counted && !change->before->estimates.counted)
        text_printf(line, "the census of %s %s%s is finished", AMOUNT(population->members),
                    population->noun, PLURAL(population->members));
}

/* NULL if there was no such bin. */
static const struct stored_estimate *find_bin(const struct stored_estimates *estimates,
                                              const struct stored_estimate *like) {
    for (const struct stored_estimate *bin = estimates->bins;
         bin < estimates->bins + estimates->count; bin++)
        if (strcmp(bin->bin, like->bin) == 0 && strcmp(bin->scheme, like->scheme) == 0)
            return bin;
    return NULL;
}

static bool is_in_goal(const struct until *until, const struct stored_estimate *estimate) {
    for (const struct watched_bin *own = until->bin; own < until->bin + until->bin_count; own++)
        if (own->in_goal && strcmp(own->bin.label, estimate->bin) == 0 &&
            strncmp(own->scheme_name, estimate->scheme, sizeof estimate->scheme - 1) == 0)
            return true;
    return false;
}

/* The bin that moved most; at first, that is the largest. With `until`, it is one of the goal's. */
static void tell_move(struct text *line, const struct change *change) {
    if (!has_moved(change))
        return;
    const struct until *until = change->experiment->until;
    const struct stored_estimates *now = &change->after->estimates;
    const struct stored_estimate *bin = now->bins;
    const struct stored_estimate *was = NULL;
    double furthest = -INFINITY;
    for (size_t i = 0; i < now->count; i++) {
        const struct stored_estimate *old = find_bin(&change->before->estimates, &now->bins[i]);
        double move =
            old ? fabs(share_of(&now->bins[i]) - share_of(old)) : share_of(&now->bins[i]) - 2;
        if (move > furthest && (!until || is_in_goal(until, &now->bins[i]))) {
            furthest = move;
            bin = &now->bins[i];
            was = old;
        }
    }
    const struct ps_interval interval = {bin->ci_low, bin->ci_high};
    double step = STEP_OF(interval);
    text_printf(line, "%s draws", GROUPED(bin->draws));
    if (was)
        text_printf(line, ", up from %s; bin %s of '%s' %s from %s to", GROUPED(was->draws),
                    bin->bin, bin->scheme, until ? "went" : "moved most,",
                    SHARE_TO(share_of(was), step));
    else
        text_printf(line, "; bin %s of '%s' is %sat", bin->bin, bin->scheme,
                    until ? "" : "the largest, ");
    text_printf(line, " %s (interval %s to %s)", SHARE_TO(share_of(bin), step),
                SHARE_TO(interval.low, step), SHARE_TO(interval.high, step));
}

typedef void teller(struct text *line, const struct change *change);

static void tell_all(struct text *out, const struct study *study, const struct snapshot *before,
                     const struct snapshot *after, teller *tell) {
    struct text line = {0};
    size_t lines = 0;
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct experiment *experiment = &study->config.experiments[i];
        tell(&line, &(struct change){experiment, &study->progress[i], &before->experiment[i],
                                     &after->experiment[i]});
        if (line.length > 0 && lines++ < LINE_LIMIT) {
            escape_terminal(out, experiment->name);
            text_puts(out, ": ");
            escape_terminal(out, line.data);
            text_puts(out, "\n");
        }
        text_clear(&line);
    }
    if (lines > LINE_LIMIT)
        text_printf(out, "  and %s more such line%s\n", GROUPED(lines - LINE_LIMIT),
                    PLURAL(lines - LINE_LIMIT));
    text_free(&line);
}

bool digest_write(struct text *out, const struct study *study, const struct snapshot *before,
                  struct error *error) {
    static teller *const gravest_first[] = {tell_flag, tell_verdict, tell_census, tell_move};
    struct snapshot *after = snapshot_take(study, error);
    if (!after)
        return false;
    for (size_t i = 0; i < COUNT_OF(gravest_first); i++)
        tell_all(out, study, before, after, gravest_first[i]);
    ps_count stored = after->pieces - MIN(before->pieces, after->pieces);
    if (out->length == 0 && stored > 0)
        text_printf(out, "Stored %s more piece%s; no figure has changed yet.\n", GROUPED(stored),
                    PLURAL(stored));
    snapshot_free(after);
    return true;
}
