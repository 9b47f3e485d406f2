/* Keeping users' text as text: in HTML and SVG, in CSV, in a shell and in file names. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/text.h"

enum { SLUG_SIZE = 64 };

/* Safe between tags and in a quoted attribute, in HTML and XML alike. */
void escape_markup(struct text *out, const char *string);

/* The format is markup, and knows only %s. Every argument is escaped. */
void html(struct text *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether a spreadsheet would run the text, once any apostrophes before it are gone. */
bool looks_like_formula(const char *text, size_t length);

/* One cell. What looks like a formula gets an apostrophe in front, which table_read() takes off. */
void escape_csv(struct text *out, const char *string);

/* One word for a POSIX shell. */
void escape_shell(struct text *out, const char *string);

/* Control characters become spaces. */
void escape_terminal(struct text *out, const char *string);

/* A stand-in for `name` in file names and URLs, made of a-z, 0-9, '_' and '-'. A name of that form
 * stands for itself; any other is told apart by a hash. Returns `slug`. */
char *escape_slug(const char *name, char slug[SLUG_SIZE]);

#endif
