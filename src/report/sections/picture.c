/* Drawing an example as a grid of labelled tiles, inside labelled walls if it has any. */
#include <ctype.h>
#include <inttypes.h>
#include <math.h>

#include "report/sections/sections.h"

enum { TILE = 24, LARGE_TILE = 36, WALL = 15, GAP = 2 };

struct box {
    int x, y, width, height;
};

static void draw_tile(struct text *out, const struct tile *tile, struct box box) {
    text_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\"", box.x, box.y,
                box.width - GAP, box.height - GAP);
    if (tile->colour)
        text_printf(out, " fill=\"#%06" PRIx32 "\"/>", tile->colour);
    else
        text_printf(out, " class=\"%s\"/>", tile->label[0] ? "plain" : "hole");
    if (!tile->label[0])
        return;
    text_printf(out, "<text x=\"%g\" y=\"%g\">", box.x + (box.width - GAP) / 2.0,
                box.y + (box.height - GAP) / 2.0 + 4);
    html(out, "%s</text>", tile->label);
}

static void draw_grid(struct text *out, const struct picture *picture) {
    int down = picture->rows > 3 ? TILE : LARGE_TILE;
    int across = down;
    for (int i = 0; i < picture->rows * picture->columns; i++)
        across = MAX(across, (int)ceil(label_width(picture->tile[i].label)) + 8);
    int wall = 0;
    for (size_t i = 0; i < COUNT_OF(picture->wall); i++)
        if (picture->wall[i].label[0] || picture->wall[i].colour)
            wall = WALL;
    int width = picture->columns * across;
    int height = picture->rows * down;
    text_printf(out, "<svg role=\"img\" viewBox=\"0 0 %d %d\" width=\"%d\">", width + 2 * wall,
                height + 2 * wall, width + 2 * wall);
    html(out, "<title>%s</title>", picture->caption);
    for (int i = 0; i < picture->rows * picture->columns; i++)
        draw_tile(out, &picture->tile[i],
                  (struct box){wall + i % picture->columns * across,
                               wall + i / picture->columns * down, across, down});
    const struct box walls[] = {{0, wall, wall, height},
                                {wall + width, wall, wall, height},
                                {wall, 0, width, wall},
                                {wall, wall + height, width, wall}};
    for (size_t i = 0; wall && i < COUNT_OF(walls); i++)
        draw_tile(out, &picture->wall[i], walls[i]);
    html(out, "</svg>");
}

enum { SMALL_TILE = 10, SMALL_WALL = 3 };

/* One path holds all the tiles of the colour of tile number `first`, unless an earlier one did. */
static void draw_small_tiles(struct text *out, const struct picture *picture, int first) {
    uint32_t colour = picture->tile[first].colour;
    for (int i = 0; i < first; i++)
        if (picture->tile[i].colour == colour)
            return;
    text_printf(out, colour ? "<path fill=\"#%06" PRIx32 "\" d=\"" : "<path d=\"", colour);
    for (int i = first; i < picture->rows * picture->columns; i++)
        if (picture->tile[i].colour == colour)
            text_printf(out, "M%d %dh9v9h-9", i % picture->columns * SMALL_TILE,
                        i / picture->columns * SMALL_TILE);
    text_puts(out, "\"/>");
}

static void draw_small_letters(struct text *out, const struct picture *picture, int row) {
    char letters[PICTURE_TILES + 1] = "";
    text_printf(out, "<text y=\"%d\" x=\"", row * SMALL_TILE + 7);
    for (int column = 0; column < picture->columns; column++) {
        char letter = picture->tile[row * picture->columns + column].label[0];
        if (!isgraph((unsigned char)letter))
            continue;
        text_printf(out, "%s%d.5", *letters ? " " : "", column * SMALL_TILE + 4);
        STRING_APPEND(letters, "%c", letter);
    }
    html(out, "\">%s</text>", letters);
}

void picture_thumbnail(struct text *out, const struct picture *picture, const char *title) {
    if (picture->rows <= 0 || picture->columns <= 0)
        return;
    int width = picture->columns * SMALL_TILE - 1;
    int height = picture->rows * SMALL_TILE - 1;
    text_printf(out, "<svg role=\"img\" viewBox=\"%d %d %d %d\">", -SMALL_WALL, -SMALL_WALL,
                width + 2 * SMALL_WALL, height + 2 * SMALL_WALL);
    html(out, "<title>%s</title>", title);
    for (int i = 0; i < picture->rows * picture->columns; i++)
        draw_small_tiles(out, picture, i);
    for (int row = 0; row < picture->rows; row++)
        draw_small_letters(out, picture, row);
    const struct box walls[] = {{-SMALL_WALL, 0, 2, height},
                                {width + 1, 0, 2, height},
                                {0, -SMALL_WALL, width, 2},
                                {0, height + 1, width, 2}};
    for (size_t i = 0; i < COUNT_OF(walls); i++)
        if (picture->wall[i].colour)
            text_printf(out, "<path fill=\"#%06" PRIx32 "\" d=\"M%d %dh%dv%dh-%d\"/>",
                        picture->wall[i].colour, walls[i].x, walls[i].y, walls[i].width,
                        walls[i].height, walls[i].width);
    text_puts(out, "</svg>");
}

void picture_open_link(struct text *out, const struct picture *picture, const char *name) {
    html(out, "<a href=\"%s%s", picture->link, *name ? "&name=" : "");
    for (const unsigned char *byte = (const unsigned char *)name; *byte; byte++)
        text_printf(out, isalnum(*byte) ? "%c" : "%%%02X", *byte);
    text_puts(out, "\">");
}

void section_picture(struct text *out, const struct picture *picture, const char *name) {
    bool linked = picture->link[0];
    if (linked)
        picture_open_link(out, picture, name);
    html(out, "<figure class=\"picture\">");
    if (picture->rows > 0 && picture->columns > 0)
        draw_grid(out, picture);
    html(out, "<figcaption>%s%s%s</figcaption></figure>", name, *name ? " · " : "",
         picture->caption);
    text_puts(out, linked ? "</a>\n" : "\n");
}
