#include "study/define.h"

#include <stdlib.h>

#include "engine/sources.h"
#include "store/catalogue/additions.h"
#include "store/catalogue/labels.h"
#include "study/batches.h"

/* The texts by which a database knows an experiment again. They are stored, so what they say of a
 * config that a release could read never changes. */
struct identity {
    struct text stream, samples, fingerprint;
};

static void append_schemes(struct text *text, const struct measurement *measurement) {
    for (size_t i = 0; i < measurement->scheme_count; i++) {
        const struct scheme *scheme = measurement->schemes[i];
        text_printf(text, "\n%s: %d %zu", scheme->name, (int)scheme->kind, scheme->wanted);
        for (size_t bin = 0; bin < scheme->count; bin++)
            text_printf(text, ",%s", scheme->bin[bin].label);
    }
}

static void append_until(struct text *text, const struct until *until) {
    const struct precision_goal *goal = &until->looks.goal;
    text_printf(text, " until %.17g %.17g %s at look %zu of ", goal->tolerance, goal->relative,
                DIGITS(goal->max_draws), until->progress.looks);
    for (size_t i = 0; i < until->bin_count; i++)
        text_puts(text, until->bin[i].in_goal ? "1" : "0");
}

static void append_fingerprint(struct text *text, const char *stream,
                               const struct statistics *statistics,
                               const struct experiment *experiment) {
    text_printf(text, "%s; %s %s %.17g %.17g;", stream, statistics->interval, statistics->test,
                statistics->confidence, statistics->tolerance);
    for (size_t i = 0; i < experiment_size_count(experiment); i++) {
        uint64_t size = experiment_size(experiment, i);
        text_printf(text, " %s/%s", DIGITS(size), DIGITS(experiment_listed(experiment, size)));
    }
    if (experiment->until)
        append_until(text, experiment->until);
    for (size_t i = 0; i < experiment->measurement_count; i++) {
        if (i > 0)
            text_printf(text, "\n\n%s", experiment->measurement[i].measure->name);
        append_schemes(text, &experiment->measurement[i]);
    }
}

static void identify(struct identity *identity, const struct config *config,
                     const struct experiment *experiment) {
    *identity = (struct identity){0};
    text_printf(&identity->stream, "%s %s %s %s", experiment->population.game->name,
                experiment->population.key, rng_names[experiment->rng], DIGITS(experiment->seed));
    text_printf(&identity->samples, "%s of", DIGITS(experiment->replicates));
    for (size_t i = 0; i < experiment->size_count; i++)
        text_printf(&identity->samples, " %s", DIGITS(experiment->sizes[i]));
    append_fingerprint(&identity->fingerprint, text_string(&identity->stream), &config->statistics,
                       experiment);
}

static void identity_free(struct identity *identity) {
    text_free(&identity->stream);
    text_free(&identity->samples);
    text_free(&identity->fingerprint);
}

static struct definition definition_of(int64_t config, const struct experiment *experiment,
                                       const struct identity *identity) {
    return (struct definition){
        .config = config,
        .name = experiment->name,
        .game = experiment->population.game->name,
        .population = experiment->population.key,
        .stream = identity->stream.data,
        .fingerprint = identity->fingerprint.data,
        .replicates = experiment->size_count > 0 ? experiment_replicates(experiment) : 0,
        .settings = experiment->setting,
        .setting_count = experiment->setting_count,
    };
}

static struct addition addition_of(int64_t config, const struct experiment *experiment,
                                   const struct identity *identity) {
    return (struct addition){.config = config,
                             .name = experiment->name,
                             .stream = identity->stream.data,
                             .samples = identity->samples.data,
                             .added = experiment->added};
}

static bool put_labels(struct store *store, const struct definition *definition,
                       const struct population *population, struct error *error) {
    bool ok = !population->list || store_clear_labels(store, definition, error);
    struct labelled_member member;
    for (uint64_t from = 0; ok && next_labelled_member(population, from, &member);
         from = member.index + 1)
        ok = store_put_label(store, definition, &member, error);
    return ok;
}

static bool put_experiment(struct store *store, int64_t id, const struct experiment *experiment,
                           const struct identity *identity, struct error *error) {
    struct definition definition = definition_of(id, experiment, identity);
    definition.sources = calloc(experiment_source_limit(experiment), sizeof *definition.sources);
    if (!definition.sources)
        return FAIL_NO_MEMORY(error);
    for (size_t m = 0; m < experiment->measurement_count; m++)
        for (size_t i = 0; i < experiment_size_count(experiment); i++)
            definition.source_count += experiment_sources(
                experiment, experiment->measurement[m].measure, experiment_size(experiment, i),
                definition.sources + definition.source_count);
    const struct addition addition = addition_of(id, experiment, identity);
    bool ok = store_put_definition(store, &definition, error) &&
              put_labels(store, &definition, &experiment->population, error) &&
              (addition.added == 0 || store_put_addition(store, &addition, error));
    free(definition.sources);
    return ok;
}

bool define_experiments(struct store *store, const struct config *config, int64_t id,
                        struct error *error) {
    bool ok = store_begin_definitions(store, id, error);
    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        struct identity identity;
        identify(&identity, config, &config->experiments[i]);
        ok = put_experiment(store, id, &config->experiments[i], &identity, error);
        identity_free(&identity);
    }
    return ok && store_end_definitions(store, id, error);
}

bool define_config(struct store *store, const struct config *config, int64_t defined_ms,
                   int64_t *id, struct error *error) {
    return store_put_config(store, config->path, config->text, defined_ms, id, error) &&
           define_experiments(store, config, *id, error);
}

bool find_definition(struct store *store, int64_t id, const struct config *config,
                     const struct experiment *experiment, struct definition_state *state,
                     struct error *error) {
    struct identity identity;
    identify(&identity, config, experiment);
    const struct definition definition = definition_of(id, experiment, &identity);
    bool ok = store_find_definition(store, &definition, state, error);
    identity_free(&identity);
    return ok;
}

bool recall_additions(struct store *store, struct config *config, bool *growing,
                      struct error *error) {
    int64_t id;
    bool ok = store_find_config(store, config->path, &id, error);
    bool unfinished = false;
    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        struct experiment *experiment = &config->experiments[i];
        if (experiment->size_count == 0 || experiment->until)
            continue;
        struct identity identity;
        identify(&identity, config, experiment);
        struct addition addition = addition_of(id, experiment, &identity);
        ok = store_read_addition(store, &addition, error);
        identity_free(&identity);
        experiment->added =
            MAX(experiment->added, MIN(addition.added, REPLICATE_LIMIT - experiment->replicates));
        unfinished |= addition.growing;
    }
    if (growing)
        *growing = unfinished;
    return ok && plan_batches(store, config, error);
}

bool forget_additions(struct store *store, int64_t id, struct config *config, struct error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < config->experiment_count; i++) {
        struct experiment *experiment = &config->experiments[i];
        struct identity identity;
        experiment->added = 0;
        identify(&identity, config, experiment);
        const struct addition addition = addition_of(id, experiment, &identity);
        ok = store_drop_addition(store, &addition, error);
        identity_free(&identity);
    }
    return ok;
}
