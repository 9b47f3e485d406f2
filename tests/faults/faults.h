/* Fault injection. These files are linked with the program's own objects into a test binary, which
 * the environment steers:
 *
 *   FAULT=KIND:N      the Nth event that KIND counts goes wrong
 *   FAULT=KIND:N+     so does every later one
 *   FAULT_COUNT=FILE  at exit, write there how many such events there were
 *   FAULT_REMOTE=N    every file system claims this f_type; 1 is no local one's
 *   FAULT_VERSION=N   SQLite claims this version number */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include <stdbool.h>

/* AddressSanitizer allocates before it is ready to check anything. */
#define UNCHECKED __attribute__((no_sanitize("address")))

/* Defines the function to which the linker sends the program's own calls; see mk/faults.mk. */
#define WRAP(type, name, parameters)                                                               \
    type real_##name parameters __asm__("__real_" #name);                                          \
    type wrap_##name parameters __asm__("__wrap_" #name);                                          \
    type wrap_##name parameters

enum fault {
    FAULT_NONE,
    FAULT_MEMORY, /* counts allocations: ours, libyaml's, GSL's and libc's */
    FAULT_SQLITE, /* counts SQLite's allocations, which would crowd out the others */
    FAULT_FULL,   /* counts changes to SQLite's files */
    FAULT_IO,     /* likewise, and gives an I/O error */
    FAULT_READ,   /* counts SQLite's reads */
    FAULT_SLOW,   /* likewise, and makes them crawl */
    FAULT_REPORT, /* counts changes to the report's files */
    FAULT_KILL,   /* counts changes to files of both kinds, and sends SIGKILL */
    FAULT_TERM,   /* likewise SIGTERM */
    FAULT_PAUSE,  /* likewise SIGSTOP */
    FAULT_KINDS,
};

/* Counts an event of this kind, and says whether it must go wrong. */
bool fault_strikes(enum fault kind);

/* Counts a change to a file, and sends the signal if one is due. */
void fault_signal(void);

#endif
