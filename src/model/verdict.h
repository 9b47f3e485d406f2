/* What can be said of an experiment, or of its samples under one scheme. analysis/verdict.h works
 * it out, and report/words/verdict.h puts it into words. */
#ifndef MODEL_VERDICT_H
#define MODEL_VERDICT_H

#include <stdint.h>

/* Of two schemes' verdicts, the later in this list stands for both. The numbers are stored. */
enum verdict_kind {
    VERDICT_NOT_ANALYSED, /* the results have changed since the last analysis, if there was one */
    VERDICT_COUNTED,      /* there is a census, and no sample to judge */
    VERDICT_ENOUGH,       /* the samples reach the safe size, or the goal of `until` is met */
    VERDICT_TOO_SMALL,
    VERDICT_UNKNOWNS,   /* so many members are unknown that no size is safe */
    VERDICT_UNFINISHED, /* work is missing */
    VERDICT_GAVE_UP,    /* `until` stopped short of its goal */
    VERDICT_FLAGGED,    /* the samples do not fit the census */
    VERDICT_DOUBTED,    /* there is no census, and the generator cannot stand in for one */
    VERDICT_KINDS
};

/* Starts as {0}. */
struct verdict {
    enum verdict_kind kind;
    uint64_t needed; /* the safe size, for VERDICT_TOO_SMALL */
    struct misfit {  /* the size that fits the census worst, for VERDICT_FLAGGED */
        uint64_t size;
        char scheme[64], symptom[64];
        double p_value;
    } misfit;
};

#endif
