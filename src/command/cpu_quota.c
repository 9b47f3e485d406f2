#include "command/cpu_quota.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* A number on the first line of a group's file, counting from 0. It is 0 if there is none. */
static long long read_number(const char *group, const char *name, int index) {
    char path[PATH_MAX + 32];
    FILE *file = fopen(string_format(path, sizeof path, "%s/%s", group, name), "re");
    if (!file)
        return 0;
    char line[64];
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    long long number = 0;
    for (int i = 0; rest && i <= index; i++)
        number = strtoll(rest, &rest, 10);
    return number;
}

/* Version 2 writes "QUOTA PERIOD" or "max PERIOD". Version 1 has two files, and -1 for max. */
static unsigned group_quota(const char *group, bool unified) {
    long long quota = read_number(group, unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0)
        return UINT_MAX;
    long long period = read_number(group, unified ? "cpu.max" : "cpu.cfs_period_us", unified);
    return period > 0 ? (unsigned)MIN((quota - 1) / period + 1, UINT_MAX) : UINT_MAX;
}

/* Any group above ours limits us too. A container may see only its own, at the top of the mount. */
static unsigned least_quota(const char *mount, const char *ours, bool unified) {
    char group[PATH_MAX];
    size_t top = strlen(string_format(group, sizeof group, "%s%s", mount, unified ? "" : "/cpu"));
    string_format(group + top, sizeof group - top, "%s/", ours);
    unsigned least = UINT_MAX;
    for (char *slash = strrchr(group + top, '/'); slash; slash = strrchr(group + top, '/')) {
        *slash = '\0';
        unsigned quota = group_quota(group, unified);
        least = MIN(least, quota);
    }
    return least;
}

static bool lists_cpu(char *controllers) {
    while (controllers)
        if (strcmp(strsep(&controllers, ","), "cpu") == 0)
            return true;
    return false;
}

/* Each line is "ID:CONTROLLERS:GROUP", and version 2 names no controllers. */
unsigned cpu_quota(const char *membership, const char *mount) {
    FILE *file = fopen(membership, "re");
    if (!file)
        return UINT_MAX;
    unsigned least = UINT_MAX;
    char line[PATH_MAX];
    while (fgets(line, sizeof line, file)) {
        char *group = line;
        line[strcspn(line, "\n")] = '\0';
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        if (!group)
            continue;
        bool unified = *controllers == '\0';
        unsigned quota =
            unified || lists_cpu(controllers) ? least_quota(mount, group, unified) : UINT_MAX;
        least = MIN(least, quota);
    }
    fclose(file);
    return least;
}
