/* B4 as a game for the browser. */
#ifndef GAMES_B4_PAGE_PAGE_H
#define GAMES_B4_PAGE_PAGE_H

#include "base/text.h"
#include "puzzlestat/b4.h"

/* Appends the whole page: one HTML file that needs no server and no network. */
void b4_page(struct text *html);

/* A page may instead play levels: add each to `levels` in order, and then hand that over. */
enum { B4_PAGE_LEVEL_LIMIT = 10000 };
void b4_page_add_level(struct text *levels, const struct ps_b4_board *board,
                       enum ps_b4_motion motion, const char *name);
void b4_page_of_levels(struct text *html, const char *levels);

#endif
