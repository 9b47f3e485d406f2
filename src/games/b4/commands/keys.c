#include "games/b4/commands/keys.h"

#include <ctype.h>
#include <string.h>

#include "base/names.h"

enum { ESCAPE = 27 };

/* By action. */
static const struct {
    const char *word;
    const char *keys;
    char arrow; /* the last byte of its escape sequence */
} bindings[B4_NOTHING] = {
    {"left", "l", 'D'},     {"right", "r", 'C'}, {"up", "u", 'A'},  {"down", "d", 'B'},
    {"undo", "z\b\177", 0}, {"restart", "x", 0}, {"hint", "h?", 0}, {"quit", "q", 0},
};

/* Parameters, as in Shift with an arrow, are passed over, and so are other keys' sequences. */
static enum b4_action continue_sequence(struct b4_keys *keys, unsigned char byte) {
    if (byte >= ' ' && byte < '@')
        return B4_NOTHING;
    keys->state = B4_KEYS_PLAIN;
    for (enum b4_action action = 0; action < B4_UNDO; action++)
        if (bindings[action].arrow == (char)byte)
            return action;
    return B4_NOTHING;
}

enum b4_action b4_key_action(struct b4_keys *keys, unsigned char byte) {
    if (byte == ESCAPE) {
        keys->state = B4_KEYS_AFTER_ESCAPE;
        return B4_NOTHING;
    }
    if (keys->state == B4_KEYS_IN_SEQUENCE)
        return continue_sequence(keys, byte);
    bool opens_sequence = keys->state == B4_KEYS_AFTER_ESCAPE && (byte == '[' || byte == 'O');
    keys->state = opens_sequence ? B4_KEYS_IN_SEQUENCE : B4_KEYS_PLAIN;
    if (opens_sequence || isspace(byte))
        return B4_NOTHING;
    for (enum b4_action action = 0; action < B4_NOTHING && byte; action++)
        if (strchr(bindings[action].keys, tolower(byte)))
            return action;
    return B4_STRAY;
}

enum b4_action b4_word_action(const char *word) {
    for (enum b4_action action = 0; action < B4_NOTHING; action++)
        if (names_equal(word, bindings[action].word))
            return action;
    return B4_STRAY;
}
