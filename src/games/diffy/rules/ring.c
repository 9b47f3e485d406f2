#include "games/diffy/rules/ring.h"

#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "games/diffy/rules/diffy.h"

#define BLANKS " \t\r\n"
#define NUMERALS "0123456789"

/* The part of a text that is still to be read. */
struct cursor {
    const char *at, *end;
};

static void trim(struct cursor *text) {
    while (text->at < text->end && strchr(BLANKS, *text->at))
        text->at++;
    while (text->at < text->end && strchr(BLANKS, text->end[-1]))
        text->end--;
}

static struct cursor inside_brackets(const char *whole) {
    struct cursor text = {whole, whole + strlen(whole)};
    trim(&text);
    static const char pairs[] = "()[]{}<>";
    const char *open = text.end - text.at >= 2 ? strchr(pairs, *text.at) : NULL;
    if (open && (open - pairs) % 2 == 0 && text.end[-1] == open[1]) {
        text.at++;
        text.end--;
        trim(&text);
    }
    return text;
}

static size_t length_until(struct cursor text, const char *stops) {
    return MIN(strcspn(text.at, stops), (size_t)(text.end - text.at));
}

static bool append(struct ring *ring, const char *word, size_t length, struct error *error) {
    char number[80];
    if (ring->size == RING_LIMIT)
        return FAIL(error, STATUS_BAD_INPUT, "a ring has at most %s entries", GROUPED(RING_LIMIT));
    if (length == 0 || length >= sizeof number)
        return FAIL(error, STATUS_BAD_INPUT, "entry %zu is %s", ring->size + 1,
                    length == 0 ? "missing" : "too long");
    string_format(number, sizeof number, "%.*s", (int)length, word);
    struct error cause;
    return parse_whole(number, 0, PS_DIFFY_ENTRY_MAX, &ring->entry[ring->size++], &cause) ||
           FAIL(error, STATUS_BAD_INPUT, "entry %zu: %s", ring->size, cause.text);
}

static bool read_digits(struct cursor text, struct ring *ring, struct error *error) {
    for (; text.at < text.end; text.at++)
        if (!append(ring, text.at, 1, error))
            return false;
    return true;
}

static bool read_list(struct cursor text, struct ring *ring, struct error *error) {
    bool has_blanks = text.at + length_until(text, BLANKS) < text.end;
    bool parted_by_blank = false;
    bool parted_by_bare_comma = false;
    for (;;) {
        size_t length = length_until(text, BLANKS ",");
        if (!append(ring, text.at, length, error))
            return false;
        text.at += length;
        if (text.at == text.end)
            return true;
        /* "1,000 2 3 4" must not pass for a ring of five. */
        if (has_blanks && *text.at == ',' && length <= 3 && strspn(text.at + 1, NUMERALS) == 3)
            return FAIL(error, STATUS_BAD_INPUT,
                        "'%.*s' could be one entry or two; leave out a thousands comma, or put a "
                        "space after the comma",
                        (int)length + 4, text.at - length);
        parted_by_bare_comma |= *text.at == ',' && strspn(text.at + 1, NUMERALS) > 0;
        trim(&text);
        parted_by_blank |= *text.at != ',';
        /* A mix of separators, as in "2,5 3 5 1", may hide a decimal comma. */
        if (parted_by_blank && parted_by_bare_comma)
            return FAIL(
                error, STATUS_BAD_INPUT,
                "entries are whole numbers; separate them all with spaces or all with commas");
        text.at += *text.at == ',';
        trim(&text);
    }
}

/* When semicolons separate the entries, an entry may have commas and spaces in it. */
static bool read_semicolons(struct cursor text, struct ring *ring, struct error *error) {
    for (;; text.at++) {
        trim(&text);
        size_t length = length_until(text, ";");
        if (!append(ring, text.at, length, error))
            return false;
        text.at += length;
        if (text.at == text.end)
            return true;
    }
}

bool ring_parse(const char *typed, struct ring *ring, struct error *error) {
    struct cursor text = inside_brackets(typed);
    bool all_digits = text.at + strspn(text.at, NUMERALS) >= text.end;
    ring->size = 0;
    if (!(all_digits           ? read_digits
          : strchr(typed, ';') ? read_semicolons
                               : read_list)(text, ring, error))
        return false;
    return ring->size >= 2 ||
           FAIL(error, STATUS_BAD_INPUT, "a ring needs at least two entries, as in 2 3 5 1");
}

void ring_turn(struct ring *ring) {
    entries_turn(ring->entry, ring->size);
}

/* Copies only the entries in use, since the array is large and they are usually few. */
static void copy_ring(struct ring *to, const struct ring *from) {
    to->size = from->size;
    memcpy(to->entry, from->entry, from->size * sizeof *from->entry);
}

static bool is_zero(const struct ring *ring) {
    for (size_t i = 0; i < ring->size; i++)
        if (ring->entry[i] != 0)
            return false;
    return true;
}

static bool are_equal(const struct ring *a, const struct ring *b) {
    for (size_t i = 0; i < a->size; i++)
        if (a->entry[i] != b->entry[i])
            return false;
    return true;
}

/* Two rings one period apart first meet where the cycle starts. */
static uint64_t cycle_start(const struct ring *start, uint64_t period) {
    struct ring behind;
    struct ring ahead;
    copy_ring(&behind, start);
    copy_ring(&ahead, start);
    for (uint64_t i = 0; i < period; i++)
        ring_turn(&ahead);
    uint64_t turns = 0;
    for (; !are_equal(&behind, &ahead); turns++) {
        ring_turn(&behind);
        ring_turn(&ahead);
    }
    return turns;
}

/* Brent's method: compare each ring with the one saved at the last power of two. */
struct fate ring_fate(const struct ring *start, uint64_t cap) {
    struct ring ring;
    struct ring saved;
    copy_ring(&ring, start);
    copy_ring(&saved, start);
    uint64_t saved_at = 0;
    uint64_t turns = 0;
    while (!is_zero(&ring)) {
        if (turns == cap)
            return (struct fate){FATE_UNKNOWN, cap, 0};
        ring_turn(&ring);
        turns++;
        if (are_equal(&ring, &saved))
            return (struct fate){FATE_CYCLE, cycle_start(start, turns - saved_at),
                                 turns - saved_at};
        if (turns >= 2 * saved_at) {
            copy_ring(&saved, &ring);
            saved_at = turns;
        }
    }
    return (struct fate){FATE_ZERO, turns, 0};
}
