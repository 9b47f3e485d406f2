/* Measuring time. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline double clock_read(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Seconds since some fixed moment. Never runs backward. */
static inline double clock_seconds(void) {
    return clock_read(CLOCK_MONOTONIC);
}

/* Seconds that this thread has computed for, however busy the machine is. */
static inline double clock_cpu_seconds(void) {
    return clock_read(CLOCK_THREAD_CPUTIME_ID);
}

/* Nanoseconds since 1970. */
static inline int64_t clock_date_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

/* Seconds since 1970 of a time such as 2026-01-31T23:59:59Z; 0 if it is none. */
static inline int64_t clock_parse_date(const char *text) {
    struct tm parts = {0};
    return strptime(text, "%Y-%m-%dT%H:%M:%SZ", &parts) ? timegm(&parts) : 0;
}

static inline struct timespec timespec_from_ns(int64_t ns) {
    return (struct timespec){.tv_sec = ns / 1000000000, .tv_nsec = ns % 1000000000};
}

/* Sleeps briefly, so that a loop that waits soon notices a request to stop. */
static inline void clock_nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
}

#endif
