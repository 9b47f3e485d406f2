/* A board turned or mirrored along with its walls' colours is the same puzzle. */
#ifndef GAMES_B4_PACK_IMAGES_H
#define GAMES_B4_PACK_IMAGES_H

#include "puzzlestat/b4.h"

enum { B4_IMAGES = 8 };

/* Image 0 is the board itself. */
struct ps_b4_board b4_image(const struct ps_b4_board *board, int image);

/* The same for all images of a board, to the last byte. */
struct ps_b4_board b4_least_image(const struct ps_b4_board *board);

#endif
