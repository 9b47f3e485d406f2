/* Samples are added in the order of their numbers, so sums that go on from saved ones have the very
 * bits of sums from scratch. That is why sums with a gap among their replicates are not kept. */
#include "study/derive/derivation.h"

#include "store/catalogue/derived.h"
#include "study/derive/stored_results.h"

static struct sums_record record_of(const struct running_sums *sums,
                                    const struct derivation *derivation,
                                    const struct analysis *analysis) {
    return (struct sums_record){.definition = derivation->definition,
                                .measure = analysis->measurement->measure->name,
                                .scheme = sums->scheme,
                                .size = sums->size,
                                .stamp = hash_number(STAMP_START, sums->stamp)};
}

bool running_sums_resume(struct running_sums *sums, const struct derivation *derivation,
                         const struct analysis *analysis, struct error *error) {
    if (derivation->rows != ROWS_SAVED)
        return true;
    struct sums_record record = record_of(sums, derivation, analysis);
    bool ok = store_read_sums(derivation->store, &record, error);
    sums->saved = record.replicates;
    if (ok && sums->saved > 0 && !sums->add_all) {
        struct carrier carrier = {.in = text_string(&record.text)};
        sums->carry(sums->context, &carrier);
        ok = carrier_end(&carrier, error);
        sums->skipped = sums->count = sums->last = sums->saved;
    }
    text_free(&record.text);
    return ok;
}

struct sums_walk {
    struct running_sums *sums;
    const atomic_bool *stop;
};

static bool add_sample(void *context, uint64_t replicate, int64_t run, const struct tally *tally,
                       struct error *error) {
    const struct sums_walk *walk = context;

    struct running_sums *sums = walk->sums;
    sums->count++;
    sums->last = replicate;
    return analysis_may_continue(walk->stop, error) &&
           sums->add(sums->context, replicate, run, tally, error);
}

bool running_sums_advance(struct running_sums *sums, const struct derivation *derivation,
                          const struct analysis *analysis, struct error *error) {
    return each_stored_sample(derivation->store, analysis, sums->size, sums->skipped, add_sample,
                              &(struct sums_walk){sums, derivation->stop}, error);
}

static bool check_sums(const struct sums_record *fresh, const struct derivation *derivation,
                       const struct analysis *analysis, struct error *error) {
    struct sums_record stored = *fresh;
    stored.text = (struct text){0};
    bool ok = store_read_sums(derivation->store, &stored, error);
    if (ok && stored.replicates > 0 &&
        (stored.replicates != fresh->replicates ||
         !carried_texts_agree(text_string(&stored.text), text_string(&fresh->text))))
        ok = FAIL(error, STATUS_FAILED,
                  "%s is damaged: the running sums of size %s in experiment %s " DERIVED_FAULT,
                  store_path(derivation->store), DIGITS(fresh->size), analysis->experiment->name);
    text_free(&stored.text);
    return ok;
}

bool running_sums_keep(const struct running_sums *sums, const struct derivation *derivation,
                       const struct analysis *analysis, struct error *error) {
    if (derivation->rows == ROWS_UNTOUCHED || (sums->saved > 0 && sums->count == sums->saved))
        return true;
    struct sums_record record = record_of(sums, derivation, analysis);
    struct carrier carrier = {.out = &record.text};
    if (sums->count > 0 && sums->count == sums->last) {
        record.replicates = sums->count;
        sums->carry(sums->context, &carrier);
    }
    bool ok =
        carrier_end(&carrier, error) &&
        (derivation->rows == ROWS_CHECKED ? check_sums(&record, derivation, analysis, error)
                                          : store_put_sums(derivation->store, &record, error));
    text_free(&record.text);
    return ok;
}
