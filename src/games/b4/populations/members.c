#include "games/b4/populations/members.h"

#include "games/b4/populations/entry.h"

_Static_assert(sizeof(struct b4_member) <= MEMBER_BYTES, "a board must fit");
_Static_assert((int)PS_B4_BOARD_TEXT <= (int)MEMBER_TEXT, "so must its text");

void b4_full_board(int size, uint64_t index, struct member *member) {
    struct b4_member own = {.board.size = size};
    for (int i = size * size - 1; i >= 0; i--, index /= 4)
        own.board.cell[i] = PS_B4_CHIPS[index % 4];
    memcpy(member->bytes, &own, sizeof own);
}

/* Board number `index` of a list. Returns its deal's number, or 0. */
static uint32_t board_in_list(const struct member_list *list, const struct b4_rules *rules,
                              uint64_t index, struct ps_b4_board *board) {
    const struct list_entry *written = member_list_find(list, index);
    struct b4_entry entry;
    struct error error;
    b4_entry_parse(written->text, 0, &entry, &error); /* it passed when it was configured */
    return b4_entry_board(&entry, (uint32_t)(index - written->first), rules->size, rules->colours,
                          board);
}

void b4_member_at(const struct population *population, uint64_t index, struct member *member) {
    struct b4_rules rules = b4_rules_of(population);
    if (b4_has_every_board(&rules)) {
        b4_full_board(rules.size, index, member);
        return;
    }
    struct b4_member own = {0};
    if (rules.first_deal) {
        own.deal = rules.first_deal + (uint32_t)index;
        ps_b4_deal(own.deal, rules.size, rules.colours, &own.board);
    } else if (rules.listed) {
        own.deal = board_in_list(population->list, &rules, index, &own.board);
    } else {
        b4_kind_board(&rules.kind, index, &own.board);
    }
    memcpy(member->bytes, &own, sizeof own);
}

/* A draw takes one random number for a deal or a listed board, one for each cell among all full
 * boards, and two among the boards of a narrower kind. */
void b4_draw(const struct population *population, const struct stream *stream, uint64_t first,
             size_t count, struct member *members) {
    struct b4_rules rules = b4_rules_of(population);
    bool by_cell = b4_has_every_board(&rules);
    bool by_index = rules.first_deal || rules.listed;
    unsigned width = by_index ? 1 : by_cell ? rules.size * rules.size : 2;
    uint64_t draws[MEMBER_BATCH * PS_B4_MAX_SIZE * PS_B4_MAX_SIZE];
    stream_draw(stream, first, count, width, population->draw_top, draws);
    for (size_t i = 0; i < count; i++) {
        if (by_index) {
            b4_member_at(population, draws[i], &members[i]);
            continue;
        }
        struct b4_member own = {.board.size = rules.size};
        if (by_cell)
            for (unsigned cell = 0; cell < width; cell++)
                own.board.cell[cell] = PS_B4_CHIPS[draws[i * width + cell]];
        else
            b4_kind_draw(&rules.kind, &draws[i * width], &own.board);
        memcpy(members[i].bytes, &own, sizeof own);
    }
}

struct member_name b4_name_member(const struct population *population, const struct member *member,
                                  char text[MEMBER_TEXT]) {
    (void)population;
    struct b4_member own = b4_member_of(member);
    return (struct member_name){ps_b4_board_format(&own.board, text), own.deal != 0, {own.deal}};
}

int b4_freedom_of(const struct member *member) {
    struct b4_member own = b4_member_of(member);
    return (int)ps_b4_freedom_of(&own.board);
}
