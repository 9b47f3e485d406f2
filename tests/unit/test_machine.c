/* The CPUs and memory that made-up control groups allow, and the threads that fit them. */
#include "scratch.h"

#include "base/path.h"
#include "command/machine.h"

static struct allowance allowed(void) {
    return cgroup_allowance("member", "fs");
}

static void version_2_takes_the_least_above_us(void **state) {
    (void)state;
    assert_int_equal(allowed().cpus, UINT64_MAX);
    assert_true(path_make_folder("fs/a/b:c") && path_make_folder("fs/other"));
    scratch_save("member", "0::/a/b:c\n");
    scratch_save("fs/other/cpu.max", "100000 100000\n");
    scratch_save("fs/a/b:c/cpu.max", "max 100000\n");
    assert_int_equal(allowed().cpus, UINT64_MAX);
    scratch_save("fs/a/b:c/cpu.max", "400000 100000\n");
    assert_int_equal(allowed().cpus, 4);
    scratch_save("fs/a/cpu.max", "125000 50000\n");
    assert_int_equal(allowed().cpus, 3);
    scratch_save("fs/cpu.max", "1000 100000\n");
    assert_int_equal(allowed().cpus, 1);
}

static void version_1_in_a_container_that_sees_only_its_own_group(void **state) {
    (void)state;
    assert_true(path_make_folder("fs/cpu"));
    scratch_save("member", "4:cpuset:/\n3:cpu,cpuacct:/docker/1f\nnonsense\n0::/\n");
    scratch_save("fs/cpu/cpu.cfs_period_us", "100000\n");
    scratch_save("fs/cpu/cpu.cfs_quota_us", "-1\n");
    assert_int_equal(allowed().cpus, UINT64_MAX);
    scratch_save("fs/cpu/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(allowed().cpus, 2);
    scratch_save("member", "4:cpuset:/\n");
    assert_int_equal(allowed().cpus, UINT64_MAX);
}

static void memory_is_the_least_limit_above_us(void **state) {
    (void)state;
    assert_true(path_make_folder("fs/a/b") && path_make_folder("fs/memory/job"));
    scratch_save("member", "0::/a/b\n");
    scratch_save("fs/a/b/memory.max", "max\n");
    assert_int_equal(allowed().bytes, UINT64_MAX);
    scratch_save("fs/a/memory.max", "8589934592\n");
    assert_int_equal(allowed().bytes, 8589934592);
    scratch_save("fs/a/b/memory.high", "6000000000\n");
    assert_int_equal(allowed().bytes, 6000000000);

    scratch_save("member", "4:memory:/job\n3:cpu:/\n");
    scratch_save("fs/memory/memory.limit_in_bytes", "9223372036854771712\n");
    scratch_save("fs/memory/job/memory.limit_in_bytes", "1073741824\n");
    assert_int_equal(allowed().bytes, 1073741824);
    assert_int_equal(allowed().cpus, UINT64_MAX);
}

static void threads_fit_the_cpus_and_the_memory(void **state) {
    (void)state;
    const struct allowance container = {.cpus = 16, .bytes = 1 << 30};
    assert_int_equal(threads_that_fit(container, 0), 16);
    assert_int_equal(threads_that_fit(container, 1000000), 16);
    assert_int_equal(threads_that_fit(container, 300000000), 2);
    assert_int_equal(threads_that_fit(container, 900000000), 1);
    assert_int_equal(threads_that_fit((struct allowance){16, 50 << 20}, 1000), 1);
    assert_int_equal(threads_that_fit((struct allowance){16, UINT64_MAX}, 900000000), 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(version_2_takes_the_least_above_us),
        IN_SCRATCH(version_1_in_a_container_that_sees_only_its_own_group),
        IN_SCRATCH(memory_is_the_least_limit_above_us),
        cmocka_unit_test(threads_fit_the_cpus_and_the_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
