#include "base/printing.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each function here returns false to leave the whole job to vsnprintf. */
struct printer {
    char *at;
    size_t room;
};

/* Those that a double holds exactly. */
static const double POWERS_OF_TEN[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static bool put_bytes(struct printer *printer, const char *bytes, size_t length) {
    if (length >= printer->room)
        return false;
    memcpy(printer->at, bytes, length);
    printer->at += length;
    printer->room -= length;
    return true;
}

/* units / 10^decimals */
static bool put_decimal(struct printer *printer, bool negative, uint64_t units, int decimals) {
    char digits[32];
    char *first = digits + sizeof digits;
    for (int place = 0; place <= decimals || units > 0; place++, units /= 10) {
        if (place == decimals && decimals > 0)
            *--first = '.';
        *--first = (char)('0' + units % 10);
    }
    if (negative)
        *--first = '-';
    return put_bytes(printer, first, digits + sizeof digits - first);
}

/* Below 10^12 the product is off by less than 10^-4, which matters only next to a half. */
static bool round_to(double size, int decimals, uint64_t *units) {
    if (decimals < 0 || decimals >= (int)COUNT_OF(POWERS_OF_TEN))
        return false;
    double scaled = size * POWERS_OF_TEN[decimals];
    if (!(scaled < 1e12))
        return false;
    *units = (uint64_t)(scaled + 0.5);
    return fabs(scaled - (double)*units) < 0.499;
}

static bool put_fixed(struct printer *printer, double value, int decimals) {
    uint64_t units;
    return round_to(fabs(value), decimals, &units) &&
           put_decimal(printer, signbit(value), units, decimals);
}

static bool put_significant(struct printer *printer, double value, int digits) {
    if (digits < 1 || digits > 12 || !isfinite(value))
        return false;
    if (value == 0)
        return put_fixed(printer, value, 0);
    int exponent = (int)floor(log10(fabs(value)));
    int decimals = digits - 1 - exponent;
    uint64_t units;
    if (!round_to(fabs(value), decimals, &units) || (double)units >= POWERS_OF_TEN[digits] ||
        fabs(value) * POWERS_OF_TEN[decimals] < POWERS_OF_TEN[digits - 1])
        return false;
    bool tiny = exponent < -4;
    for (decimals = tiny ? digits - 1 : decimals; decimals > 0 && units % 10 == 0; decimals--)
        units /= 10;
    return put_decimal(printer, value < 0, units, decimals) &&
           (!tiny || (put_bytes(printer, "e-0", exponent > -10 ? 3 : 2) &&
                      put_decimal(printer, false, -exponent, 0)));
}

static bool put_argument(struct printer *printer, char kind, int precision, va_list *list) {
    if (precision >= 0 && kind == 'f')
        return put_fixed(printer, va_arg(*list, double), precision);
    if (precision >= 0)
        return kind == 'g' && put_significant(printer, va_arg(*list, double), precision);
    if (kind == 's') {
        const char *string = va_arg(*list, const char *);
        return string && put_bytes(printer, string, strlen(string));
    }
    if (kind == 'd') {
        int value = va_arg(*list, int);
        return put_decimal(printer, value < 0, llabs(value), 0);
    }
    if (kind == 'c')
        return put_bytes(printer, &(char){(char)va_arg(*list, int)}, 1);
    return kind == '%' && put_bytes(printer, "%", 1);
}

static bool put_all(struct printer *printer, const char *format, va_list *list) {
    for (;;) {
        const char *mark = strchrnul(format, '%');
        if (!put_bytes(printer, format, mark - format))
            return false;
        if (!*mark++)
            return true;
        int precision = -1;
        if (mark[0] == '.' && (mark[1] == '*' || (mark[1] >= '0' && mark[1] <= '9'))) {
            precision = mark[1] == '*' ? va_arg(*list, int) : mark[1] - '0';
            mark += 2;
        }
        if (!put_argument(printer, *mark, precision, list))
            return false;
        format = mark + 1;
    }
}

int print_list(char *buffer, size_t size, const char *format, va_list list) {
    struct printer printer = {buffer, size};
    va_list copy;
    va_copy(copy, list);
    bool done = put_all(&printer, format, &copy);
    va_end(copy);
    if (!done)
        return vsnprintf(buffer, size, format, list);
    *printer.at = '\0';
    return (int)(printer.at - buffer);
}
