/* puzzlestat verify: re-check what is stored. */
#include <stdio.h>
#include <stdlib.h>

#include "base/clock.h"
#include "cli/commands.h"
#include "cli/study_flags.h"
#include "command/progress.h"
#include "engine/verify.h"
#include "study/derived_views.h"
#include "study/progress.h"

struct verify_request {
    struct study_files files;
    bool quiet;
    struct study study;
    struct verify_options verifying;
    size_t outdated; /* experiments whose derived views could not be checked */
};

static const char help[] =
    "Check the stored results. This replays every stored solution, checks that the counts add up, "
    "and computes a random share of the results again with simpler, slower code. If it finds a "
    "fault, it names the first one and exits with code 1.\v"
    "Example:\n  puzzlestat verify study.yaml --share 5%";

static void print_verified(const struct verify_request *request, const struct verified *verified) {
    printf("No fault was found in %s. To repeat this check, use --seed %s.\n",
           request->study.config.database, DIGITS(request->verifying.seed));
    printf("  Pieces of work whose counts add up: %s\n", GROUPED(verified->pieces));
    printf("  Stored games checked, with any solution replayed: %s\n", GROUPED(verified->rows));
    printf("  Stored games played again with simpler code: %s\n", GROUPED(verified->rows_plain));
    printf("  Pieces that store only counts, played again with simpler code: %s\n",
           GROUPED(verified->pieces_plain));
    if (verified->pieces_fast > 0)
        printf("  Pieces too large for the simpler code, played again with the usual code: %s\n",
               GROUPED(verified->pieces_fast));
    if (request->outdated > 0)
        printf("  Experiments whose statistics are out of date, and so were not checked: %s\n",
               GROUPED(request->outdated));
}

static bool verify_study(struct study *study, const struct verify_options *verifying,
                         struct verified *verified, size_t *outdated, struct error *error) {
    if (!study_begin(study, error))
        return false;
    struct extent *extents = study_extents(study);
    bool ok =
        verify(study->store, extents, study->config.experiment_count, verifying, verified, error) &&
        check_derived_rows(study->store, outdated, error);
    free(extents);
    return store_end(study->store, ok, error);
}

static void set_whole_share(const struct flag *flag, const char *dashed, const char *text) {
    (void)dashed, (void)text;
    *(double *)flag->place = 1;
}

static void read_request(int argc, char **argv, struct verify_request *request) {
    struct verify_options *verifying = &request->verifying;
    const struct flag flags[] = {
        FLAG_DB(&request->files),
        FLAG_SHARE("share", &verifying->share, 0, 1,
                   "Play this share of the results again (default 1%)"),
        FLAG("all", NULL, set_whole_share, double, &verifying->share,
             "Play all of the results again", ),
        FLAG_WHOLE("seed", &verifying->seed, 0, UINT64_MAX,
                   "Seed the random choice of what is played again (default: a new one each time)"),
        FLAG_THREADS("jobs", &verifying->workers.threads,
                     "Use N threads (default: " DEFAULT_JOBS ")"),
        FLAG_SWITCH("quiet", &request->quiet, "Print nothing but faults"),
        {0},
    };
    study_read_flags(argc, argv, flags, "CONFIG", help, &request->files);
}

static int execute(int argc, char **argv) {
    atomic_bool stop = false; /* nothing is written, so a signal may simply end the process */
    struct verify_request request = {.files = {.plays_nothing_new = true, .starts_programs = true},
                                     .verifying = {.share = 0.01,
                                                   .seed = (uint64_t)(clock_date_ns() % 1000000007),
                                                   .workers = {.stop = &stop}}};
    read_request(argc, argv, &request);
    struct study *study = &request.study;
    struct progress_bar progress = {0};
    if (!request.quiet)
        progress_attach(&progress, &request.verifying.workers);
    struct verified verified = {0};
    struct error error;
    bool ok =
        study_open(study, &request.files, &(struct store_options){.mode = STORE_READ}, &error);
    unsigned *threads = &request.verifying.workers.threads;
    *threads = cli_jobs(*threads, ok ? study_thread_bytes(&study->config, true) : 0);
    ok = ok && verify_study(study, &request.verifying, &verified, &request.outdated, &error);
    if (ok && !request.quiet)
        print_verified(&request, &verified);
    return study_exit(study, ok, &error);
}

const struct command verify_command = {
    .name = "verify", .summary = "check that the stored results are right", .run = execute};
