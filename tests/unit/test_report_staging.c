/* Publishing a report's folder, with a kill or an I/O error at each step in turn. The system calls
 * that change a folder are replaced here by ones that count down to the fault. */
#include "base/path.h"
#include "unit.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "report/publish/folder.h"
#include "report/publish/staging.h"
#include "scratch.h"

#define REPORT "reports/study"

enum { KILLED = 42 };

static struct {
    int countdown; /* calls until the fault; 0 for none */
    bool kill;     /* rather than fail */
    bool no_exchange;
} fault;

static bool strikes(void) {
    if (fault.countdown == 0 || --fault.countdown > 0)
        return false;
    if (fault.kill)
        _exit(KILLED);
    errno = EIO;
    return true;
}

#define UNLESS_FAULT(...) (strikes() ? -1 : (int)syscall(__VA_ARGS__))

int renameat2(int oldfd, const char *old, int newfd, const char *new, unsigned flags) {
    if (flags && fault.no_exchange) {
        errno = EINVAL;
        return -1;
    }
    return UNLESS_FAULT(SYS_renameat2, oldfd, old, newfd, new, flags);
}

int renameat(int oldfd, const char *old, int newfd, const char *new) {
    return renameat2(oldfd, old, newfd, new, 0);
}

int unlinkat(int fd, const char *name, int flag) {
    return UNLESS_FAULT(SYS_unlinkat, fd, name, flag);
}

int linkat(int fromfd, const char *from, int tofd, const char *to, int flags) {
    return UNLESS_FAULT(SYS_linkat, fromfd, from, tofd, to, flags);
}

ssize_t write(int fd, const void *buf, size_t n) {
    return UNLESS_FAULT(SYS_write, fd, buf, n);
}

/* Nothing here outlives a power cut, so there is no need to wait for the disk. */
int fsync(int fd) {
    (void)fd;
    return strikes() ? -1 : 0;
}

static bool holds(const char *path, const char *content) {
    char found[64];
    return scratch_load(path, found, sizeof found) && strcmp(found, content) == 0;
}

static bool count_entry(void *context, int folder, const char *name) {
    (void)folder, (void)name;
    ++*(int *)context;
    return true;
}

static int count_entries(const char *path) {
    int count = 0;
    int folder = folder_open(AT_FDCWD, path);
    assert_true(folder_each(folder, count_entry, &count));
    folder_close(folder);
    return count;
}

/* A report is index.html and a file named after its version; both hold that version. */
static bool fill(struct staging *staging, const char *version, struct error *error) {
    struct text content = {0};
    text_puts(&content, version);
    size_t file;
    bool ok = staging_begin(staging, REPORT, NULL, error) &&
              staging_put(staging, "index.html", &content, NULL, error) &&
              staging_put(staging, version, &(struct text){0}, &file, error) &&
              staging_append(staging, file, &content, error);
    text_free(&content);
    return ok;
}

static bool publish(const char *version, struct error *error) {
    struct staging staging;
    bool ok = fill(&staging, version, error) && staging_publish(&staging, error);
    staging_end(&staging);
    return ok;
}

static bool report_is(const char *version) {
    char path[64];
    return holds(REPORT "/index.html", version) &&
           holds(string_format(path, sizeof path, REPORT "/%s", version), version);
}

static void start_with_users_files(void) {
    scratch_remove("reports");
    assert_true(publish("old", &(struct error){0}));
    scratch_save(REPORT "/notes.txt", "mine");
    assert_int_equal(mkdir(REPORT "/photos", 0777), 0);
    scratch_save(REPORT "/photos/index.html", "mine too");
}

static void check_next_report_tidies_up(void) {
    assert_true(publish("next", &(struct error){0}));
    assert_true(report_is("next"));
    assert_true(holds(REPORT "/notes.txt", "mine"));
    assert_true(holds(REPORT "/photos/index.html", "mine too"));
    assert_int_equal(count_entries(REPORT), 5); /* with the manifest */
    assert_int_equal(count_entries("reports"), 1);
}

/* Each returns false once the countdown outlasts the work. */
static bool publish_and_die(int step) {
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        fault.countdown = step;
        fault.kill = true;
        _exit(!publish("new", &(struct error){0}));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) != 1);
    return WEXITSTATUS(status) == KILLED;
}

static bool publish_and_fail(int step) {
    struct error error;
    fault.countdown = step;
    fault.kill = false;
    bool ok = publish("new", &error);
    bool struck = fault.countdown == 0;
    fault.countdown = 0;
    assert_true(ok ? report_is("new") : strstr(error.text, strerror(EIO)) != NULL);
    assert_true(holds(REPORT "/photos/index.html", "mine too"));
    return struck;
}

static void try_every_step(bool (*attempt)(int step), bool may_vanish) {
    int step = 1;
    for (bool struck = true; struck; step++) {
        start_with_users_files();
        struck = attempt(step);
        if (!may_vanish || access(REPORT, F_OK) == 0) {
            assert_true(report_is("old") != report_is("new"));
            assert_true(holds(REPORT "/notes.txt", "mine"));
        }
        check_next_report_tidies_up();
    }
    assert_true(step > 15);
}

static void a_fault_leaves_one_whole_report(void **state) {
    (void)state;
    try_every_step(publish_and_die, false);
    try_every_step(publish_and_fail, false);
}

static void so_it_does_without_an_atomic_exchange(void **state) {
    (void)state;
    fault.no_exchange = true;
    try_every_step(publish_and_die, true);
    try_every_step(publish_and_fail, false);
    fault.no_exchange = false;
}

static void a_foreign_or_edited_file_is_never_replaced(void **state) {
    (void)state;
    struct error error;
    assert_true(path_make_folder(REPORT));
    scratch_save(REPORT "/index.html", "my home page");
    assert_false(publish("new", &error));
    assert_non_null(strstr(error.text, "will not replace " REPORT "/index.html"));
    assert_true(holds(REPORT "/index.html", "my home page"));
    assert_int_equal(count_entries("reports"), 1);

    start_with_users_files();
    scratch_save(REPORT "/old", "OLD");
    assert_false(publish("old", &error));
    assert_true(publish("new", &error));
    assert_true(holds(REPORT "/old", "OLD"));
}

static void two_staging_folders_do_not_mix(void **state) {
    (void)state;
    struct error error;
    struct staging slow;
    start_with_users_files();
    assert_true(fill(&slow, "slow", &error));
    assert_true(publish("quick", &error));
    assert_true(report_is("quick"));
    assert_true(staging_publish(&slow, &error));
    staging_end(&slow);
    assert_true(report_is("slow"));
    assert_int_not_equal(access(REPORT "/quick", F_OK), 0);
    check_next_report_tidies_up();
}

static void a_linked_private_folder_stays_so(void **state) {
    (void)state;
    struct stat status;
    assert_true(path_make_folder("reports") && path_make_folder("www/site"));
    assert_int_equal(chmod("www/site", 0750), 0);
    assert_int_equal(symlink("../www/site", REPORT), 0);
    assert_true(publish("new", &(struct error){0}));
    assert_true(holds("www/site/index.html", "new") && report_is("new"));
    assert_int_equal(stat("www/site", &status), 0);
    assert_int_equal(status.st_mode & ACCESSPERMS, 0750);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_fault_leaves_one_whole_report),
        IN_SCRATCH(so_it_does_without_an_atomic_exchange),
        IN_SCRATCH(a_foreign_or_edited_file_is_never_replaced),
        IN_SCRATCH(two_staging_folders_do_not_mix),
        IN_SCRATCH(a_linked_private_folder_stays_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
