#include "engine/verify_row.h"

#include <string.h>

#include "engine/play.h"

static bool check_member(const struct task *task, const struct member *member,
                         const struct row *row, struct error *error) {
    const struct population *population = task->population;
    char text[MEMBER_TEXT];
    char shown[MEMBER_TEXT];
    struct member_name right = population->game->name_member(population, member, text);
    if (strcmp(right.text, row->name.text) != 0 && right.text[0])
        return FAIL(error, STATUS_FAILED, "it should be %s", right.text);
    if (!member_names_equal(&right, &row->name))
        return FAIL(error, STATUS_FAILED, "it stands in the place of %s",
                    member_describe(population->noun, &right, shown));
    int facet = member_facet(population, member);
    if (row->facet == facet)
        return true;
    if (!population->game->facet_of)
        return FAIL(error, STATUS_FAILED, "it has a facet, and this game has none");
    return FAIL(error, STATUS_FAILED, "its %s should be %s", population->game->facet_title,
                population->game->facets[facet]);
}

/* An unknown claims nothing, and may have been stored under another cap. */
static bool check_value(const struct task *task, const struct member *member, const struct row *row,
                        struct error *error) {
    struct reading fresh;
    if (row->value == VALUE_UNKNOWN)
        return true;
    if (!task_measure(task, member, &fresh, error))
        return false;
    bool notes_agree = !task->measure->note_is_unique || strcmp(fresh.note, row->note) == 0;
    if (fresh.value == VALUE_UNKNOWN || (fresh.value == row->value && notes_agree))
        return true;
    return FAIL(error, STATUS_FAILED, "played again, its %s is %s%s%s", task->measure->name,
                fresh.value == VALUE_NONE ? "none" : DIGITS(fresh.value), *fresh.note ? ": " : "",
                fresh.note);
}

bool verify_row(const struct task *task, const struct member *member, const struct row *row,
                bool play_again, struct error *error) {
    const struct measure *measure = task->measure;
    return check_member(task, member, row, error) &&
           (!measure->check_note ||
            measure->check_note(task, member, row->value, row->note, error)) &&
           (!play_again || check_value(task, member, row, error));
}
