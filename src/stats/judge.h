/* Whether somebody else's sample could have been drawn from a census. Unlike the test in fit.h,
 * this one is never approximate: a p-value is exact, or too large. */
#ifndef STATS_JUDGE_H
#define STATS_JUDGE_H

#include "stats/multinomial.h"
#include "stats/shares.h"

/* For samples of one size. */
struct judge {
    const struct shares *shares; /* borrowed */
    size_t cell_of[PS_MAX_BINS]; /* for each bin that is not empty */
    struct multinomial law;
    bool exact; /* the law is small enough to go through */
};

/* The chances that an honest sample is as far from the census, and as close to it. */
struct judgement {
    double p_far, p_close;
};

enum fit_verdict { VERDICT_FITS, VERDICT_TOO_FAR, VERDICT_TOO_CLOSE };

void judge_init(struct judge *judge, const struct shares *shares, uint64_t size);

/* Each bin's count lies somewhere in its window, and gets the benefit of that doubt. */
struct judgement judge_sample(struct judge *judge, const struct window *counts);

void judge_free(struct judge *judge);

/* The p-value that accuses, if `samples` honest ones are all to pass with this confidence. */
double judge_level(double confidence, size_t samples);

enum fit_verdict judge_verdict(struct judgement judgement, double level);

/* Narrows each window to the counts that leave the others a way to sum to `size`. False, with the
 * windows unchanged, if there is none. */
bool windows_narrow(struct window *windows, size_t count, uint64_t size);

#endif
