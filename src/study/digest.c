#include "study/digest.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/escape.h"
#include "base/format.h"
#include "base/ratio.h"
#include "report/words/milestones.h"
#include "report/words/until.h"
#include "report/words/verdict.h"
#include "store/catalogue/estimates.h"
#include "study/define.h"
#include "study/progress.h"
#include "study/status.h"

/* Of each kind of line. */
enum { LINE_LIMIT = 6 };

struct standing {
    struct verdict verdict;
    uint64_t until_draws;
    size_t goal_edits; /* that reports have shown */
    bool lacks_census;
    struct stored_estimates estimates;
};

struct digest {
    ps_count pieces; /* stored */
    size_t count;
    struct standing experiment[];
};

static bool read_standing(const struct study *study, struct progress *progress,
                          struct standing *standing, struct error *error) {
    struct definition_state definition;
    standing->verdict = progress->verdict;
    standing->until_draws = progress->stopping ? until_draws(progress->stopping) : 0;
    if (progress->stopping && !progress_read_milestones(study, progress, error))
        return false;
    standing->goal_edits = count_goal_edits(progress);
    /* The stored pieces are asked, because an edit of the config empties the derived views. */
    struct progress census = census_alone(progress->wanted.experiment);
    if (!progress_count(study->store, &census, error))
        return false;
    standing->lacks_census = census.pieces.missing > 0;
    return find_definition(study, progress, &definition, error) &&
           store_read_estimates(study->store, definition.id, &standing->estimates, error);
}

struct digest *digest_begin(struct study *study, struct error *error) {
    struct study_status status;
    if (!study_read_status(study, &status, error) || !store_begin(study->store, error))
        return NULL;
    size_t count = study->config.experiment_count;
    struct digest *digest = allocate(1, sizeof *digest + count * sizeof *digest->experiment);
    digest->pieces = status.pieces.done;
    digest->count = count;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = read_standing(study, &study->progress[i], &digest->experiment[i], error);
    if (store_end(study->store, ok, error))
        return digest;
    digest_free(digest);
    return NULL;
}

void digest_free(struct digest *digest) {
    for (size_t i = 0; digest && i < digest->count; i++)
        free(digest->experiment[i].estimates.bins);
    free(digest);
}

/* One experiment before and after. */
struct change {
    const struct experiment *experiment;
    const struct progress *progress;
    const struct statistics *statistics;
    const struct standing *before, *after;
};

static ps_count draws_of(const struct standing *standing) {
    return standing->estimates.count > 0 ? standing->estimates.bins[0].draws : 0;
}

static bool has_moved(const struct change *change) {
    return draws_of(change->after) > 0 && draws_of(change->after) != draws_of(change->before);
}

static double share_of(const struct stored_estimate *estimate) {
    return ratio_of(estimate->count, estimate->draws);
}

static void tell_verdict(struct text *line, const struct change *change) {
    word_verdict(line, change->progress, change->statistics, change->after->verdict);
}

/* A flag is repeated for as long as the samples under it grow. */
static void tell_flag(struct text *line, const struct change *change) {
    bool was_flagged = verdict_blames_generator(change->before->verdict);
    bool is_flagged = verdict_blames_generator(change->after->verdict);
    if (is_flagged && (has_moved(change) || !was_flagged))
        tell_verdict(line, change);
    else if (was_flagged && !is_flagged && has_moved(change))
        text_puts(line, "Its generator is no longer flagged.");
}

/* That samples are large enough is news once, and that they are not, whenever they have grown. */
static void tell_size(struct text *line, const struct change *change) {
    const struct standing *before = change->before;
    const struct standing *after = change->after;
    bool news = has_moved(change) && (after->verdict.kind == VERDICT_TOO_SMALL ||
                                      after->verdict.kind == VERDICT_UNKNOWNS);
    if (change->experiment->until)
        news = has_moved(change) || after->until_draws != before->until_draws;
    else if (after->verdict.kind == VERDICT_ENOUGH)
        news = before->verdict.kind != VERDICT_ENOUGH;
    if (news)
        tell_verdict(line, change);
}

static void tell_edit(struct text *line, const struct change *change) {
    if (change->after->goal_edits <= change->before->goal_edits)
        return;
    text_puts(line, "The goal was edited. ");
    prose_cost_of_edit(line, change->statistics->confidence);
}

static void tell_census(struct text *line, const struct change *change) {
    const struct progress census = census_alone(change->experiment);
    if (change->before->lacks_census && !change->after->lacks_census)
        word_verdict(line, &census, change->statistics, (struct verdict){.kind = VERDICT_COUNTED});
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
    for (const struct watched *own = until->watched; own < until->watched + until->bin_count; own++)
        if (goal_is_set(own->goal) && strcmp(own->bin.label, estimate->bin) == 0 &&
            strncmp(own->scheme_name, estimate->scheme, sizeof estimate->scheme - 1) == 0)
            return true;
    return false;
}

static bool has_one_scheme(const struct stored_estimates *estimates) {
    for (size_t i = 1; i < estimates->count; i++)
        if (strcmp(estimates->bins[i].scheme, estimates->bins[0].scheme) != 0)
            return false;
    return true;
}

/* The bin that moved most; at first, that is the largest. With `until`, it is one of the goal's. */
static void tell_bin(struct text *line, const struct change *change) {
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
    const char *share = FORMATTED("The share of the bin “%s”%s", bin->bin,
                                  has_one_scheme(now) ? "" : FORMATTED(" in “%s”", bin->scheme));
    if (bin->count == 0) {
        text_printf(line, " %s is at most %s, as none was seen.", share,
                    SHARE_TO(interval.high, step));
        return;
    }
    if (was)
        text_printf(line, " %s %s from %s to", share, until ? "went" : "moved most,",
                    was->count == 0 ? "none seen" : SHARE_TO(share_of(was), step));
    else
        text_printf(line, " %s is%s", share, until ? "" : " the largest, at");
    text_printf(line, " %s (in the range %s to %s).", SHARE_TO(share_of(bin), step),
                SHARE_TO(interval.low, step), SHARE_TO(interval.high, step));
}

static void tell_move(struct text *line, const struct change *change) {
    if (!has_moved(change))
        return;
    const struct stopping_history *stopping = change->progress->stopping;
    bool has_ended = stopping && !progress_is_drawing(change->progress);
    text_printf(line, "%s draws %s", GROUPED(draws_of(change->after)),
                has_ended ? "in all" : "so far");
    if (draws_of(change->before) > 0)
        text_printf(line, ", up from %s", GROUPED(draws_of(change->before)));
    text_puts(line, ".");
    if (!stopping || goal_is_set(stopping->until.bin_goal))
        tell_bin(line, change);
    if (!stopping || stopping->progress.looks == 0)
        return;
    const struct until *until = &stopping->until;
    for (size_t i = until->bin_count; i < until->count; i++) {
        text_puts(line, " ");
        prose_until_quantity(line, stopping, &until->watched[i]);
    }
}

/* The end of a study is news only if it has a goal, and is not given more replicates each night. */
static void tell_study(struct text *out, const struct study *study) {
    const struct study_verdict verdict =
        judge_study(study->progress, study->config.experiment_count, &study->last_run);
    bool has_an_end = verdict.with_until > 0;
    for (const struct progress *each = study->progress; each < progress_end(study); each++)
        has_an_end &= progress_added(each) == 0;
    if (verdict.going_on == 0 && !has_an_end)
        return;
    word_study(out, &verdict);
    if (verdict.going_on > 0) {
        text_puts(out, " ");
        word_study_time_left(out, &verdict);
    }
    text_puts(out, "\n");
}

typedef void teller(struct text *line, const struct change *change);

static void tell_all(struct text *out, const struct study *study, const struct digest *before,
                     const struct digest *after, teller *tell) {
    struct text line = {0};
    size_t lines = 0;
    for (size_t i = 0; i < study->config.experiment_count; i++) {
        const struct experiment *experiment = &study->config.experiments[i];
        tell(&line, &(struct change){experiment, &study->progress[i], &study->config.statistics,
                                     &before->experiment[i], &after->experiment[i]});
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

bool digest_write(struct text *out, struct study *study, const struct digest *before,
                  struct error *error) {
    static teller *const gravest_first[] = {tell_flag, tell_edit, tell_size, tell_census,
                                            tell_move};
    struct digest *after = digest_begin(study, error);
    if (!after)
        return false;
    struct text news = {0};
    for (size_t i = 0; i < COUNT_OF(gravest_first); i++)
        tell_all(&news, study, before, after, gravest_first[i]);
    if (news.length == 0 && after->pieces > before->pieces)
        text_puts(&news, "More results were stored, but no figure has changed yet.\n");
    if (news.length > 0)
        tell_study(out, study);
    text_puts(out, text_string(&news));
    text_free(&news);
    digest_free(after);
    return true;
}
