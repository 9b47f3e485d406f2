/* Reads a file, and turns its bytes into plain UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/error.h"
#include "base/text.h"

/* Appends the file at `path`, or standard input for "-". It stops just past `limit` bytes. */
bool read_input(const char *path, size_t limit, struct text *bytes, struct error *error);

/* The path, or "standard input" for "-". */
const char *input_name(const char *path);

/* Reads UTF-8, or UTF-16 that starts with its byte-order mark, into `out`, and refuses all else.
 * Lines end in LF, non-breaking spaces become spaces, and byte-order marks go. Decoding the result
 * again changes nothing. `path` and `format`, such as "YAML", are for messages. */
bool decode_text(const char *path, const char *format, const char *bytes, size_t length,
                 struct text *out, struct error *error);

/* Whether UTF-8 `text` holds a control character or a line break. */
bool has_control_character(const char *text, size_t length);

/* Removes what is not UTF-8, such as a character cut in half where a quotation was shortened.
 * Returns `text`. */
char *drop_broken_characters(char *text);

#endif
