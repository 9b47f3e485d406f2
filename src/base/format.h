/* Numbers as a reader wants them. Halves round up, only 0 and 1 are shown as 0 and 1, and NAN
 * becomes a dash. Each macro's text lives until the end of the enclosing block. */
#ifndef BASE_FORMAT_H
#define BASE_FORMAT_H

#include <stdint.h>

#include "base/text.h"

#define AMOUNT_LIMIT UINT64_C(1000000000000000)
enum { NUMBER_TEXT = 64, PHRASE_TEXT = 320 };

#define NUMBER_BUFFER ((char[NUMBER_TEXT]){0})
#define FORMATTED(...) string_format((char[PHRASE_TEXT]){0}, PHRASE_TEXT, __VA_ARGS__)
#define SHARE_TO(value, step) format_share((value), (step), NUMBER_BUFFER)
#define SHARE(value) SHARE_TO((value), 0)
#define FIXED(value, decimals) format_fixed((value), (decimals), NUMBER_BUFFER)
#define FIGURE(value, digits) format_digits((value), (digits), NUMBER_BUFFER)
#define PERCENT(value) format_percent((value), NUMBER_BUFFER)
#define ROUNDED(value, digits) format_rounded((value), (digits), NUMBER_BUFFER)
#define SETTING(value) format_setting((value), NUMBER_BUFFER)
#define P_VALUE(value) format_p_value((value), NUMBER_BUFFER)
#define CONFIDENCE(value) FORMATTED("%s%%", SETTING(100 * (value)))
#define STEP_OF(interval) (((interval).high - (interval).low) / 10)
#define ESTIMATE(share) SHARE_TO((share).value, STEP_OF((share).interval))
#define SPAN_TO(interval, step)                                                                    \
    FORMATTED("%s to\u00a0%s", SHARE_TO((interval).low, (step)), SHARE_TO((interval).high, (step)))
#define SPAN(interval) SPAN_TO((interval), STEP_OF(interval))
#define MEAN_TEXT(value, interval) FIXED((value), decimals_to_show(STEP_OF(interval), 2))
#define MEAN_SPAN(interval)                                                                        \
    FORMATTED("%s to\u00a0%s", MEAN_TEXT((interval).low, interval),                                \
              MEAN_TEXT((interval).high, interval))
#define PERCENT_AND_ERROR(value, error) format_percent_and_error((value), (error), NUMBER_BUFFER)
#define VALUE_AND_ERROR(value, error) format_value_and_error((value), (error), NUMBER_BUFFER)
#define AMOUNT(count) format_amount((count), NUMBER_BUFFER)
#define CAPITALISED(string) capitalise(FORMATTED("%s", (string)))
#define IN_WORDS(count) format_in_words((count), NUMBER_BUFFER)
#define SECONDS(seconds) format_seconds((seconds), NUMBER_BUFFER)
#define BYTES(bytes) format_bytes((bytes), NUMBER_BUFFER)

/* The decimals that show a difference of `step`, or `least` if that is more. The step may be 0 or
 * NAN. */
int decimals_to_show(double step, int least);

/* For "%.*f": 0.5720, or 0.0000019 where so few decimals would give 0.0000. */
char *format_fixed(double value, int decimals, char text[NUMBER_TEXT]);

/* For "%.*g", which programs can read: with more digits where so few would give 1. */
char *format_digits(double value, int digits, char text[NUMBER_TEXT]);

/* 0.5720, with more decimals where four would hide that it is neither 0 nor 1, or a
 * difference of `step` if that is positive. */
char *format_share(double value, double step, char text[NUMBER_TEXT]);

/* 95.1%. Only 0 and 1 themselves become 0% and 100%. */
char *format_percent(double value, char text[NUMBER_TEXT]);

/* 95.1 ± 0.7%, or a plain percentage when the error is 0 or NAN. */
char *format_percent_and_error(double value, double error, char text[NUMBER_TEXT]);

/* −0.532 ± 0.014, to the error's second digit, or two digits alone when the error is 0 or NAN. */
char *format_value_and_error(double value, double error, char text[NUMBER_TEXT]);

/* To significant digits: 0.0120, −0.50, 3.1×10⁻⁹. */
char *format_rounded(double value, int digits, char text[NUMBER_TEXT]);

/* As it would be typed, with no padding and no exponent: 0.01, 99.9. */
char *format_setting(double value, char text[NUMBER_TEXT]);

/* 0.43, or "below 10⁻¹²". */
char *format_p_value(double value, char text[NUMBER_TEXT]);

/* 1,234,567 while that can be read at a glance; then 1.235×10¹⁸. */
char *format_amount(ps_count count, char text[NUMBER_TEXT]);

/* "five", up to twelve; then digits. */
char *format_in_words(uint64_t count, char text[NUMBER_TEXT]);

/* "0.4 s", "12 min", "3.5 h". */
char *format_seconds(double seconds, char text[NUMBER_TEXT]);

/* "800 kB", "1.2 GB". */
char *format_bytes(double bytes, char text[NUMBER_TEXT]);

/* 10⁶, or 2×10⁶ for a `factor` of "2". */
char *format_power(const char *factor, int exponent, char text[NUMBER_TEXT]);

/* Puts the first letter in upper case, in place. */
char *capitalise(char *string);

#endif
