/* How many CPUs this process has been given. */
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/numbers.h"
#include "command/command.h"
#include "command/cpu_quota.h"

unsigned cli_cpu_count(void) {
    cpu_set_t allowed;
    long count = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                     ? CPU_COUNT(&allowed)
                     : sysconf(_SC_NPROCESSORS_ONLN);
    long quota = cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup");
    count = MIN(count, quota);
    /* Without a task plugin Slurm grants CPUs but sets no mask. */
    const char *granted = getenv("SLURM_CPUS_PER_TASK");
    if (!granted)
        granted = getenv("SLURM_CPUS_ON_NODE");
    struct error ignored;
    uint64_t limit;
    if (granted && parse_whole(granted, 1, INT32_MAX, &limit, &ignored))
        count = MIN(count, (long)limit);
    return (unsigned)MAX(count, 1);
}
