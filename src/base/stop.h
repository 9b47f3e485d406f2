/* Long work polls a flag that a signal or another thread sets. */
#ifndef BASE_STOP_H
#define BASE_STOP_H

#include <stdatomic.h>

#include "base/error.h"

/* `stop` may be NULL, for work that is never stopped. */
static inline bool told_to_stop(const atomic_bool *stop) {
    return stop && atomic_load_explicit(stop, memory_order_relaxed);
}

/* Fails with STATUS_TRY_AGAIN once told to stop. */
static inline bool may_go_on(const atomic_bool *stop, struct error *error) {
    return !told_to_stop(stop) || FAIL(error, STATUS_TRY_AGAIN, "stopped");
}

#endif
