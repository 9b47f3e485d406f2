/* The input is a list of boards. It is refused in one line, or reads the same after it has been
 * written out again. */
#include "base/escape.h"
#include "fuzz.h"
#include "games/b4/commands/board_list.h"

static void write_board(struct text *out, const struct b4_listed_board *listed) {
    text_puts(out, listed->deal ? DIGITS(listed->deal)
                                : ps_b4_board_format(&listed->board, (char[PS_B4_BOARD_TEXT]){0}));
    text_puts(out, ",");
    escape_csv(out, listed->name);
    text_puts(out, "\n");
}

static void check_list(const struct b4_board_list *list) {
    REQUIRE(list->count > 0 && list->count <= BOARD_LIST_LIMIT);
    size_t count = MIN(list->count, 100);
    struct text written = {0};
    text_puts(&written, "sep=,\nboard,name\n");
    for (size_t i = 0; i < count; i++)
        write_board(&written, &list->boards[i]);
    struct b4_board_list again;
    REQUIRE(b4_board_list_parse(&again, "again", written.data, written.length, 2, PS_B4_CHIPS,
                                &(struct error){0}));
    REQUIRE(again.count == count);
    for (size_t i = 0; i < count; i++) {
        const struct b4_listed_board *first = &list->boards[i];
        const struct b4_listed_board *second = &again.boards[i];
        REQUIRE(first->deal == second->deal && strcmp(first->name, second->name) == 0);
        REQUIRE(memcmp(&first->board, &second->board, sizeof first->board) == 0);
    }
    b4_board_list_free(&again);
    text_free(&written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct b4_board_list list;
    struct error error;
    if (b4_board_list_parse(&list, "fuzzed", (const char *)data, size, 2, PS_B4_CHIPS, &error))
        check_list(&list);
    else
        REQUIRE(is_refusal(&error));
    b4_board_list_free(&list);
    return 0;
}
