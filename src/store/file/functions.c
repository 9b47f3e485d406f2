/* No table or view uses these functions, so any SQLite can read the file. */
#include "store/file/functions.h"

#include <string.h>

/* Any change within one word changes the result, as each step can be undone. */
static uint32_t stir(uint32_t sum, uint32_t word) {
    sum = (sum ^ word) * 0x9e3779b1U;
    return sum ^ sum >> 15;
}

/* checksum(value, ...) guards rows that no total would betray. It is against slips and stray edits,
 * not forgery. A number has the same checksum as an integer and as a real. */
static void checksum(sqlite3_context *context, int count, sqlite3_value **values) {
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) {
        int type = sqlite3_value_type(values[i]);
        sum = stir(sum, type == SQLITE_NULL ? 1 : 2);
        if (type == SQLITE_TEXT) {
            const unsigned char *text = sqlite3_value_text(values[i]);
            if (!text) {
                sqlite3_result_error_nomem(context);
                return;
            }
            while (*text)
                sum = stir(sum, *text++);
        } else {
            double number = sqlite3_value_double(values[i]) + 0.0; /* SQLite stores -0 as 0 */
            uint64_t bits;
            memcpy(&bits, &number, sizeof bits);
            sum = stir(stir(sum, (uint32_t)bits), (uint32_t)(bits >> 32));
        }
    }
    sqlite3_result_int(context, (int)(sum >> 1)); /* fits four bytes on disk */
}

void functions_register(struct store *store) {
    int flags = SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_DIRECTONLY;
    sql_note(store,
             sqlite3_create_function(store->db, "checksum", -1, flags, NULL, checksum, NULL, NULL));
}
