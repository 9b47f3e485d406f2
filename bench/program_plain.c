/* An outside program that computes for a fixed time on each deal, and never flushes.
 *
 *     program_plain MICROSECONDS START_SECONDS < DEALS
 *
 * Deal n has the length n % 50. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

/* By this thread's own clock, so that any time taken from it makes it later. */
static void compute_for(double seconds) {
    for (double end = now(CLOCK_THREAD_CPUTIME_ID) + seconds; now(CLOCK_THREAD_CPUTIME_ID) < end;)
        continue;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return 2;
    double deal_seconds = 1e-6 * strtod(argv[1], NULL);
    compute_for(strtod(argv[2], NULL));
    for (char line[32]; fgets(line, sizeof line, stdin);) {
        unsigned long long deal = strtoull(line, NULL, 10);
        compute_for(deal_seconds);
        printf("%llu solved length=%llu states=%llu\n", deal, deal % 50, deal * 7 % 1000);
    }
    return 0;
}
