#include "command/machine.h"

#include <limits.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/text.h"

/* Set aside for what all threads share: a game's tables, stored members to reuse, and SQLite. */
static const uint64_t SHARED_BYTES = 400000000;

/* A limit of 0 is one that was not set. */
static void lower(uint64_t *allowed, uint64_t limit) {
    if (limit > 0 && limit < *allowed)
        *allowed = limit;
}

/* The number that follows the first `after` in a file. It is 0 if there is none above 0. */
static uint64_t number_in_file(const char *folder, const char *name, const char *after) {
    char path[PATH_MAX + 32];
    struct text text = {0};
    text_read_file(&text, string_format(path, sizeof path, "%s/%s", folder, name), 4096);
    const char *found = strstr(text_string(&text), after);
    long long number = found ? strtoll(found + strlen(after), NULL, 10) : 0;
    text_free(&text);
    return MAX(number, 0);
}

static uint64_t whole_cpus(uint64_t quota, uint64_t period) {
    return period > 0 ? (quota + period - 1) / period : 0;
}

/* A group has the files of only one version. For no limit they hold "max", -1 or a huge number. */
static void read_group(struct allowance *allowance, const char *group) {
    lower(&allowance->cpus,
          whole_cpus(number_in_file(group, "cpu.max", ""), number_in_file(group, "cpu.max", " ")));
    lower(&allowance->bytes, number_in_file(group, "memory.max", ""));
    lower(&allowance->bytes, number_in_file(group, "memory.high", ""));

    lower(&allowance->cpus, whole_cpus(number_in_file(group, "cpu.cfs_quota_us", ""),
                                       number_in_file(group, "cpu.cfs_period_us", "")));
    lower(&allowance->bytes, number_in_file(group, "memory.limit_in_bytes", ""));
}

/* Any group above ours limits us too. A container may see only its own, at the top of the mount. */
static void read_groups_upward(struct allowance *allowance, const char *mount,
                               const char *controller, const char *ours) {
    char group[PATH_MAX];
    size_t top = strlen(string_format(group, sizeof group, "%s/%s", mount, controller));
    STRING_APPEND(group, "%s/", ours);
    for (char *slash; (slash = strrchr(group + top, '/'));) {
        *slash = '\0';
        read_group(allowance, group);
    }
}

/* Each line is "ID:CONTROLLERS:GROUP". Version 1 has a folder for each controller in the list, and
 * version 2 leaves the list empty. */
struct allowance cgroup_allowance(const char *membership, const char *mount) {
    struct allowance allowance = {UINT64_MAX, UINT64_MAX};
    struct text lines = {0};
    text_read_file(&lines, membership, 1 << 16);
    for (char *rest = lines.data; rest;) {
        char *group = strsep(&rest, "\n");
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        while (group && controllers) {
            const char *controller = strsep(&controllers, ",");
            if (!*controller || strcmp(controller, "cpu") == 0 || strcmp(controller, "memory") == 0)
                read_groups_upward(&allowance, mount, controller, group);
        }
    }
    text_free(&lines);
    return allowance;
}

/* It is 0 if the variable is not a number. */
static uint64_t number_in_variable(const char *name) {
    const char *text = getenv(name);
    uint64_t number;
    return text && parse_whole(text, 0, INT32_MAX, &number, &(struct error){0}) ? number : 0;
}

/* Where Slurm uses no control groups, only these variables say what it granted. */
static void read_slurm_grant(struct allowance *allowance) {
    uint64_t on_node = number_in_variable("SLURM_CPUS_ON_NODE");
    uint64_t per_task = number_in_variable("SLURM_CPUS_PER_TASK");
    uint64_t cpus = per_task > 0 ? per_task : on_node;
    lower(&allowance->cpus, cpus);
    lower(&allowance->bytes, number_in_variable("SLURM_MEM_PER_NODE") << 20);
    lower(&allowance->bytes, number_in_variable("SLURM_MEM_PER_CPU") * cpus << 20);
}

struct allowance machine_allowance(void) {
    struct allowance allowance = cgroup_allowance("/proc/self/cgroup", "/sys/fs/cgroup");
    cpu_set_t mask;
    lower(&allowance.cpus, sched_getaffinity(0, sizeof mask, &mask) == 0
                               ? CPU_COUNT(&mask)
                               : MAX(sysconf(_SC_NPROCESSORS_ONLN), 1));
    lower(&allowance.bytes, number_in_file("/proc", "meminfo", "MemAvailable:") << 10);
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0)
        lower(&allowance.bytes, limit.rlim_cur);
    if (getrlimit(RLIMIT_DATA, &limit) == 0)
        lower(&allowance.bytes, limit.rlim_cur);
    read_slurm_grant(&allowance);
    return allowance;
}

unsigned threads_that_fit(struct allowance allowance, uint64_t thread_bytes) {
    uint64_t room = allowance.bytes - MIN(allowance.bytes, SHARED_BYTES);
    uint64_t threads = thread_bytes > 0 ? MIN(allowance.cpus, room / thread_bytes) : allowance.cpus;
    return (unsigned)MAX(threads, 1);
}
