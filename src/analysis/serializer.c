/* Every value ends in a space. Reals are in hexadecimal, and a string follows its length. */
#include "analysis/serializer.h"

#include <stdlib.h>
#include <string.h>

#include "base/rounding.h"

static bool has_failed(const struct serializer *serializer) {
    return serializer->failure.status != STATUS_OK;
}

static void fail_as_damaged(struct serializer *serializer) {
    if (!has_failed(serializer))
        error_set(&serializer->failure, STATUS_FAILED,
                  "the database's running sums are damaged; 'puzzlestat report' makes them anew");
    serializer->in = "";
}

static void pass_value(struct serializer *serializer, const char *end) {
    if (*end == ' ')
        serializer->in = end + 1;
    else
        fail_as_damaged(serializer);
}

void serialize_real(struct serializer *serializer, double *value) {
    if (serializer->out) {
        text_printf(serializer->out, "%a ", *value);
        return;
    }
    char *end;
    *value = strtod(serializer->in, &end);
    pass_value(serializer, end);
}

void serialize_count(struct serializer *serializer, ps_count *value) {
    if (serializer->out) {
        text_puts(serializer->out, DIGITS(*value));
        text_puts(serializer->out, " ");
        return;
    }
    const char *digit = serializer->in;
    for (*value = 0; *digit >= '0' && *digit <= '9'; digit++)
        *value = 10 * *value + (unsigned)(*digit - '0');
    pass_value(serializer, digit);
}

void serialize_whole(struct serializer *serializer, uint64_t *value) {
    ps_count count = *value;
    serialize_count(serializer, &count);
    *value = (uint64_t)count;
}

void serialize_signed(struct serializer *serializer, int64_t *value) {
    serialize_whole(serializer, (uint64_t *)value);
}

void serialize_int(struct serializer *serializer, int *value) {
    int64_t wide = *value;
    serialize_signed(serializer, &wide);
    *value = (int)wide;
}

void serialize_flag(struct serializer *serializer, bool *value) {
    *value = serialize_length(serializer, *value, 1) == 1;
}

size_t serialize_length(struct serializer *serializer, size_t length, size_t limit) {
    ps_count count = length;
    serialize_count(serializer, &count);
    if (count > limit)
        fail_as_damaged(serializer);
    return has_failed(serializer) ? 0 : (size_t)count;
}

static void serialize_string(struct serializer *serializer, char *string, size_t size) {
    size_t length = serialize_length(serializer, serializer->out ? strlen(string) : 0, size - 1);
    if (serializer->out) {
        text_printf(serializer->out, "%s ", string);
        return;
    }
    length = strnlen(serializer->in, length);
    memcpy(string, serializer->in, length);
    string[length] = '\0';
    pass_value(serializer, serializer->in + length);
}

void serialize_tally(struct serializer *serializer, struct tally *tally) {
    for (int facet = 0; facet < FACET_LIMIT; facet++) {
        size_t size = serialize_length(serializer, tally->facet[facet].size, SIZE_MAX);
        for (size_t i = 0; i < size && !has_failed(serializer); i++) {
            struct value_count entry = {0};
            if (serializer->out)
                entry = tally->facet[facet].entry[i];
            serialize_signed(serializer, &entry.value);
            serialize_count(serializer, &entry.count);
            serialize_whole(serializer, &entry.fractions);
            serialize_whole(serializer, &entry.rounded);
            if (!serializer->out && !has_failed(serializer) &&
                !tally_add_entry(tally, facet, entry, &serializer->failure))
                fail_as_damaged(serializer);
        }
    }
}

void serialize_examples(struct serializer *serializer, struct examples *examples) {
    examples->kinds = serialize_length(serializer, examples->kinds, EXAMPLE_KINDS);
    for (size_t kind = 0; kind < examples->kinds; kind++) {
        struct example_list *list = &examples->list[kind];
        serialize_string(serializer, list->kind, sizeof list->kind);
        list->count = serialize_length(serializer, list->count, EXAMPLE_LIMIT);
        for (size_t i = 0; i < list->count; i++) {
            struct example *example = &list->example[i];
            serialize_signed(serializer, &example->value);
            serialize_signed(serializer, &example->number);
            serialize_string(serializer, example->text, sizeof example->text);
            serialize_string(serializer, example->note, sizeof example->note);
        }
    }
}

bool serializer_end(const struct serializer *serializer, struct error *error) {
    if (serializer->out)
        return true;
    struct serializer rest = *serializer;
    if (*rest.in)
        fail_as_damaged(&rest);
    if (has_failed(&rest))
        *error = rest.failure;
    return !has_failed(&rest);
}

static bool is_real(const char *value) {
    value += *value == '-';
    return strncmp(value, "0x", 2) == 0 || strncmp(value, "nan", 3) == 0;
}

bool serialized_texts_agree(const char *a, const char *b) {
    while (*a && *b) {
        size_t left = strcspn(a, " ");
        size_t right = strcspn(b, " ");
        if ((left != right || memcmp(a, b, left) != 0) &&
            !(is_real(a) && is_real(b) && same_but_for_rounding(strtod(a, NULL), strtod(b, NULL))))
            return false;
        a += left + (a[left] == ' ');
        b += right + (b[right] == ' ');
    }
    return *a == *b;
}
