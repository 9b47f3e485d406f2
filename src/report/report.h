/* The report: a page, CSV files and a summary for a terminal. It is handed analyses, and touches
 * neither the database nor a game's rules. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "analysis/comparison.h"
#include "analysis/replicates.h"
#include "config/config.h"
#include "model/results.h"

struct report;

/* Starts a report that will replace <config->reports>/<config->name>/, whole or not at all, and
 * append to `summary`. Every later call leaves its failure in `error`, with STATUS_TRY_AGAIN soon
 * after *stop is set. NULL after a failure. */
struct report *report_new(const struct config *config, const struct progress *progress,
                          const atomic_bool *stop, struct text *summary, struct error *error);

/* For each measure of each experiment in turn: the measure, and then for each of its schemes the
 * samples and the scheme. With `with_history`, the scheme's history has its runs' records. */
bool report_add_measure(struct report *report, const struct analysis *analysis,
                        const struct examples *examples, const struct value_pairs *pairs);
bool report_add_sample(struct report *report, const struct analysis *analysis,
                       const struct scheme_analysis *scheme, const struct sample_analysis *sample);
bool report_add_scheme(struct report *report, const struct analysis *analysis,
                       const struct scheme_analysis *scheme, size_t index, bool with_history);

/* A table of the members of the analysis's experiment; see report/sections/members.h. */
struct member_table *report_start_members(struct report *report, const struct analysis *analysis);

/* Then the experiment's verdict, which its progress holds by now. */
void report_add_verdict(struct report *report, const struct progress *progress);

/* Then each comparison under each of its schemes. The page has one of these, which is `shown`. */
bool report_add_comparison(struct report *report, const struct shared_bins *bins, bool shown);

/* `last` is the config's last run; its id is 0 if there was none. `flags` make `run` give the same
 * figures, or are NULL if none do. */
bool report_publish(struct report *report, const struct run_record *last, const char *flags);

/* Takes NULL. */
void report_free(struct report *report);

#endif
