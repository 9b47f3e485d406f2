/* A kind of board: all those with some size, number of chips, mix of colours and freedom. They can
 * be counted, numbered and drawn. Stored results depend on the order and on the draws. */
#ifndef GAMES_B4_POPULATIONS_KIND_H
#define GAMES_B4_POPULATIONS_KIND_H

#include "base/error.h"
#include "puzzlestat/b4.h"

enum { ANY_FREEDOM = -1 };

struct b4_kind {
    int size;
    int chips;                         /* from 1 to size * size */
    int freedom;                       /* an enum ps_b4_freedom, or ANY_FREEDOM */
    uint32_t weight[PS_B4_MOVE_COUNT]; /* of each of PS_B4_CHIPS, in lowest terms */
};

/* All full boards. */
struct b4_kind b4_kind_of_size(int size);

bool b4_kind_is_full(const struct b4_kind *kind);
bool b4_kind_is_even(const struct b4_kind *kind); /* no colour is likelier than another */
bool b4_kind_has_freedom(const struct b4_kind *kind, int freedom);

/* These two fail with a cause that quotes the text. A mix is "Y: 4, R: 4, B: 1, C: 1". */
bool b4_freedom_parse(const char *text, int *freedom, struct error *error);
bool b4_mix_parse(const char *text, uint32_t weight[PS_B4_MOVE_COUNT], struct error *error);

/* Refuses a freedom that no board of the kind has, or so few that drawing would crawl. What
 * follows needs a kind that passed. */
bool b4_kind_check(const struct b4_kind *kind, struct error *error);

/* 0 when there may be too many for a ps_count. */
ps_count b4_kind_count(const struct b4_kind *kind);

/* Boards are in the order of their cells, with an empty one before PS_B4_CHIPS. */
void b4_kind_board(const struct b4_kind *kind, uint64_t index, struct ps_b4_board *board);

/* The board that 128 random bits stand for. */
void b4_kind_draw(const struct b4_kind *kind, const uint64_t bits[2], struct ps_b4_board *board);

#endif
