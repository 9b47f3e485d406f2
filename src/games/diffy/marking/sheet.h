/* The marks of a whole class, with advice on the size of its samples, as text, JSON or CSV. */
#ifndef GAMES_DIFFY_MARKING_SHEET_H
#define GAMES_DIFFY_MARKING_SHEET_H

#include "games/diffy/marking/answer.h"

/* A slip that the class's samples would often let pass. */
struct blind_spot {
    enum slip slip;
    double chance; /* that it is caught */
    uint64_t size; /* that would catch it, or 0 */
};

struct mark_sheet {
    struct marking marking;
    struct answer *answers;
    size_t count, room;

    /* Set by sheet_mark(). */
    const struct step *usual; /* a sample in the bins that the advice is for, or NULL */
    struct blind_spot blind[SLIP_COUNT];
    size_t blind_count;
};

/* Marks the answers, which must all have been read. */
void sheet_mark(struct mark_sheet *sheet);

void sheet_print_text(const struct mark_sheet *sheet);
void sheet_print_json(const struct mark_sheet *sheet);
bool sheet_write_csv(const struct mark_sheet *sheet, const char *path, struct error *error);

void sheet_free(struct mark_sheet *sheet);

#endif
