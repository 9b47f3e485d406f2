/* The quick printer against the C library's. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/printing.h"
#include "unit.h"

PRINTF_LIKE(2, 3) static void check_print(size_t size, const char *format, ...) {
    char ours[400];
    char theirs[400];
    va_list list;
    va_list again;
    va_start(list, format);
    va_copy(again, list);
    assert_int_equal(print_list(ours, size, format, list), vsnprintf(theirs, size, format, again));
    assert_string_equal(ours, theirs);
    va_end(again);
    va_end(list);
}

static void check_double(double value) {
    for (int digits = -1; digits < 25; digits++)
        check_print(400, "%.*f and %.*g", digits, value, digits, value);
    for (int digits = 0; digits < 14; digits++) {
        check_print(400, "%.*f", digits, value);
        check_print(400, "%.*g", digits, value);
    }
}

static void doubles_print_alike(void **state) {
    (void)state;
    const double odd[] = {0, -0.0, NAN, INFINITY, -INFINITY, 5e-324, 1e300, -0.04, 0.99999999995};
    for (size_t i = 0; i < COUNT_OF(odd); i++)
        check_double(odd[i]);
    uint64_t seed = 1;
    for (int i = 0; i < 600; i++) {
        double power = pow(10, (double)random_below(&seed, 36) - 22);
        double few_digits = (double)random_below(&seed, 2000) * power;
        check_double(((double)random_next(&seed) * 0x1p-63 - 1) * power);
        check_double(few_digits);
        check_double(nextafter(few_digits, i % 2 ? 0 : INFINITY));
        check_double((double)random_below(&seed, 100000) / 64);
        check_double(power * (1 - pow(10, -(double)random_below(&seed, 17))));
    }
}

static void other_formats_and_short_buffers_print_alike(void **state) {
    (void)state;
    for (size_t size = 1; size < 60; size++) {
        check_print(size, "%c%.1f %s %d%% %d %d.", 'M', 2.72, "×é", INT32_MIN, 0, 17);
        check_print(size, "%s %.12f %zu", "late", 0.5, size);
        check_print(size, "%.3s %.*s %5d %.2d %g", "abcdef", 2, "xyz", 1, 2, 0.25);
        check_print(size, "%s", "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doubles_print_alike),
        cmocka_unit_test(other_formats_and_short_buffers_print_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
