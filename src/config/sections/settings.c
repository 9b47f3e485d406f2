#include "config/sections/settings.h"

#include <string.h>

#include "base/format.h"

void spell_node(const struct node *node, struct text *text) {
    text_puts(text, node->text);
    for (const struct child *child = node->first; child; child = child->next) {
        if (child != node->first)
            text_puts(text, " ");
        if (child->key)
            text_printf(text, "%s:", child->key->text);
        spell_node(child->value, text);
    }
}

/* `typed`, which may be NULL, serves where `value` is empty. False when memory ran out. */
static bool note(struct experiment *experiment, struct config_memory **pool, const char *key,
                 const char *value, const struct node *typed) {
    struct text text = {0};
    text_puts(&text, value);
    if (text.length == 0 && typed)
        spell_node(typed, &text);
    const char *copy = memory_copy(pool, text_string(&text), text.length);
    text_free(&text);
    experiment->setting[experiment->setting_count++] = (struct setting){key, copy};
    return copy != NULL;
}

bool note_settings(const struct config_reader *reader, const struct field *fields,
                   struct config_memory **pool, struct experiment *experiment) {
    const struct game *game = experiment->population.game;
    struct spelling spelling = {0};
    if (game->spell)
        game->spell(&experiment->population, &spelling);
    bool ok = note(experiment, pool, experiment_keys.name[EXPERIMENT_GAME], game->name, NULL);
    for (size_t i = 0; ok && i < GAME_KEY_LIMIT && game->keys[i]; i++)
        ok = note(experiment, pool, game->keys[i], spelling.value[i], fields[i].value);
    if (ok && experiment->size_count > 0)
        ok = note(experiment, pool, sample_keys.name[SAMPLE_RNG], rng_names[experiment->rng],
                  NULL) &&
             note(experiment, pool, sample_keys.name[SAMPLE_SEED], DIGITS(experiment->seed), NULL);
    return ok || FAIL_NO_MEMORY(reader->error);
}
