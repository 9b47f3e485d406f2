#include "study/define.h"

#include <inttypes.h>

#include "base/escape.h"
#include "base/format.h"
#include "base/hash.h"
#include "base/memory.h"
#include "engine/result_sets.h"
#include "store/catalogue/definitions.h"
#include "store/catalogue/nights.h"

/* The texts by which a database recognises an experiment. They are stored, so they must stay the
 * same for every config that a released version could read. */
struct identity {
    char *stream;
    struct text samples, fingerprint;
};

static void append_schemes(struct text *text, const struct measurement *measurement) {
    for (size_t i = 0; i < measurement->scheme_count; i++) {
        const struct scheme *scheme = measurement->schemes[i];
        text_printf(text, "\n%s: %d %zu", scheme->name, (int)scheme->kind, scheme->wanted);
        for (size_t bin = 0; bin < scheme->count; bin++)
            text_printf(text, ",%s", scheme->bin[bin].label);
    }
}

static void append_measurements(struct text *text, const struct experiment *experiment) {
    for (size_t i = 0; i < experiment->measurement_count; i++) {
        if (i > 0)
            text_printf(text, "\n\n%s", experiment->measurement[i].measure->name);
        append_schemes(text, &experiment->measurement[i]);
    }
}

/* Spells out the goal without max_draws, which has no bearing on an interval. `how_far` goes in the
 * middle: a fingerprint has max_draws and the look there. */
static void append_goal(struct text *text, const struct until *until, const char *how_far) {
    const struct goal goal = until->bin_goal;
    text_printf(text, " until %.17g %.17g%s of ", goal.tolerance, goal.relative, how_far);
    for (size_t i = 0; i < until->bin_count; i++)
        text_puts(text, goal_is_set(until->watched[i].goal) ? "1" : "0");
    if (goal.below > 0)
        text_printf(text, " below %.17g", goal.below);
    for (const struct watched *mean = until->watched + until->bin_count; mean < watched_end(until);
         mean++)
        text_printf(text, " mean %s %.17g %" PRId64, mean->measure->name, mean->goal.tolerance,
                    mean->bound);
}

/* For the caller to free. */
static char *goal_and_bins(const struct experiment *experiment) {
    struct text text = {0};
    append_goal(&text, experiment->until, "");
    append_measurements(&text, experiment);
    return text.data;
}

/* The aim is left out if version 0.2 would have had the same, so that its fingerprints match. */
static void append_until(struct text *text, const struct stopping_history *stopping) {
    const struct until *until = &stopping->until;
    const struct goal aim = until->kept.aim;
    append_goal(text, until,
                FORMATTED(" %s at look %zu", DIGITS(until->max_draws), stopping->progress.looks));
    if (aim.tolerance != until->bin_goal.tolerance || (aim.relative > 0 && !until->kept.is_even))
        text_printf(text, " aimed %.17g %.17g", aim.tolerance, aim.relative);
}

static void append_fingerprint(struct text *text, const char *stream,
                               const struct statistics *statistics,
                               const struct progress *progress) {
    const struct experiment *experiment = progress->wanted.experiment;
    text_printf(text, "%s; %s %s %.17g %.17g;", stream, statistics->interval, statistics->test,
                statistics->confidence, statistics->tolerance);
    for (size_t i = 0; i < extent_size_count(&progress->wanted); i++) {
        uint64_t size = extent_size(&progress->wanted, i);
        text_printf(text, " %s/%s", DIGITS(size), DIGITS(extent_listed(&progress->wanted, size)));
    }
    if (experiment->until)
        append_until(text, progress->stopping);
    append_measurements(text, experiment);
}

char *stream_name(const struct experiment *experiment) {
    return string_printf("%s %s %s %s", experiment->population.game->name,
                         experiment->population.key, rng_names[experiment->rng],
                         DIGITS(experiment->seed));
}

/* Leaves the fingerprint empty. */
static struct identity identify_samples(const struct experiment *experiment) {
    struct identity identity = {0};
    identity.stream = stream_name(experiment);
    text_printf(&identity.samples, "%s of", DIGITS(experiment->replicates));
    for (size_t i = 0; i < experiment->size_count; i++)
        text_printf(&identity.samples, " %s", DIGITS(experiment->sizes[i]));
    return identity;
}

static struct identity identify(const struct study *study, const struct progress *progress) {
    struct identity identity = identify_samples(progress->wanted.experiment);
    append_fingerprint(&identity.fingerprint, identity.stream, &study->config.statistics, progress);
    return identity;
}

static void identity_free(struct identity *identity) {
    free(identity->stream);
    text_free(&identity->samples);
    text_free(&identity->fingerprint);
}

static struct definition definition_of(int64_t config, const struct extent *wanted,
                                       const struct identity *identity) {
    const struct experiment *experiment = wanted->experiment;
    return (struct definition){
        .config = config,
        .name = experiment->name,
        .game = experiment->population.game->name,
        .population = experiment->population.key,
        .stream = identity->stream,
        .fingerprint = identity->fingerprint.data,
        .replicates = wanted->size_count > 0 ? wanted->replicates : 0,
        .settings = experiment->setting,
        .setting_count = experiment->setting_count,
    };
}

static struct addition addition_of(int64_t config, const struct experiment *experiment,
                                   const struct identity *identity) {
    return (struct addition){.config = config,
                             .name = experiment->name,
                             .stream = identity->stream,
                             .samples = identity->samples.data};
}

static bool put_labels(struct store *store, const struct definition *definition,
                       const struct population *population, struct error *error) {
    bool ok = true;
    struct labelled_member member;
    for (uint64_t from = 0; ok && next_labelled_member(population, from, &member);
         from = member.index + 1)
        ok = store_put_label(store, definition, &member, error);
    return ok;
}

static bool put_kept_draws(const struct study *study, const struct progress *progress,
                           const char *stream, struct error *error) {
    const struct experiment *experiment = progress->wanted.experiment;
    const struct experiment_ref key = {study->id, experiment->name, stream};
    char *goal = goal_and_bins(experiment);
    bool ok = store_put_kept_draws(study->store, &key, goal,
                                   stopping_history_kept(progress->stopping), error);
    free(goal);
    return ok;
}

static bool put_experiment(const struct study *study, const struct progress *progress,
                           struct error *error) {
    const struct extent *wanted = &progress->wanted;
    const struct experiment *experiment = wanted->experiment;
    struct identity identity = identify(study, progress);
    struct definition definition = definition_of(study->id, wanted, &identity);
    definition.sets = allocate(extent_result_set_limit(wanted), sizeof *definition.sets);
    for (size_t m = 0; m < experiment->measurement_count; m++)
        for (size_t i = 0; i < extent_size_count(wanted); i++)
            definition.set_count +=
                extent_result_sets(wanted, experiment->measurement[m].measure,
                                   extent_size(wanted, i), definition.sets + definition.set_count);
    struct addition addition = addition_of(study->id, experiment, &identity);
    addition.added = progress_added(progress);
    bool ok = store_put_definition(study->store, &definition, error) &&
              put_labels(study->store, &definition, &experiment->population, error) &&
              (addition.added == 0 || store_put_addition(study->store, &addition, error)) &&
              (!progress->stopping || put_kept_draws(study, progress, identity.stream, error));
    free(definition.sets);
    identity_free(&identity);
    return ok;
}

bool define_experiments(const struct study *study, struct error *error) {
    bool ok = store_begin_definitions(study->store, study->id, error);
    for (const struct progress *each = study->progress; ok && each < progress_end(study); each++)
        ok = put_experiment(study, each, error);
    return ok && store_end_definitions(study->store, study->id, error);
}

bool define_study(struct study *study, int64_t defined_ms, struct error *error) {
    const struct config *config = &study->config;
    return store_put_config(study->store, config->path, config->text, defined_ms, &study->id,
                            error) &&
           define_experiments(study, error);
}

bool define_study_aloud(struct study *study, struct text *out, struct error *error) {
    size_t count = study->config.experiment_count;
    int64_t *holders = allocate(count, sizeof *holders);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        ok = store_find_shown_as(study->store, study->config.experiments[i].name, study->id,
                                 &holders[i], error);
    ok = ok && define_study(study, DEFINED_NOW, error);
    struct text shown = {0};
    for (size_t i = 0; ok && i < count; i++) {
        text_clear(&shown);
        ok = holders[i] == 0 || store_read_shown_as(study->store, holders[i], &shown, error);
        if (shown.length == 0)
            continue;
        text_puts(out, "Another config has an experiment named “");
        escape_terminal(out, study->config.experiments[i].name);
        text_puts(out, "” too. In the database's views, that one is now called “");
        escape_terminal(out, shown.data);
        text_puts(out, "”.\n");
    }
    text_free(&shown);
    free(holders);
    return ok;
}

bool find_definition(const struct study *study, const struct progress *progress,
                     struct definition_state *state, struct error *error) {
    struct identity identity = identify(study, progress);
    const struct definition definition = definition_of(study->id, &progress->wanted, &identity);
    bool ok = store_find_definition(study->store, &definition, state, error);
    identity_free(&identity);
    return ok;
}

uint64_t definition_hash(const struct study *study, const struct progress *progress) {
    struct identity identity = identify(study, progress);
    uint64_t hash = hash_string(HASH_START, identity.fingerprint.data);
    identity_free(&identity);
    return hash;
}

uint64_t goal_hash(const struct study *study, const struct experiment *experiment) {
    const double *confidence = &study->config.statistics.confidence;
    char *goal = goal_and_bins(experiment);
    uint64_t hash =
        hash_string(hash_bytes(HASH_START, (const char *)confidence, sizeof *confidence), goal);
    free(goal);
    return hash;
}

bool read_kept_draws(const struct study *study, const struct experiment *experiment,
                     struct kept_draws *kept, struct error *error) {
    char *stream = stream_name(experiment);
    char *goal = goal_and_bins(experiment);
    const struct experiment_ref key = {study->id, experiment->name, stream};
    bool ok = store_read_kept_draws(study->store, &key, goal, kept, error);
    free(goal);
    free(stream);
    return ok;
}

bool read_addition(const struct study *study, const struct experiment *experiment, uint64_t *added,
                   bool *unfinished, struct error *error) {
    struct identity identity = identify_samples(experiment);
    struct addition addition = addition_of(study->id, experiment, &identity);
    bool ok = store_read_addition(study->store, &addition, error);
    *added = addition.added;
    *unfinished = addition.growing;
    identity_free(&identity);
    return ok;
}

bool forget_additions(struct study *study, struct error *error) {
    bool ok = true;
    for (struct progress *each = study->progress; ok && each < progress_end(study); each++) {
        const struct experiment *experiment = each->wanted.experiment;
        struct identity identity = identify_samples(experiment);
        const struct addition addition = addition_of(study->id, experiment, &identity);
        each->wanted.replicates = experiment->replicates;
        ok = store_drop_addition(study->store, &addition, error);
        identity_free(&identity);
    }
    return ok;
}
