/* The line that a program prints for one deal:
 *
 *     66 solved length=11 states=490 note=anything, to the end of the line */
#ifndef GAMES_PROGRAM_ANSWER_H
#define GAMES_PROGRAM_ANSWER_H

#include "model/measure.h"

/* The most bytes in a line, without its line break. */
enum { ANSWER_LINE_LIMIT = 65536 };

/* The name whose value is the rest of the line. */
#define NOTE_NAME "note"

enum outcome { OUTCOME_SOLVED, OUTCOME_UNSOLVABLE, OUTCOME_UNKNOWN };

struct answer {
    uint64_t deal;
    enum outcome outcome;
    /* For each name that was asked for. One that is left out is VALUE_NONE, and so is the length of
     * an unsolvable deal. All are VALUE_UNKNOWN if the outcome is. */
    int64_t value[MEASURE_LIMIT];
    char note[NOTE_TEXT]; /* as from printable_copy */
};

/* `line` may hold any bytes, and has no line break. Fails with the cause alone. */
bool answer_parse(const char *line, size_t length, const char *const *names, size_t name_count,
                  struct answer *answer, struct error *error);

/* Copies any bytes as one line of UTF-8, without the blanks at its ends. A control character
 * becomes a space, and what is not UTF-8 becomes U+FFFD. If not all fits, it ends with "…". Returns
 * `text`. */
char *printable_copy(const char *bytes, size_t length, char *text, size_t size);

#endif
