#include "config/keys.h"

#include <string.h>

#include "base/names.h"
#include "base/text.h"
#include "model/game.h"

const struct keys top_keys = {
    .place = "at the top level",
    .name = {[TOP_DATABASE] = "database",
             [TOP_REPORTS] = "reports",
             [TOP_BIN_SCHEMES] = "bin_schemes",
             [TOP_EXPERIMENTS] = "experiments",
             [TOP_STATISTICS] = "statistics",
             [TOP_SAMPLE_CSV] = "sample_csv"},
    .has_spares = true,
};

const struct keys experiment_keys = {
    .place = "directly under an experiment's name",
    .name = {[EXPERIMENT_GAME] = "game",
             [EXPERIMENT_EXACT] = "exact",
             [EXPERIMENT_LIST_LIMIT] = "list_limit",
             [EXPERIMENT_BINS] = "bins",
             [EXPERIMENT_MEASURES] = "measures",
             [EXPERIMENT_PERCENTILES] = "percentiles",
             [EXPERIMENT_SAMPLE] = "sample",
             [EXPERIMENT_MATRIX] = "matrix",
             [EXPERIMENT_EXCLUDE] = "exclude"},
};

const struct keys sample_keys = {
    .place = "under 'sample'",
    .name = {[SAMPLE_SIZES] = "sizes",
             [SAMPLE_REPLICATES] = "replicates",
             [SAMPLE_SEED] = "seed",
             [SAMPLE_RNG] = "rng",
             [SAMPLE_UNTIL] = "until"},
};

const struct keys until_keys = {
    .place = "under 'until'",
    .name = {[UNTIL_TOLERANCE] = "tolerance",
             [UNTIL_RELATIVE] = "relative",
             [UNTIL_BELOW] = "below",
             [UNTIL_BINS] = "bins",
             [UNTIL_MEAN] = "mean",
             [UNTIL_DRAW_LIMIT] = "max_draws"},
};

const struct keys statistics_keys = {
    .place = "under 'statistics'",
    .name = {[STATISTICS_CONFIDENCE] = "confidence",
             [STATISTICS_INTERVAL] = "interval",
             [STATISTICS_TOLERANCE] = "tolerance",
             [STATISTICS_TEST] = "test"},
};

static size_t count_keys(const struct keys *keys) {
    size_t count = 0;
    while (count < KEY_LIMIT && keys->name[count])
        count++;
    return count;
}

void keys_add_game(struct keys *keys, const struct game *game) {
    size_t count = count_keys(keys);
    for (size_t i = 0; i < GAME_KEY_LIMIT && count < KEY_LIMIT; i++)
        keys->name[count++] = game->keys[i];
}

static bool holds(const char *const *names, size_t limit, const char *typed) {
    for (size_t i = 0; i < limit && names[i]; i++)
        if (names_equal(typed, names[i]))
            return true;
    return false;
}

/* Writes a hint on where a misplaced key belongs, or "" if it is no key of any section. */
static void find_home(const char *typed, char *home, size_t size) {
    static const struct keys *const sections[] = {&until_keys, &top_keys, &experiment_keys,
                                                  &sample_keys, &statistics_keys};
    home[0] = '\0';
    for (size_t i = 0; i < COUNT_OF(sections); i++)
        if (holds(sections[i]->name, KEY_LIMIT, typed))
            string_format(home, size, " ('%s' belongs %s)", typed, sections[i]->place);
    struct text games = {0};
    for (const struct game *const *game = game_registry; *game; game++)
        if (holds((*game)->keys, GAME_KEY_LIMIT, typed))
            text_printf(&games, "%s%s", games.length > 0 ? " or " : "", (*game)->name);
    if (games.length > 0)
        string_format(home, size, " ('%s' belongs in a %s experiment)", typed, games.data);
    text_free(&games);
    if (strchr(typed, ':'))
        string_format(home, size, " (a key needs a space after its colon)");
}

static bool is_spare(const struct keys *keys, const struct child *child) {
    return keys->has_spares && !holds(keys->name, KEY_LIMIT, child->key->text) &&
           (child->value->aliased || starts_with(child->key->text, SPARE_PREFIX));
}

static bool read_child(const struct config_reader *reader, const struct keys *keys,
                       const struct child *child, struct field *fields) {
    const struct node *key = child->key;
    size_t index;
    if (!names_choose("key", key->text, keys->name, count_keys(keys), &index, reader->error)) {
        char home[160];
        find_home(key->text, home, sizeof home);
        if (keys->has_spares && home[0] == '\0' && child->value->kind == NODE_SECTION &&
            !names_nearest(key->text, keys->name, count_keys(keys)))
            string_format(home, sizeof home,
                          " (if it is an experiment, indent it under 'experiments:'; if it holds "
                          "shared keys, start it with 'x-')");
        return REFUSE(reader, key->line, "%s%s", reader->error->text, home);
    }
    struct field *field = &fields[index];
    if (field->value)
        return child->inherited ||
               REFUSE(reader, key->line, "'%s' is given twice, on lines %d and %d", field->key,
                      field->line, key->line);
    field->line = key->line;
    field->value = child->value;
    return true;
}

bool node_says_null(const struct node *node) {
    return node && !node->quoted &&
           (strcmp(node->text, "~") == 0 || names_equal(node->text, "null"));
}

bool read_fields(const struct config_reader *reader, const struct field *section,
                 const struct keys *keys, struct field fields[KEY_LIMIT]) {
    const struct node *node = section->value;
    for (size_t i = 0; i < KEY_LIMIT; i++)
        fields[i] = (struct field){.key = keys->name[i], .line = section->line};
    if (!node || node_is_blank(node))
        return true;
    if (node->kind != NODE_SECTION)
        return REFUSE(reader, section->line,
                      "%s must hold keys, such as '%s: ...' with a space after the colon, not %s",
                      section->key, keys->name[0],
                      node->kind == NODE_LIST ? "a list" : "one value");
    for (const struct child *child = node->first; child; child = child->next)
        if (!is_spare(keys, child) && !read_child(reader, keys, child, fields))
            return false;
    for (size_t i = 0; i < KEY_LIMIT; i++)
        if (node_says_null(fields[i].value))
            fields[i].value = NULL;
    return true;
}
