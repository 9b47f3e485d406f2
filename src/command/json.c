#include "command/json.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"

static void print_quoted(const char *text) {
    putchar('"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            printf("\\%c", *text);
        else if ((unsigned char)*text < ' ')
            printf("\\u%04x", (unsigned)*text);
        else
            putchar(*text);
    }
    putchar('"');
}

static void print_value(struct json *json, const char *key, const char *text) {
    if (json->needs_comma)
        fputs(", ", stdout);
    if (key) {
        print_quoted(key);
        fputs(": ", stdout);
    }
    fputs(text, stdout);
    json->needs_comma = true;
}

static void open_level(struct json *json, const char *key, const char *opener, char closer) {
    assert(json->depth < JSON_DEPTH);
    print_value(json, key, opener);
    json->closer[json->depth++] = closer;
    json->needs_comma = false;
}

void json_object(struct json *json, const char *key) {
    open_level(json, key, "{", '}');
}

void json_list(struct json *json, const char *key) {
    open_level(json, key, "[", ']');
}

void json_end(struct json *json) {
    assert(json->depth > 0);
    putchar(json->closer[--json->depth]);
    json->needs_comma = true;
    if (json->depth == 0)
        putchar('\n');
}

void json_count(struct json *json, const char *key, ps_count value) {
    print_value(json, key, DIGITS(value));
}

void json_bool(struct json *json, const char *key, bool value) {
    print_value(json, key, value ? "true" : "false");
}

void json_null(struct json *json, const char *key) {
    print_value(json, key, "null");
}

void json_number(struct json *json, const char *key, double value) {
    char text[32] = "null";
    for (int digits = 15; digits <= 17 && isfinite(value); digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }
    print_value(json, key, text);
}

void json_string(struct json *json, const char *key, const char *value) {
    print_value(json, key, value ? "" : "null");
    if (value)
        print_quoted(value);
}
