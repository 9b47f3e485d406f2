/* A member of a population: as its game holds it, and as everything else names it. */
#ifndef MODEL_MEMBER_H
#define MODEL_MEMBER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MEMBER_BYTES = 272, MEMBER_TEXT = 360, MEMBER_NUMBERS = 4, NOTE_TEXT = 256 };

/* The game's own struct, copied in and out. */
struct member {
    _Alignas(uint64_t) unsigned char bytes[MEMBER_BYTES];
};

/* A text, or a few whole numbers, or a text with the one number that it is known by. A stored
 * member can be looked up by its numbers. */
struct member_name {
    const char *text; /* borrowed; "" for none */
    int numbers;
    int64_t number[MEMBER_NUMBERS];
};

bool member_names_equal(const struct member_name *a, const struct member_name *b);

/* The text, or else "27" or "(2, 3, 5, 1)", as the view `members` has it. */
char *member_text(const struct member_name *name, char text[MEMBER_TEXT]);

/* For a message, by number where it has one: "deal 66", "board YR/BC". */
char *member_describe(const char *noun, const struct member_name *name, char text[MEMBER_TEXT]);

#endif
