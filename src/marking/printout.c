/* A line with a bin and a share is a sentence if it has a word such as "probability", and is terse
 * otherwise. Terse lines arise by accident, as in "Found 20 turns in 0.3 s", so they count only in
 * an unbroken run. */
#include "marking/printout.h"

#include <ctype.h>
#include <strings.h>

#include "base/encoding.h"

enum line_kind { LINE_OTHER, LINE_TERSE, LINE_SENTENCE };

struct reader {
    struct printout *printout;
    int64_t largest;
    struct printed_table open[LINE_SENTENCE + 1]; /* the table that each kind of line adds to */
    enum line_kind previous;                      /* of the last line that was not blank */
    bool announced;
    int heading;            /* since the last table began; -1 after several, as in a menu */
    uint64_t stated_size;   /* since the last table began */
    bool sample_is_wording; /* the first table speaks of a sample too */
};

static bool mentions(const char *line, const char *const *words) {
    while (*words && !strcasestr(line, *words))
        words++;
    return *words != NULL;
}

static bool is_decimal(const char *number, int length) {
    return strcspn(number, ".%eE") < (size_t)length;
}

static enum line_kind read_line(const char *line, struct printed_share *share) {
    static const char *const keywords[] = {"probab",     "chance",  "likel",    "share", "fraction",
                                           "proportion", "percent", "frequenc", NULL};
    static const char *const total_words[] = {"total", "sum", "add", NULL};
    struct worded_bin bin = bin_in_words(line);
    if (bin.clarity == BIN_UNSEEN)
        return LINE_OTHER;
    const char *next = bin.end + strspn(bin.end, " ");
    if (bin.clarity == BIN_BY_NUMBER && isalpha((unsigned char)*next) && !starts_with(next, "is "))
        return LINE_OTHER; /* it counts something else, as in "5 bins" */
    share->bin = bin;
    /* A range within other words may be something else, as in "entries 0 to 9, seed 1". */
    share->may_stand_alone =
        !mentions(line, total_words) &&
        (bin.clarity == BIN_BY_UNIT || bin.high == NO_END || line[strspn(line, " [(P")] == '0');
    /* `diffy sample` prints a limit in place of a share of 0 or 1. */
    if (strstr(next, "(none seen in ") || strstr(next, "(all of ")) {
        string_format(share->value, sizeof share->value, "%d", strstr(next, "(all of ") != NULL);
        return LINE_SENTENCE;
    }
    const char *value = NULL;
    int value_length = 0;
    int later = 0; /* numbers after the bin */
    int decimals = 0;
    bool settled = false;
    int length;
    /* The share is the first decimal after the bin, or else one before it, or else the last number.
     */
    for (const char *at = line; (at = next_number(line, at, &length)); at += length) {
        bool decimal = is_decimal(at, length);
        later += at >= bin.end;
        decimals += decimal;
        if (!settled && (decimal || (at >= bin.end && decimals == 0))) {
            value = at;
            value_length = length;
            settled = decimal && at >= bin.end;
        }
    }
    if (!value)
        return LINE_OTHER;
    bool negative = value >= line + 2 && value[-1] == '-' && value[-2] == ' ';
    string_format(share->value, sizeof share->value, "%.*s", value_length + negative,
                  value - negative);
    bool zero_or_one = value_length == 1 && *value <= '1';
    bool is_share =
        decimals > 0 || (zero_or_one && later <= 2) || (later == 1 && strchr(share->value, ','));
    if (mentions(line, keywords) && (is_share || (later == 1 && bin.clarity >= BIN_BY_PHRASE)))
        return LINE_SENTENCE;
    return is_share && decimals <= 2 ? LINE_TERSE : LINE_OTHER;
}

/* A bin that overlaps an earlier one starts another table, unless it only shares an end with the
 * one before, as in 0-5 and 5-10. */
static bool continues(const struct printed_table *table, struct worded_bin bin) {
    for (size_t i = 0; i < table->bins; i++) {
        struct worded_bin earlier = table->shares[i].bin;
        bool shares_end = i + 1 == table->bins && bin.low == earlier.high && bin.high > bin.low;
        if (bin.low <= earlier.high && earlier.low <= bin.high && !shares_end)
            return false;
    }
    return true;
}

/* The numbers 0, 1 and 5,264 could be shares, but they could also be a few lines out of a list of
 * counts. So a table with no other kind of number must run from the first bin to the last. */
static bool is_part_of_counts(const struct printed_table *table) {
    int64_t next = 0;
    bool gap = false;
    for (size_t i = 0; i < table->bins; i++) {
        const struct printed_share *share = &table->shares[i];
        if (is_decimal(share->value, (int)strlen(share->value)) || starts_with(share->value, "0,"))
            return false;
        gap |= share->bin.low > next;
        next = share->bin.high + 1;
    }
    return gap || (next <= NO_END && strlen(table->shares[table->bins - 1].value) > 1);
}

/* A single line is a remark, unless its bin holds every result and it gives that bin a share. */
static bool is_table(const struct reader *reader, enum line_kind kind) {
    const struct printed_table *table = &reader->open[kind];
    if (table->bins != 1)
        return table->bins > 1;
    const struct printed_share *only = table->shares;
    return only->may_stand_alone && only->bin.low == 0 && only->bin.high >= reader->largest &&
           (strchr(only->value, '%') || strtod(only->value, NULL) < 2);
}

/* Keeps the table if it is one. Terse lines of plain numbers are some other list. False if there is
 * no room. */
static bool close_table(struct reader *reader, enum line_kind kind) {
    struct printed_table table = reader->open[kind];
    struct printout *printout = reader->printout;
    bool kept = is_table(reader, kind);
    reader->open[kind] = (struct printed_table){0};
    bool worded = kind == LINE_SENTENCE;
    for (size_t i = 0; i < table.bins; i++)
        worded |= table.shares[i].bin.clarity >= BIN_BY_PHRASE;
    kept &= worded;
    if (kept) {
        /* After 16-20, the bin 20+ means more than 20. */
        struct printed_share *last = &table.shares[table.bins - 1];
        last->bin.low +=
            table.bins > 1 && last->bin.high == NO_END && last->bin.low == last[-1].bin.high;
        qsort(table.shares, table.bins, sizeof *table.shares, compare_worded_bins);
        kept = kind == LINE_SENTENCE || !is_part_of_counts(&table);
    }
    if (!kept || printout->count == PRINTOUT_TABLE_LIMIT) {
        free(table.shares);
        return !kept;
    }
    size_t place = printout->count++;
    for (; place > 0 && printout->tables[place - 1].line > table.line; place--)
        printout->tables[place] = printout->tables[place - 1];
    printout->tables[place] = table;
    return true;
}

static void note_size(struct reader *reader, const char *line) {
    static const char *const size_words[] = {"sampl", "size", "draw", NULL};
    if (!mentions(line, size_words))
        return;
    for (const char *at = line; (at = strpbrk(at, "0123456789"));)
        for (reader->stated_size = 0; is_digit(*at); at += 1 + (at[1] == ',' && is_digit(at[2])))
            reader->stated_size =
                MIN(10 * reader->stated_size + (uint64_t)(*at - '0'), UINT64_MAX / 16);
}

/* A line that starts with "Step 3" or "Part 3" is a heading. One that only mentions it is not. */
static void note_heading(struct reader *reader, const char *line) {
    while (*line && !isalnum((unsigned char)*line))
        line++;
    if ((strncasecmp(line, "step ", 5) != 0 && strncasecmp(line, "part ", 5) != 0) ||
        line[5] < '2' || line[5] > '4' || is_digit(line[6]))
        return;
    int step = line[5] - '0';
    reader->heading = reader->heading == 0 || reader->heading == step ? step : -1;
    reader->announced = reader->heading == 4;
}

static bool take_line(struct reader *reader, const char *line, int number) {
    static const char *const sample_words[] = {"sampl", "step 4", "part 4", NULL};
    struct printed_share share;
    enum line_kind kind = read_line(line, &share);
    bool interrupted = kind != reader->previous;
    reader->previous = kind;
    if (interrupted && !close_table(reader, LINE_TERSE))
        return false;
    bool after_a_table = reader->printout->count > 0 || is_table(reader, LINE_SENTENCE) ||
                         is_table(reader, LINE_TERSE);
    if (kind == LINE_OTHER)
        note_heading(reader, line);
    if (mentions(line, sample_words)) {
        reader->printout->mentions_sample = true;
        reader->sample_is_wording |= kind != LINE_OTHER && !after_a_table;
        reader->announced |= after_a_table && (kind == LINE_OTHER || !reader->sample_is_wording);
    }
    if (kind == LINE_OTHER) {
        note_size(reader, line);
        reader->printout->has_footer |= reader->stated_size || mentions(line, sample_words);
        return true;
    }
    struct printed_table *table = &reader->open[kind];
    bool after_remark = interrupted && table->bins == 1 && share.bin.low < table->shares->bin.low;
    if ((after_remark || !continues(table, share.bin)) && !close_table(reader, kind))
        return false;
    if (table->bins == 0)
        *table = (struct printed_table){
            .line = number,
            .announced = reader->announced,
            .heading = MAX(reader->heading, 0),
            .stated_size = reader->stated_size,
            .shares = allocate(PRINTOUT_BIN_LIMIT, sizeof share),
        };
    reader->stated_size = 0;
    reader->heading = 0;
    reader->printout->has_footer &= table->bins == 0; /* one line may be a remark */
    if (table->bins == PRINTOUT_BIN_LIMIT)
        return kind == LINE_TERSE && share.bin.clarity == BIN_BY_NUMBER; /* some other list */
    table->shares[table->bins++] = share;
    return true;
}

/* Leaves out a terminal's codes, such as those for colours and for clearing the screen. */
static void append_plain(struct text *out, const char *bytes, size_t length) {
    const char *end = bytes + length;
    for (const char *code; (code = memmem(bytes, (size_t)(end - bytes), "\033[", 2));) {
        text_append(out, bytes, (size_t)(code - bytes));
        for (bytes = code + 2; bytes < end && !isalpha((unsigned char)*bytes++);)
            continue;
    }
    text_append(out, bytes, (size_t)(end - bytes));
}

bool printout_parse(struct printout *printout, const char *name, const char *bytes, size_t length,
                    int64_t largest, struct error *error) {
    *printout = (struct printout){0};
    if (length > PRINTOUT_FILE_LIMIT)
        return FAIL(error, STATUS_BAD_INPUT, "%s is too large; the limit is %d MiB", name,
                    PRINTOUT_FILE_LIMIT >> 20);
    struct text text = {0};
    struct reader reader = {.printout = printout, .largest = largest};
    struct text plain = {0};
    append_plain(&plain, bytes, length);
    bool decoded = decode_text(name, "text", text_string(&plain), plain.length, &text, error);
    text_free(&plain);
    bool room = true;
    int number = 0;
    for (char *rest = text.data, *line; decoded && room && (line = strsep(&rest, "\n"));) {
        number++;
        line += MAX(strlen(line), PRINTOUT_LINE_LIMIT) - PRINTOUT_LINE_LIMIT;
        for (char *tab = line; (tab = strchr(tab, '\t'));)
            *tab = ' ';
        room = !line[strspn(line, " ")] || take_line(&reader, line, number);
    }
    room &= close_table(&reader, LINE_TERSE);
    room &= close_table(&reader, LINE_SENTENCE);
    text_free(&text);
    if (printout->count > 1 && printout->tables[0].stated_size && printout->tables[1].stated_size)
        printout->tables[0].announced = printout->tables[1].announced; /* all are samples */
    if (!room)
        return FAIL_AT(error, name, number,
                       "too many lines of results; a file may have %d tables of up to %d bins each",
                       PRINTOUT_TABLE_LIMIT, PRINTOUT_BIN_LIMIT);
    return decoded && (printout->count > 0 ||
                       FAIL(error, STATUS_BAD_INPUT,
                            "%s has no lines such as 'The probability of a number with between 0 "
                            "and 5 transformations is 0.8192'",
                            name));
}

bool same_bins(const struct printed_table *a, const struct printed_table *b) {
    bool same = a->bins == b->bins;
    for (size_t bin = 0; same && bin < a->bins; bin++)
        same = a->shares[bin].bin.low == b->shares[bin].bin.low;
    return same;
}

void printout_free(struct printout *printout) {
    for (size_t i = 0; i < printout->count; i++)
        free(printout->tables[i].shares);
    printout->count = 0;
}
