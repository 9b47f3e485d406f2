/* A config's text ends with a copy of each list of members that it takes from a file. A copy is
 * written as comments: a line that starts with COPY_MARK, and then a line for each entry that
 * starts with ENTRY_MARK. Both marks are stored, so they never change. */
#ifndef MODEL_LIST_COPY_H
#define MODEL_LIST_COPY_H

#include "base/text.h"

#define COPY_MARK "# puzzlestat's copy of the list in "
#define ENTRY_MARK "#| "

static inline const char *next_line(const char *line) {
    line = strchrnul(line, '\n');
    return line + (*line == '\n');
}

/* Where the copies start in `text`, or its end if it has none. Anything that is written after a
 * copy makes that an ordinary comment. */
static inline const char *copies_start(const char *text) {
    const char *start = NULL;
    for (; *text; text = next_line(text))
        if (starts_with(text, COPY_MARK))
            start = start ? start : text;
        else if (!starts_with(text, ENTRY_MARK) && *text != '\n')
            start = NULL;
    return start ? start : text;
}

#endif
