/* A search's status as an error. */
#ifndef GAMES_B4_STATUS_H
#define GAMES_B4_STATUS_H

#include "base/error.h"
#include "puzzlestat/b4.h"

static inline bool b4_status_check(enum ps_b4_status status, struct error *error) {
    return status == PS_B4_OK ||
           FAIL(error, status == PS_B4_STOPPED ? STATUS_TRY_AGAIN : STATUS_FAILED, "%s",
                ps_b4_status_text(status));
}

#endif
