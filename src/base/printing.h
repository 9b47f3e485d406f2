/* vsnprintf for what a report prints a million times: strings, whole numbers, and doubles of few
 * digits. The C library works those out in numbers of any length, which is five times slower. */
#ifndef BASE_PRINTING_H
#define BASE_PRINTING_H

#include <stdarg.h>
#include <stddef.h>

#include "base/util.h"

/* Gives just what vsnprintf gives, and leaves to it whatever is rare, close or too long. */
PRINTF_LIKE(3, 0) int print_list(char *buffer, size_t size, const char *format, va_list list);

#endif
