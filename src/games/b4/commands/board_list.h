/* The list of boards that --boards names, with its deals dealt. See table/list.h for the format. */
#ifndef GAMES_B4_COMMANDS_BOARD_LIST_H
#define GAMES_B4_COMMANDS_BOARD_LIST_H

#include "command/json.h"
#include "games/b4/design/pack.h"
#include "games/b4/populations/entry.h"
#include "table/table.h"

/* For a command's --help. */
#define B4_LIST_HELP                                                                               \
    "Each line of a --boards file holds a board, the number of a deal (a ready-made full board), " \
    "or a range of deals such as 1-20. The file may also be CSV, with a column headed 'board' "    \
    "and an optional one headed 'name'. A line that starts with '# ' is a comment. '--boards -' "  \
    "reads standard input."

struct b4_listed_board {
    const char *name; /* one line of UTF-8; "" for none */
    int line;
    size_t row;    /* in the list's table, which has the other columns */
    uint32_t deal; /* 0 for a typed board */
    struct ps_b4_board board;
};

/* Starts as {0}. Its boards may differ in size. */
struct b4_board_list {
    struct b4_listed_board *boards; /* in the file's order */
    size_t count;                   /* at least 1 */
    int largest_size;
    struct table table; /* holds the names; table.name is the file's, for messages */
};

/* Reads `path`, or standard input for "-". Deals get `deal_size` and `colours`. Errors read
 * "FILE:LINE: cause". Free the list after a failure too. */
bool b4_board_list_read(struct b4_board_list *list, const char *path, int deal_size,
                        const char *colours, struct error *error);

/* The same for bytes at hand. */
bool b4_board_list_parse(struct b4_board_list *list, const char *name, const char *bytes,
                         size_t length, int deal_size, const char *colours, struct error *error);

void b4_board_list_free(struct b4_board_list *list);

/* A board's name, or else "deal 66", or else its place in the list as a report gives it: "No. 7".
 */
#define B4_LABEL(list, index) b4_listed_label(list, index, (char[32]){0})
const char *b4_listed_label(const struct b4_board_list *list, size_t index, char text[32]);

/* What a pack or a page calls it: its name, or else "Deal 66", or else "". A name such as "Level 6"
 * gives "" too, because it is wrong as soon as the levels are in another order. */
#define B4_LEVEL_NAME(listed) b4_level_name(listed, (char[32]){0})
const char *b4_level_name(const struct b4_listed_board *listed, char text[32]);

/* Starts a pool whose candidates are the list's boards, in order. */
void b4_board_list_pool(const struct b4_board_list *list, struct b4_pool *pool);

/* Names on stderr the boards that the pool has dropped, by cause: "Left out 2 boards: empty." */
void b4_board_list_name_dropped(const struct b4_board_list *list, const struct b4_pool *pool,
                                const char *verb);

/* The same as a list under `key`. */
void b4_board_list_dropped_json(const struct b4_board_list *list, const struct b4_pool *pool,
                                struct json *json, const char *key);

#endif
