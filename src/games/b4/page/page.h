/* B4 as a game for the browser. */
#ifndef GAMES_B4_PAGE_PAGE_H
#define GAMES_B4_PAGE_PAGE_H

#include "base/text.h"

/* Every version of the page holds this line within its first OUTPUT_MARK_WITHIN bytes. */
#define B4_PAGE_MARK "\n<meta name=\"generator\" content=\"puzzlestat b4 page\">"

/* Appends the whole page: one HTML file that needs no server and no network. */
void b4_page(struct text *html);

#endif
