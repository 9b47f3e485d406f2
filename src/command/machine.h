/* The CPUs and the memory that this process has been given, and how many threads they allow. */
#ifndef COMMAND_MACHINE_H
#define COMMAND_MACHINE_H

#include <stdint.h>

/* Either may be UINT64_MAX, for no limit. */
struct allowance {
    uint64_t cpus;
    uint64_t bytes;
};

/* The least of what the machine, the process's own limits, Slurm and any control group allow. */
struct allowance machine_allowance(void);

/* What the control groups allow, as under docker or systemd. A part of a CPU counts as one.
 * `membership` is /proc/self/cgroup and `mount` is /sys/fs/cgroup, except in tests. */
struct allowance cgroup_allowance(const char *membership, const char *mount);

/* One thread for each CPU, or as many as fit if each may need `thread_bytes`. At least 1. */
unsigned threads_that_fit(struct allowance allowance, uint64_t thread_bytes);

#endif
