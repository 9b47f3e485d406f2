/* Small macros that every layer uses. */
#ifndef BASE_UTIL_H
#define BASE_UTIL_H

#include "puzzlestat/count.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PLURAL(count) ((count) == 1 ? "" : "s")
#define MUST_CHECK __attribute__((warn_unused_result))
#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

/* A count as text that lives until the end of the enclosing block: 1234567, or 1,234,567. */
#define DIGITS(count) ps_count_format((count), (char[PS_COUNT_TEXT]){0})
#define GROUPED(count) ps_count_format_grouped((count), (char[PS_COUNT_TEXT]){0})

#endif
