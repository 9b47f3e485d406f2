/* Prints one JSON object to stdout as it goes. JSON libraries stop at 64-bit integers, and our
 * counts do not.
 *
 * `key` names a member of an object, and is NULL for an item of a list or the outermost object. */
#ifndef COMMAND_JSON_H
#define COMMAND_JSON_H

#include <stdbool.h>

#include "puzzlestat/count.h"

enum { JSON_DEPTH = 8 };

/* Starts as {0}. */
struct json {
    int depth;
    char closer[JSON_DEPTH]; /* '}' or ']' for each open level */
    bool needs_comma;
};

void json_object(struct json *json, const char *key);
void json_list(struct json *json, const char *key);

/* Closes the innermost object or list. The outermost is followed by a newline. */
void json_end(struct json *json);

void json_count(struct json *json, const char *key, ps_count value);
void json_bool(struct json *json, const char *key, bool value);
void json_null(struct json *json, const char *key);

/* The shortest text that reads back as `value`; null if it is not finite. */
void json_number(struct json *json, const char *key, double value);

/* null if `value` is NULL. */
void json_string(struct json *json, const char *key, const char *value);

#endif
