/* Every value ends in a space. Reals are in hexadecimal, and a string follows its length. */
#include "analysis/carrier.h"

#include <stdlib.h>
#include <string.h>

#include "base/rounding.h"

static bool is_spoilt(const struct carrier *carrier) {
    return carrier->failure.status != STATUS_OK;
}

static void spoil(struct carrier *carrier) {
    if (!is_spoilt(carrier))
        error_set(&carrier->failure, STATUS_FAILED,
                  "the database's running sums are damaged; 'puzzlestat report' makes them anew");
    carrier->in = "";
}

static void pass_value(struct carrier *carrier, const char *end) {
    if (*end == ' ')
        carrier->in = end + 1;
    else
        spoil(carrier);
}

void carry_real(struct carrier *carrier, double *value) {
    if (carrier->out) {
        text_printf(carrier->out, "%a ", *value);
        return;
    }
    char *end;
    *value = strtod(carrier->in, &end);
    pass_value(carrier, end);
}

void carry_count(struct carrier *carrier, ps_count *value) {
    if (carrier->out) {
        text_puts(carrier->out, DIGITS(*value));
        text_puts(carrier->out, " ");
        return;
    }
    const char *digit = carrier->in;
    for (*value = 0; *digit >= '0' && *digit <= '9'; digit++)
        *value = 10 * *value + (unsigned)(*digit - '0');
    pass_value(carrier, digit);
}

void carry_whole(struct carrier *carrier, uint64_t *value) {
    ps_count count = *value;
    carry_count(carrier, &count);
    *value = (uint64_t)count;
}

void carry_signed(struct carrier *carrier, int64_t *value) {
    carry_whole(carrier, (uint64_t *)value);
}

void carry_int(struct carrier *carrier, int *value) {
    int64_t wide = *value;
    carry_signed(carrier, &wide);
    *value = (int)wide;
}

void carry_flag(struct carrier *carrier, bool *value) {
    *value = carry_length(carrier, *value, 1) == 1;
}

size_t carry_length(struct carrier *carrier, size_t length, size_t limit) {
    ps_count count = length;
    carry_count(carrier, &count);
    if (count > limit)
        spoil(carrier);
    return is_spoilt(carrier) ? 0 : (size_t)count;
}

static void carry_string(struct carrier *carrier, char *string, size_t size) {
    size_t length = carry_length(carrier, carrier->out ? strlen(string) : 0, size - 1);
    if (carrier->out) {
        text_printf(carrier->out, "%s ", string);
        return;
    }
    length = strnlen(carrier->in, length);
    memcpy(string, carrier->in, length);
    string[length] = '\0';
    pass_value(carrier, carrier->in + length);
}

void carry_tally(struct carrier *carrier, struct tally *tally) {
    for (int facet = 0; facet < FACET_LIMIT; facet++) {
        size_t size = carry_length(carrier, tally->facet[facet].size, SIZE_MAX);
        for (size_t i = 0; i < size && !is_spoilt(carrier); i++) {
            struct value_count entry = {0};
            if (carrier->out)
                entry = tally->facet[facet].entry[i];
            carry_signed(carrier, &entry.value);
            carry_count(carrier, &entry.count);
            carry_whole(carrier, &entry.fractions);
            carry_whole(carrier, &entry.rounded);
            if (!carrier->out && !is_spoilt(carrier) &&
                !tally_add_entry(tally, facet, entry, &carrier->failure))
                spoil(carrier);
        }
    }
}

void carry_examples(struct carrier *carrier, struct examples *examples) {
    examples->kinds = carry_length(carrier, examples->kinds, EXAMPLE_KINDS);
    for (size_t kind = 0; kind < examples->kinds; kind++) {
        struct example_list *list = &examples->list[kind];
        carry_string(carrier, list->kind, sizeof list->kind);
        list->count = carry_length(carrier, list->count, EXAMPLE_LIMIT);
        for (size_t i = 0; i < list->count; i++) {
            struct example *example = &list->example[i];
            carry_signed(carrier, &example->value);
            carry_signed(carrier, &example->number);
            carry_string(carrier, example->text, sizeof example->text);
            carry_string(carrier, example->note, sizeof example->note);
        }
    }
}

bool carrier_end(const struct carrier *carrier, struct error *error) {
    if (carrier->out)
        return true;
    struct carrier rest = *carrier;
    if (*rest.in)
        spoil(&rest);
    if (is_spoilt(&rest))
        *error = rest.failure;
    return !is_spoilt(&rest);
}

static bool is_real(const char *value) {
    value += *value == '-';
    return strncmp(value, "0x", 2) == 0 || strncmp(value, "nan", 3) == 0;
}

bool carried_texts_agree(const char *a, const char *b) {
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
