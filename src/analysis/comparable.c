#include "analysis/comparable.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "model/generator.h"

enum { VALUE_BYTES = 32 };

struct group_search {
    const struct experiment *experiments;
    size_t count;
    comparable_visitor *visit;
    void *context;
    struct marks {
        bool grouped[SETTING_LIMIT]; /* it has had its turn with this setting */
        bool chosen, sorted;         /* within the group in hand */
    } * marks;
    const struct experiment **pool, **alike, **members; /* room for `count` each */
};

static bool is_key(const char *key, const char *wanted) {
    return wanted && strcmp(key, wanted) == 0;
}

/* These two come last, and an experiment without samples lacks them. */
static bool is_of_samples(const struct experiment *experiment, size_t setting) {
    return setting >= experiment->setting_count ||
           is_key(experiment->setting[setting].key, "rng") ||
           is_key(experiment->setting[setting].key, "seed");
}

static bool is_minor(const struct experiment *experiment, size_t setting) {
    return is_of_samples(experiment, setting) ||
           key_sets_cap(experiment->population.game, experiment->setting[setting].key);
}

static const char *value_of(const struct experiment *experiment, size_t setting) {
    return setting < experiment->setting_count ? experiment->setting[setting].value : "";
}

/* Whether all other settings are equal, but for the minor ones unless `strictly`. A minor setting
 * overlooks only those after it, or each pair would be compared twice. */
static bool are_alike(const struct comparable *group, const struct experiment *a,
                      const struct experiment *b, bool strictly) {
    const struct game *game = a->population.game;
    if (game != b->population.game || group->setting >= b->setting_count)
        return false;
    for (size_t i = 1; i < MAX(a->setting_count, b->setting_count); i++) {
        if (i == group->setting || strcmp(value_of(a, i), value_of(b, i)) == 0)
            continue;
        bool overlooked = is_minor(a, i) && (i > group->setting || !is_minor(a, group->setting));
        if (is_minor(a, i) ? strictly || !overlooked
                           : !(group->of_scale && is_key(a->setting[i].key, game->shift_key)))
            return false;
    }
    return true;
}

const char *comparable_text(const struct comparable *group, const struct experiment *experiment) {
    const struct setting *setting = &experiment->setting[group->setting];
    return *setting->value ? setting->value : setting->implied;
}

double comparable_place(const struct comparable *group, const struct experiment *experiment) {
    uint64_t amount;
    if (group->of_scale && experiment->population.scale > 0)
        return experiment->population.scale;
    return !group->of_samples && parse_whole(comparable_text(group, experiment), 0, UINT64_MAX,
                                             &amount, &(struct error){0})
               ? (double)amount
               : NAN;
}

char *comparable_value(const struct comparable *group, const struct experiment *experiment,
                       char text[NUMBER_TEXT]) {
    const char *value = comparable_text(group, experiment);
    if (group->shifted)
        return string_format(text, NUMBER_TEXT, "%s-%s",
                             experiment_setting(experiment, experiment->population.game->shift_key),
                             value);
    uint64_t amount;
    if (group->ordered && parse_whole(value, 0, UINT64_MAX, &amount, &(struct error){0}))
        return ps_count_format_grouped(amount, text);
    int length = (int)strnlen(value, VALUE_BYTES);
    while (length > 0 && (value[length] & 0xc0) == 0x80)
        length--;
    return string_format(text, NUMBER_TEXT, "%.*s%s", length, value,
                         !*value         ? "unset"
                         : value[length] ? "…"
                                         : "");
}

static bool have_one_value(const struct comparable *group, const struct experiment *a,
                           const struct experiment *b) {
    const char *shift = group->of_scale ? a->population.game->shift_key : NULL;
    return strcmp(comparable_text(group, a), comparable_text(group, b)) == 0 &&
           (!shift || strcmp(experiment_setting(a, shift), experiment_setting(b, shift)) == 0);
}

static bool knows_more(const struct comparable *group, const struct experiment *a,
                       const struct experiment *b) {
    if (!group->of_samples && (a->exact || b->exact))
        return !b->exact;
    const struct extent ours = extent_as_written(a);
    const struct extent theirs = extent_as_written(b);
    return extent_draws(&ours) > extent_draws(&theirs);
}

/* Fills the group from `pool`, with the one that knows most for each value. */
static void choose_members(struct comparable *group, const struct experiment *const *pool,
                           size_t count) {
    const struct experiment **member = group->member;
    group->count = 0;
    for (size_t i = 0; i < count; i++) {
        size_t k = 0;
        while (k < group->count && !have_one_value(group, member[k], pool[i]))
            k++;
        if (k == group->count)
            member[group->count++] = pool[i];
        else if (knows_more(group, pool[i], member[k]))
            member[k] = pool[i];
    }
}

static void arrange_members(struct comparable *group) {
    const struct experiment **member = group->member;
    const char *shift = member[0]->population.game->shift_key;
    group->ordered = true;
    group->shifted = false;
    for (size_t i = 0; i < group->count; i++) {
        group->ordered &= !isnan(comparable_place(group, member[i]));
        group->shifted |=
            group->of_scale && shift &&
            strcmp(experiment_setting(member[0], shift), experiment_setting(member[i], shift)) != 0;
    }
    group->key = group->shifted ? "range" : member[0]->setting[group->setting].key;
    for (size_t i = 1; group->ordered && i < group->count; i++) {
        const struct experiment *moved = member[i];
        double place = comparable_place(group, moved);
        size_t k = i;
        for (; k > 0 && comparable_place(group, member[k - 1]) > place; k--)
            member[k] = member[k - 1];
        member[k] = moved;
    }
}

static struct marks *marks_of(const struct group_search *search,
                              const struct experiment *experiment) {
    return &search->marks[experiment - search->experiments];
}

/* Leaves out a group whose members have all been side by side already. */
static bool offer(const struct group_search *search, struct comparable *group,
                  const struct experiment *const *pool, size_t count, struct error *error) {
    choose_members(group, pool, count);
    bool news = false;
    for (size_t i = 0; i < group->count; i++) {
        struct marks *marks = marks_of(search, group->member[i]);
        news |= !marks->chosen;
        marks->chosen = true;
    }
    if (group->count < 2 || !news)
        return true;
    arrange_members(group);
    return search->visit(search->context, group, error);
}

/* Where values repeat, as in a matrix of sizes and seeds, each seed makes a group of its own. */
static bool offer_the_rest(const struct group_search *search, struct comparable *group,
                           size_t pooled, struct error *error) {
    group->secondary = true;
    for (size_t i = 0; i < pooled; i++) {
        const struct experiment *first = search->pool[i];
        if (marks_of(search, first)->sorted)
            continue;
        size_t count = 0;
        for (size_t k = i; k < pooled; k++)
            if (are_alike(group, first, search->pool[k], true)) {
                search->alike[count++] = search->pool[k];
                marks_of(search, search->pool[k])->sorted = true;
            }
        if (!offer(search, group, search->alike, count, error))
            return false;
    }
    return true;
}

static bool visit_groups(const struct group_search *search, const struct experiment *first,
                         size_t setting, struct error *error) {
    const struct game *game = first->population.game;
    const char *key = first->setting[setting].key;
    /* Results are shared whatever the cap, so two caps have nothing to compare. */
    if (marks_of(search, first)->grouped[setting] || is_key(key, game->shift_key) ||
        key_sets_cap(game, key))
        return true;
    struct comparable group = {.member = search->members,
                               .setting = setting,
                               .of_scale = is_key(key, game->scale_key),
                               .of_samples = is_of_samples(first, setting)};
    size_t pooled = 0;
    for (const struct experiment *other = first; other < search->experiments + search->count;
         other++) {
        struct marks *marks = marks_of(search, other);
        if (!marks->grouped[setting] && are_alike(&group, first, other, false)) {
            search->pool[pooled++] = other;
            marks->grouped[setting] = true;
            marks->chosen = marks->sorted = false;
        }
    }
    return offer(search, &group, search->pool, pooled, error) &&
           (group.count < 2 || group.count == pooled ||
            offer_the_rest(search, &group, pooled, error));
}

bool each_comparable(const struct experiment *experiments, size_t count, comparable_visitor *visit,
                     void *context, struct error *error) {
    const struct experiment **lists = allocate(3 * count, sizeof(const struct experiment *));
    struct group_search search = {experiments,
                                  count,
                                  visit,
                                  context,
                                  allocate(count, sizeof *search.marks),
                                  .pool = lists,
                                  .alike = lists + count,
                                  .members = lists + 2 * count};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++)
        for (size_t setting = 1; ok && setting < experiments[i].setting_count; setting++)
            ok = visit_groups(&search, &experiments[i], setting, error);
    free(search.marks);
    free((void *)lists);
    return ok;
}
