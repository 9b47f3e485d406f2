#include "model/examples.h"

#include <string.h>

#include "base/text.h"

static size_t index_of(const struct examples *examples, const char *kind) {
    size_t index = 0;
    while (index < examples->kinds && strcmp(examples->list[index].kind, kind) != 0)
        index++;
    return index;
}

struct example_list *examples_open(struct examples *examples, const char *kind) {
    size_t index = index_of(examples, kind);
    if (index == EXAMPLE_KINDS)
        return NULL;
    struct example_list *list = &examples->list[index];
    if (index == examples->kinds) {
        examples->kinds++;
        string_format(list->kind, sizeof list->kind, "%s", kind);
        list->count = 0;
    }
    return list;
}

const struct example_list *examples_find(const struct examples *examples, const char *kind) {
    size_t index = index_of(examples, kind);
    return index < examples->kinds ? &examples->list[index] : NULL;
}

size_t examples_count(const struct examples *examples) {
    size_t count = 0;
    for (size_t i = 0; i < examples->kinds; i++)
        count += examples->list[i].count;
    return count;
}

bool example_list_wants(const struct example_list *list, int64_t value) {
    return list->count < EXAMPLE_LIMIT || value >= list->example[EXAMPLE_LIMIT - 1].value;
}

static bool ranks_before(const struct example *a, const struct example *b) {
    if (a->value != b->value)
        return a->value > b->value;
    if (a->number != b->number)
        return a->number < b->number;
    return strcmp(a->text, b->text) < 0;
}

void example_list_offer(struct example_list *list, const struct example *example) {
    /* It competes for its namesake's place, else for a free one, else for the last. */
    size_t place = 0;
    while (place < list->count && strcmp(list->example[place].text, example->text) != 0)
        place++;
    place = MIN(place, EXAMPLE_LIMIT - 1);
    if (place == list->count)
        list->count++;
    else if (!ranks_before(example, &list->example[place]))
        return;
    for (; place > 0 && ranks_before(example, &list->example[place - 1]); place--)
        list->example[place] = list->example[place - 1];
    list->example[place] = *example;
}

void examples_move(struct examples *to, struct examples *from) {
    for (const struct example_list *list = from->list; list < from->list + from->kinds; list++) {
        struct example_list *own = examples_open(to, list->kind);
        for (size_t i = 0; own && i < list->count; i++)
            example_list_offer(own, &list->example[i]);
    }
    from->kinds = 0;
}
