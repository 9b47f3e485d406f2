/* Judges the samples of a class together, so that its honest members all pass with the stated
 * confidence. docs/methods/proofs.md has the proof. */
#ifndef MARKING_CLASS_H
#define MARKING_CLASS_H

#include "base/text.h"
#include "marking/sample.h"

enum { CLASS_LIMIT = 10000 }; /* samples */

/* For file_write() and file_check(). */
#define SHEET_KIND "a sheet of marks"

/* Gives each readable sample its judgement and verdict, and `same_as` if one of another name is
 * identical where chance would hardly make it so. A sample that only a doubtful size would accuse
 * becomes unreadable. Returns the p-value that accuses. */
double class_judge(struct sample *samples, size_t count, double confidence);

/* fits, too_far, too_close or unreadable. */
const char *sample_verdict_name(const struct sample *sample);

/* A verdict's name as a reader sees it, such as "too far". A missing one is "not found". */
const char *verdict_in_words(const char *name);

/* Prints what the verdicts mean, and how often chance alone would accuse one of these samples. */
void class_explain_verdicts(size_t samples, double confidence);

/* Adds a line of CSV. A cell that is NULL is left empty. */
void sheet_add_row(struct text *csv, const char *const *cells, size_t count);

#endif
