/* The CPU time that a control group allows, as under docker --cpus or systemd's CPUQuota. */
#ifndef COMMAND_CPU_QUOTA_H
#define COMMAND_CPU_QUOTA_H

/* In whole CPUs, rounded up; UINT_MAX for no quota. `membership` is /proc/self/cgroup and `mount`
 * is /sys/fs/cgroup, except in tests. */
unsigned cpu_quota(const char *membership, const char *mount);

#endif
