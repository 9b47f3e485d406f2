#include "model/member_list.h"

#include <string.h>

#include "model/game.h"

const struct list_entry *member_list_find(const struct member_list *list, uint64_t index) {
    const struct list_entry *entry = list->entries;
    for (size_t left = list->count; left > 1; left -= left / 2)
        if (entry[left / 2].first <= index)
            entry += left / 2;
    return entry;
}

bool next_labelled_member(const struct population *population, uint64_t from,
                          struct labelled_member *labelled) {
    for (uint64_t index = from; population->list && index < population->members; index++) {
        const char *label = member_list_find(population->list, index)->label;
        if (!*label)
            continue;
        struct member member;
        population->game->member_at(population, index, &member);
        char text[MEMBER_TEXT];
        const struct member_name name = population->game->name_member(population, &member, text);
        labelled->index = index;
        labelled->label = label;
        member_text(&name, labelled->text);
        return true;
    }
    return false;
}

const char *member_label(const struct population *population, const char *text) {
    struct labelled_member member;
    for (uint64_t from = 0; next_labelled_member(population, from, &member);
         from = member.index + 1)
        if (strcmp(member.text, text) == 0)
            return member.label;
    return "";
}
