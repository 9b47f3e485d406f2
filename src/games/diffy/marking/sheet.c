#include "games/diffy/marking/sheet.h"

#include <math.h>

#include "base/file.h"
#include "base/format.h"
#include "command/json.h"
#include "games/diffy/marking/diagnosis.h"

/* Samples are too small for a slip unless they catch it this often. */
#define CATCHES 0.9

/* Finds the bins that more than half of the samples have, if any do, by Boyer and Moore's vote. */
static const struct step *usual_sample(const struct mark_sheet *sheet) {
    const struct step *leader = NULL;
    size_t lead = 0;
    for (const struct answer *answer = sheet->answers; answer < sheet->answers + sheet->count;
         answer++)
        for (size_t i = 0; i < answer->printout.count; i++) {
            const struct step *step = &answer->steps[i];
            if (!step->sample || step->sample->cause)
                continue;
            leader = lead == 0 ? step : leader;
            lead = same_bins(leader->table, step->table) ? lead + 1 : lead - 1;
        }
    return leader;
}

static void find_blind_spots(struct mark_sheet *sheet) {
    const struct laws *laws = &sheet->marking.laws;
    const struct step *usual = sheet->usual = usual_sample(sheet);
    for (const struct law *law = laws->law + 1; usual && law < laws->law + laws->count; law++) {
        ps_count slipped[PRINTOUT_BIN_LIMIT + 1];
        size_t bins = usual->table->bins + 1;
        law_in_bins(law, usual->table, slipped);
        double chance = chance_to_catch(usual->census, slipped, bins, (double)sheet->marking.size,
                                        sheet->marking.level);
        if (chance < CATCHES && law->slip != law[-1].slip)
            sheet->blind[sheet->blind_count++] = (struct blind_spot){
                law->slip, chance,
                size_to_catch(usual->census, slipped, bins, CATCHES, sheet->marking.level)};
    }
}

void sheet_mark(struct mark_sheet *sheet) {
    struct marking *marking = &sheet->marking;
    marking->level = class_judge(marking->samples, marking->sample_count, marking->confidence);
    for (size_t i = 0; i < sheet->count; i++)
        answer_mark(&sheet->answers[i], marking);
    find_blind_spots(sheet);
}

void sheet_free(struct mark_sheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++)
        answer_free(&sheet->answers[i]);
    free(sheet->answers);
    marking_free(&sheet->marking);
}

static void print_step_json(struct json *json, const struct step *step, ps_count total) {
    bool judged = step->sample && !step->sample->cause;
    json_object(json, NULL);
    json_count(json, "step", (unsigned)step->number);
    json_count(json, "line", (unsigned)step->table->line);
    json_string(json, "verdict", step_verdict(step));
    json_string(json, "likely", slip_texts[step->likely].name);
    json_number(json, "p_value", judged ? step->sample->judgement.p_far : NAN);
    json_number(json, "p_close", judged ? step->sample->judgement.p_close : NAN);
    json_list(json, "bins");
    for (size_t bin = 0; bin < step->table->bins; bin++) {
        json_object(json, NULL);
        json_string(json, "label", BIN_LABEL_OF(step->table->shares[bin].bin));
        json_number(json, "share", step->shares[bin].value);
        json_number(json, "exact", (double)step->census[bin] / (double)total);
        json_bool(json, "off", step->off[bin]);
        json_end(json);
    }
    json_end(json);
    json_end(json);
}

void sheet_print_json(const struct mark_sheet *sheet) {
    struct json json = {0};
    json_object(&json, NULL);
    json_count(&json, "min", sheet->marking.laws.min);
    json_count(&json, "max", sheet->marking.laws.max);
    json_number(&json, "size", sheet->marking.size ? (double)sheet->marking.size : NAN);
    json_number(&json, "confidence", sheet->marking.confidence);
    json_number(&json, "level", sheet->marking.size ? sheet->marking.level : NAN);
    json_list(&json, "answers");
    for (const struct answer *answer = sheet->answers; answer < sheet->answers + sheet->count;
         answer++) {
        json_object(&json, NULL);
        json_string(&json, "name", answer->name);
        json_string(&json, "verdict", answer->verdict);
        json_string(&json, "exact_steps", answer->exact_verdict);
        json_string(&json, "likely", slip_texts[answer->likely].name);
        json_string(&json, "same_as", answer->same_as);
        json_string(&json, "cause", answer->cause);
        json_list(&json, "notes");
        for (size_t i = 0; i < answer->note_count; i++)
            json_string(&json, NULL, answer->notes[i]);
        json_end(&json);
        json_list(&json, "steps");
        for (size_t i = 0; i < answer->printout.count; i++)
            print_step_json(&json, &answer->steps[i], sheet->marking.laws.law->total);
        json_end(&json);
        json_end(&json);
    }
    json_end(&json);
    json_list(&json, "too_small_for");
    for (size_t i = 0; i < sheet->blind_count; i++) {
        json_object(&json, NULL);
        json_string(&json, "slip", slip_texts[sheet->blind[i].slip].name);
        json_number(&json, "chance", sheet->blind[i].chance);
        json_number(&json, "size", sheet->blind[i].size ? (double)sheet->blind[i].size : NAN);
        json_end(&json);
    }
    json_end(&json);
    json_end(&json);
}

/* Where no sample is marked, this verdict is the one that says that a file is unreadable. */
static const char *exact_column(const struct mark_sheet *sheet, const struct answer *answer) {
    return sheet->marking.size ? answer->exact_verdict : answer->verdict;
}

static void print_blind_spots(const struct mark_sheet *sheet) {
    printf("\nA sample of %s is too small to reveal every mistake. With the bins",
           GROUPED(sheet->marking.size));
    for (size_t bin = 0; bin < sheet->usual->table->bins; bin++)
        printf("%s %s", bin > 0 ? "," : "", BIN_LABEL_OF(sheet->usual->table->shares[bin].bin));
    puts(":");
    for (const struct blind_spot *spot = sheet->blind; spot < sheet->blind + sheet->blind_count;
         spot++) {
        printf("  A program that %s passes %s of the time.\n",
               slip_meaning(&sheet->marking.laws, spot->slip),
               spot->chance < 0.01 ? "over 99%"
                                   : FORMATTED("about %.0f%%", 100 * (1 - spot->chance)));
        if (spot->size > 0)
            printf("    A sample of about %s would catch it %.0f%% of the time.\n",
                   GROUPED(spot->size), 100 * CATCHES);
        else
            puts("    With these bins, no sample size would catch it.");
    }
}

/* The name comes last, since its width on a terminal is anyone's guess. */
static void print_row(const struct mark_sheet *sheet, const char *exact, const char *sample,
                      const char *name) {
    printf("%-25s  ", exact);
    if (sheet->marking.size)
        printf("%-15s  ", sample);
    puts(name);
}

void sheet_print_text(const struct mark_sheet *sheet) {
    const struct marking *marking = &sheet->marking;
    printf(
        "These marks are for entries from %s to %s. For another range, give --min and --max.\n\n",
        DIGITS(marking->laws.min), DIGITS(marking->laws.max));
    print_row(sheet, "Exact shares (steps 2, 3)", "Sample (step 4)", "Student");
    for (const struct answer *answer = sheet->answers; answer < sheet->answers + sheet->count;
         answer++) {
        print_row(sheet, verdict_in_words(exact_column(sheet, answer)),
                  verdict_in_words(answer->verdict), answer->name);
        for (size_t i = 0; i < answer->note_count; i++)
            printf("    %s\n", answer->notes[i]);
    }
    if (marking->size)
        class_explain_verdicts(marking->sample_count, marking->confidence);
    else
        puts("\nOnly exact shares were marked. To mark the samples of step 4, give their size with "
             "--size.");
    if (sheet->blind_count > 0)
        print_blind_spots(sheet);
}

bool sheet_write_csv(const struct mark_sheet *sheet, const char *path, struct error *error) {
    struct text csv = {0};
    struct text notes = {0};
    text_puts(&csv, "name,exact_steps,sample,likely,same_as,notes\n");
    for (const struct answer *answer = sheet->answers; answer < sheet->answers + sheet->count;
         answer++) {
        text_clear(&notes);
        for (size_t i = 0; i < answer->note_count; i++)
            text_printf(&notes, "%s%s", i > 0 ? " " : "", answer->notes[i]);
        const char *cells[] = {answer->name,
                               exact_column(sheet, answer),
                               sheet->marking.size ? answer->verdict : NULL,
                               slip_texts[answer->likely].name,
                               answer->same_as,
                               notes.data};
        sheet_add_row(&csv, cells, COUNT_OF(cells));
    }
    bool written = file_write(path, &csv, SHEET_KIND, FILE_REPLACE_OURS, error);
    text_free(&notes);
    text_free(&csv);
    return written;
}
