/* What a game has to say and show in a report, as plain data that the report lays out. */
#ifndef MODEL_FINDING_H
#define MODEL_FINDING_H

#include <stdint.h>

enum { FINDING_LIMIT = 6, PICTURE_TILES = 64 };

/* A short section about one population. */
struct finding {
    char title[80];       /* "The hardest deals" */
    char text[640];       /* whole sentences, plain text */
    const char *examples; /* the kind to draw under it, or NULL */
};

struct tile {
    char label[24];  /* empty for an empty tile */
    uint32_t colour; /* 0xRRGGBB, light enough for a dark label; 0 for none */
};

/* An example, drawn as a grid. */
struct picture {
    int rows, columns;
    struct tile tile[PICTURE_TILES]; /* row by row */
    struct tile wall[4];             /* left, right, top, bottom; all empty for no walls */
    char caption[384];               /* "Deal 66: 11 moves" */
    /* A URL relative to the report, or empty. The report may add "&name=" and the user's name. */
    char link[192];
    /* Room for a second picture that explains this one, or NULL where the report has none. The game
     * may leave it as zero, or give it only a caption. */
    struct picture *explanation;
};

#endif
