/* The Diffy assignment with one slip or none, for `diffy mark` to find.
 *
 *     student SLIP SEED SIZE
 *
 * It prints steps 2 and 3, and then step 4 unless SIZE is 0. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BINS = 5, CAP = 50 };

static const char *slip;

static bool slips(const char *name) {
    return strcmp(slip, name) == 0;
}

static int count_turns(int a, int b, int c, int d) {
    int turns = slips("one_more") ? 1 : slips("one_less") ? -1 : 0;
    for (; (a || b || c || d) && turns < CAP; turns++) {
        int first = a;
        a = abs(a - b);
        b = abs(b - c);
        c = abs(c - d);
        d = abs(d - (slips("in_place") ? a : first));
    }
    return slips("two_more") ? turns + 2 : turns;
}

static int random_digit(void) {
    return slips("nine_digits") ? rand() % 9 : slips("one_to_nine") ? 1 + rand() % 9 : rand() % 10;
}

static int bin_of(const int *last, int turns) {
    int bin = 0;
    while (bin < BINS - 1 && turns > last[bin])
        bin++;
    return bin;
}

static void print_bins(const int *last, const long *count, long total) {
    for (int bin = 0; bin < BINS; bin++) {
        long whole = count[bin] / total;
        printf("The probability of a number with ");
        if (bin < BINS - 1)
            printf("between %d and %d", bin == 0 ? 0 : last[bin - 1] + 1, last[bin]);
        else
            printf("more than %d", last[bin - 1]);
        printf(" transformations is %f\n",
               slips("integer_division") ? (double)whole : (double)count[bin] / (double)total);
    }
}

static void count_all(const int *last) {
    long count[BINS] = {0};
    long total = 0;
    char skipped = slips("nine_digits") ? '9' : slips("one_to_nine") ? '0' : ' ';
    for (int n = slips("no_leading_zeros") ? 1000 : 0; n < 10000; n++) {
        char digits[16];
        snprintf(digits, sizeof digits, "%04d", n);
        if (strchr(digits, skipped))
            continue;
        count[bin_of(last, count_turns(n / 1000, n / 100 % 10, n / 10 % 10, n % 10))]++;
        total++;
    }
    print_bins(last, count, total);
}

int main(int argc, char **argv) {
    static const int original[] = {5, 10, 15, 20};
    static const int revised[] = {3, 4, 5, 6};
    if (argc != 4)
        return 2;
    slip = argv[1];
    unsigned seed = (unsigned)strtoul(argv[2], NULL, 10);
    long size = strtol(argv[3], NULL, 10);
    count_all(original);
    puts("");
    count_all(revised);
    if (size == 0)
        return 0;
    printf("\nHow large a sample (1-1000000)? ");
    long count[BINS] = {0};
    for (long drawn = 0; drawn < size; drawn++) {
        if (drawn == 0 || slips("reseeded"))
            srand(seed);
        int a = slips("no_leading_zeros") ? 1 + rand() % 9 : random_digit();
        int b = random_digit();
        int c = random_digit();
        count[bin_of(revised, count_turns(a, b, c, random_digit()))]++;
    }
    print_bins(revised, count, size);
    return 0;
}
