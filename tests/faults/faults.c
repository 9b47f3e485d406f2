/* Deciding when a fault strikes. */
#include "faults.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[FAULT_KINDS] = {
    [FAULT_NONE] = "none",     [FAULT_MEMORY] = "memory", [FAULT_FULL] = "full",
    [FAULT_IO] = "io",         [FAULT_READ] = "read",     [FAULT_SLOW] = "slow",
    [FAULT_REPORT] = "report", [FAULT_KILL] = "kill",     [FAULT_TERM] = "term",
    [FAULT_PAUSE] = "pause",   [FAULT_SQLITE] = "sqlite",
};

/* Global, as the functions that we stand in for have no room for a context. */
static struct {
    enum fault kind;
    unsigned long first;
    bool lasting;
    atomic_ulong events;
} planned;

__attribute__((constructor)) static void read_plan(void) {
    const char *text = getenv("FAULT");
    if (!text)
        return;
    size_t length = strcspn(text, ":");
    planned.first = strtoul(text + length + (text[length] == ':'), NULL, 10);
    planned.lasting = strchr(text, '+') != NULL;
    for (int kind = 0; kind < FAULT_KINDS; kind++)
        if (strncmp(text, names[kind], length) == 0)
            planned.kind = kind;
    if (planned.kind == FAULT_NONE)
        abort();
}

__attribute__((destructor)) static void write_count(void) {
    planned.kind = FAULT_NONE;
    const char *path = getenv("FAULT_COUNT");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (file) {
        fprintf(file, "%lu\n", (unsigned long)planned.events);
        fclose(file);
    }
}

/* Running out of memory ends the process this way, which skips destructors. */
WRAP(void, _exit, (int status)) {
    write_count();
    real__exit(status);
}

UNCHECKED bool fault_strikes(enum fault kind) {
    if (kind == FAULT_NONE || kind != planned.kind)
        return false;
    unsigned long event = ++planned.events;
    return event == planned.first || (planned.lasting && event > planned.first);
}

void fault_signal(void) {
    if (fault_strikes(FAULT_KILL))
        raise(SIGKILL);
    if (fault_strikes(FAULT_TERM))
        raise(SIGTERM);
    if (fault_strikes(FAULT_PAUSE))
        raise(SIGSTOP);
}
