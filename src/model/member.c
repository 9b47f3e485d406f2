#include "model/member.h"

#include <inttypes.h>
#include <string.h>

#include "base/text.h"

bool member_names_equal(const struct member_name *a, const struct member_name *b) {
    return a->numbers == b->numbers && strcmp(a->text, b->text) == 0 &&
           memcmp(a->number, b->number, a->numbers * sizeof *a->number) == 0;
}

static char *write_numbers(const struct member_name *name, char text[MEMBER_TEXT]) {
    if (name->numbers == 1)
        return string_format(text, MEMBER_TEXT, "%" PRId64, name->number[0]);
    size_t length = 0;
    for (int i = 0; i < name->numbers; i++)
        length += strlen(string_format(text + length, MEMBER_TEXT - length, "%s%" PRId64 "%s",
                                       i == 0 ? "(" : ", ", name->number[i],
                                       i + 1 == name->numbers ? ")" : ""));
    return text;
}

char *member_text(const struct member_name *name, char text[MEMBER_TEXT]) {
    if (name->text[0] || name->numbers == 0)
        return string_format(text, MEMBER_TEXT, "%s", name->text);
    return write_numbers(name, text);
}

char *member_describe(const char *noun, const struct member_name *name, char text[MEMBER_TEXT]) {
    char numbers[MEMBER_TEXT];
    return string_format(text, MEMBER_TEXT, "%s %s", noun,
                         name->numbers > 0 ? write_numbers(name, numbers) : name->text);
}

const struct list_entry *member_list_find(const struct member_list *list, uint64_t index) {
    const struct list_entry *entry = list->entries;
    for (size_t left = list->count; left > 1; left -= left / 2)
        if (entry[left / 2].first <= index)
            entry += left / 2;
    return entry;
}
