#include "games/b4/pack/images.h"

#include <string.h>

#include "games/b4/letters.h"

enum { MIRROR_COLUMNS = 1, MIRROR_ROWS = 2, TRANSPOSE = 4 };

static char image_of_chip(char chip, int image) {
    unsigned colour = b4_colour_of(chip);
    if (colour == PS_B4_MOVE_COUNT)
        return chip;
    colour ^= (image & (colour < PS_B4_UP ? MIRROR_COLUMNS : MIRROR_ROWS)) != 0;
    return PS_B4_CHIPS[image & TRANSPOSE ? colour ^ PS_B4_UP : colour];
}

struct ps_b4_board b4_image(const struct ps_b4_board *board, int image) {
    int size = board->size;
    struct ps_b4_board result = {.size = size};
    for (int cell = 0; cell < size * size; cell++) {
        int row = image & MIRROR_ROWS ? size - 1 - cell / size : cell / size;
        int column = image & MIRROR_COLUMNS ? size - 1 - cell % size : cell % size;
        result.cell[image & TRANSPOSE ? column * size + row : row * size + column] =
            image_of_chip(board->cell[cell], image);
    }
    return result;
}

struct ps_b4_board b4_least_image(const struct ps_b4_board *board) {
    struct ps_b4_board least = b4_image(board, 0);
    for (int image = 1; image < B4_IMAGES; image++) {
        struct ps_b4_board other = b4_image(board, image);
        if (memcmp(other.cell, least.cell, sizeof least.cell) < 0)
            least = other;
    }
    return least;
}
