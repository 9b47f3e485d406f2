/* Quotas, in made-up control groups. */
#include "scratch.h"

#include <limits.h>

#include "base/path.h"
#include "command/cpu_quota.h"

static void version_2_takes_the_least_above_us(void **state) {
    (void)state;
    assert_int_equal(cpu_quota("member", "fs"), UINT_MAX);
    assert_true(path_make_folder("fs/a/b:c") && path_make_folder("fs/other"));
    scratch_save("member", "0::/a/b:c\n");
    scratch_save("fs/other/cpu.max", "100000 100000\n");
    scratch_save("fs/a/b:c/cpu.max", "max 100000\n");
    assert_int_equal(cpu_quota("member", "fs"), UINT_MAX);
    scratch_save("fs/a/b:c/cpu.max", "400000 100000\n");
    assert_int_equal(cpu_quota("member", "fs"), 4);
    scratch_save("fs/a/cpu.max", "125000 50000\n");
    assert_int_equal(cpu_quota("member", "fs"), 3);
    scratch_save("fs/cpu.max", "1000 100000\n");
    assert_int_equal(cpu_quota("member", "fs"), 1);
}

static void version_1_in_a_container_that_sees_only_its_own_group(void **state) {
    (void)state;
    assert_true(path_make_folder("fs/cpu"));
    scratch_save("member", "4:cpuset:/\n3:cpu,cpuacct:/docker/1f\nnonsense\n0::/\n");
    scratch_save("fs/cpu/cpu.cfs_period_us", "100000\n");
    scratch_save("fs/cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(cpu_quota("member", "fs"), UINT_MAX);
    scratch_save("fs/cpu/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(cpu_quota("member", "fs"), 2);
    scratch_save("member", "4:cpuset:/\n");
    assert_int_equal(cpu_quota("member", "fs"), UINT_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(version_2_takes_the_least_above_us),
        IN_SCRATCH(version_1_in_a_container_that_sees_only_its_own_group),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
