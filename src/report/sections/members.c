#include "report/sections/members.h"

#include <search.h>

#include "report/data/csv.h"
#include "report/sections/sections.h"

enum {
    OPENING_ROWS = 100, /* on index.html */
    UNFOLDED_ROWS = 10, /* of members that failed; the user's own list is never folded */
    PAGE_ROWS = 250,
    MOST_ROWS = 20000,     /* on all pages together; the CSV file has the rest */
    OPENING_ROOM = 300000, /* bytes of index.html that all such tables may take, but for the last */
    CSV_BUFFER = 256 * 1024,
    NAMED_TIES = 3,
};

/* The solved members that have a measure's highest value, or its lowest. */
struct extreme {
    double value;
    char cell[NUMBER_TEXT]; /* that value, as the table shows it */
    uint64_t members;
    struct text names; /* of the first few, as plain text */
};

struct member_table {
    struct pages *pages;
    const struct analysis *analysis;
    const struct experiment *experiment;
    const struct population *population;
    char stem[SLUG_SIZE + 16];
    struct text opening, page, csv; /* the rows that are not yet written */
    size_t csv_file;                /* in the staging, once it has rows */
    void *drawn;                    /* a tsearch tree of the names so far, for a sample */
    uint64_t rows, without_value, unknown;
    uint64_t repeats;
    struct extreme highest[MEASURE_LIMIT], lowest[MEASURE_LIMIT];
    bool some_unknown[MEASURE_LIMIT];
};

#define CSV_NAME(table) FORMATTED("%s.csv", (table)->stem)
#define PAGE_NAME(table, page) FORMATTED("%s-%s.html", (table)->stem, DIGITS((page) + 1))

static const struct measure *measure_at(const struct member_table *table, size_t index) {
    return table->experiment->measurement[index].measure;
}

/* A measure that has only outcomes needs no column of its own. */
static size_t first_column(const struct member_table *table) {
    return measure_at(table, 0)->only_outcome;
}

/* Where only members without a value are shown, the first measure's column would be empty. */
static size_t first_shown_column(const struct member_table *table) {
    return table->population->list ? first_column(table) : 1;
}

static const char *outcome_of(const struct member_table *table, int64_t value) {
    return value == VALUE_NONE ? measure_at(table, 0)->none : value < 0 ? "unknown" : "solved";
}

/* The outcome already says why the first measure has no value. A further one may have no row. */
static const char *value_text(const struct member_table *table,
                              const struct measured_member *member, size_t index, const char *none,
                              char text[PS_COUNT_TEXT]) {
    int64_t value = member->value[index];
    if (value < 0)
        return index == 0 || !member->note[index] ? "" : value == VALUE_NONE ? none : "unknown";
    return measure_at(table, index)->fraction ? member->note[index]
                                              : ps_count_format((ps_count)value, text);
}

static double full_value(const struct measure *measure, int64_t value, const char *note) {
    return (double)value +
           (measure->fraction ? (double)measure->fraction(note) / FRACTION_PARTS : 0);
}

/* A percentage is shown as one, since the charts and the bins have that unit. */
static const char *cell_text(const struct member_table *table, const struct measured_member *member,
                             size_t index, char text[NUMBER_TEXT]) {
    const struct measure *measure = measure_at(table, index);
    if (!measure->fraction || member->value[index] < 0)
        return value_text(table, member, index, "none", text);
    return format_percent(full_value(measure, member->value[index], member->note[index]) / 100,
                          text);
}

static void put_csv_row(struct member_table *table, const struct measured_member *member,
                        const char *label) {
    struct text *csv = &table->csv;
    csv_text(csv, table->population->list ? DIGITS(member->step + 1) : "");
    csv_text(csv, label);
    csv_text(csv, member->name.numbers == 1 ? DIGITS(member->name.number[0]) : "");
    csv_text(csv, member_text(&member->name, (char[MEMBER_TEXT]){0}));
    csv_text(csv, outcome_of(table, member->value[0]));
    for (size_t i = first_column(table); i < table->experiment->measurement_count; i++)
        csv_text(csv, value_text(table, member, i, "", NUMBER_BUFFER));
    csv_text(csv, member->note[0]);
    csv_end(csv);
}

static bool start_csv(struct member_table *table, struct error *error) {
    struct text headings = {0};
    text_puts(&headings, "position,name,number,member,outcome,");
    for (size_t i = first_column(table); i < table->experiment->measurement_count; i++)
        csv_text(&headings, measure_at(table, i)->name);
    text_puts(&headings, "note\n");
    bool ok =
        staging_put(table->pages->staging, CSV_NAME(table), &headings, &table->csv_file, error);
    text_free(&headings);
    return ok;
}

static bool flush_csv(struct member_table *table, struct error *error) {
    bool ok = staging_append(table->pages->staging, table->csv_file, &table->csv, error);
    text_clear(&table->csv);
    return ok;
}

/* Under the name come the member's place in the list, and the game's own name for it. */
static void put_name(struct text *out, const struct member_table *table,
                     const struct measured_member *member, const char *label) {
    const struct population *population = table->population;
    struct example example = {.value = member->value[0],
                              .number = member->name.numbers == 1 ? member->name.number[0] : 0};
    member_text(&member->name, example.text);
    struct picture picture = {0};
    if (population->game->picture)
        population->game->picture(population, "", &example, &picture);
    if (!*picture.caption && picture.rows == 0)
        capitalise(member_describe(population->noun, &member->name, picture.caption));
    const char *place = population->list ? FORMATTED("No. %s", GROUPED(member->step + 1)) : "";
    const char *name = *label ? label : *picture.caption ? picture.caption : place;
    const char *caption = name == picture.caption ? "" : picture.caption;
    if (name == place)
        place = "";
    if (*picture.link)
        picture_open_link(out, &picture, label);
    picture_thumbnail(out, &picture, example.text);
    html(out, "<span><b dir=\"auto\">%s</b><small>%s%s%s</small></span>", name, place,
         *place && *caption ? " · " : "", caption);
    text_puts(out, *picture.link ? "</a>" : "");
}

static void put_row(struct text *out, const struct member_table *table,
                    const struct measured_member *member, const char *label) {
    bool bad = member->value[0] < 0;
    html(out, "<tr><td>");
    put_name(out, table, member, label);
    html(out, "</td><td class=\"%s\">%s", bad ? "outcome miss" : "outcome",
         outcome_of(table, member->value[0]));
    if (bad && *member->note[0])
        html(out, "<small>%s</small>", member->note[0]);
    for (size_t i = first_shown_column(table); i < table->experiment->measurement_count; i++)
        html(out, "</td><td data-head=\"%s\">%s",
             measure_title(measure_at(table, i), NUMBER_BUFFER),
             cell_text(table, member, i, NUMBER_BUFFER));
    html(out, "</td></tr>\n");
}

static void put_table(struct text *out, const struct member_table *table, const struct text *rows) {
    html(out, "<table class=\"members\"><thead><tr><th>%s</th><th class=\"outcome\">Outcome</th>",
         CAPITALISED(table->population->noun));
    for (size_t i = first_shown_column(table); i < table->experiment->measurement_count; i++)
        html(out, "<th>%s</th>", measure_title(measure_at(table, i), NUMBER_BUFFER));
    text_printf(out, "</tr></thead><tbody>\n%s</tbody></table>\n", text_string(rows));
}

/* Writes the page that ends with the rows so far. */
static bool write_page(struct member_table *table, bool more_follow, struct error *error) {
    uint64_t last = MIN(table->rows, (uint64_t)MOST_ROWS);
    uint64_t page = (last - 1) / PAGE_ROWS;
    struct text links = {0};
    html(&links, "<p class=\"pages\"><a href=\"index.html#%s\">The report</a>", table->stem);
    if (page > 0)
        html(&links, " <a href=\"%s\">Previous page</a>", PAGE_NAME(table, page - 1));
    if (more_follow)
        html(&links, " <a href=\"%s\">Next page</a>", PAGE_NAME(table, page + 1));
    html(&links, "</p>\n");
    struct text body = {0};
    html(&body, "<h1>%s: rows %s to %s</h1>\n", table->experiment->name,
         GROUPED(page * PAGE_ROWS + 1), GROUPED(last));
    text_puts(&body, links.data);
    put_table(&body, table, &table->page);
    text_puts(&body, links.data);
    bool ok = pages_write_other(table->pages, PAGE_NAME(table, page), &body, error);
    text_clear(&table->page);
    text_free(&body);
    text_free(&links);
    return ok;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(a, b);
}

static bool was_drawn_before(struct member_table *table, const struct member_name *name) {
    char *text = string_printf("%s", member_describe("", name, (char[MEMBER_TEXT]){0}));
    if (*(char **)must_have(tsearch(text, &table->drawn, compare_names)) == text)
        return false;
    free(text);
    return true;
}

/* `sign` is 1 for the highest and -1 for the lowest. */
static void offer_extreme(struct extreme *extreme, int sign, double value, const char *cell,
                          const char *name) {
    if (extreme->members == 0 || sign * value > sign * extreme->value) {
        text_clear(&extreme->names);
        *extreme = (struct extreme){.value = value, .names = extreme->names};
        STRING_APPEND(extreme->cell, "%s", cell);
    }
    if (value == extreme->value && ++extreme->members <= NAMED_TIES)
        text_printf(&extreme->names, "%s%s", extreme->members > 1 ? ", " : "", name);
}

static void offer_extremes(struct member_table *table, const struct measured_member *member,
                           const char *label) {
    const char *name = *label ? label : FORMATTED("No. %s", GROUPED(member->step + 1));
    for (size_t i = 1; i < table->experiment->measurement_count; i++) {
        table->some_unknown[i] |= member->value[i] == VALUE_UNKNOWN;
        if (member->value[i] < 0 || member->value[0] < 0)
            continue;
        double value = full_value(measure_at(table, i), member->value[i], member->note[i]);
        const char *cell = cell_text(table, member, i, NUMBER_BUFFER);
        offer_extreme(&table->highest[i], 1, value, cell, name);
        offer_extreme(&table->lowest[i], -1, value, cell, name);
    }
}

struct member_table *member_table_new(struct pages *pages, const struct analysis *analysis) {
    struct member_table *table = NEW(struct member_table);
    const struct experiment *experiment = analysis->experiment;
    *table = (struct member_table){.pages = pages,
                                   .analysis = analysis,
                                   .experiment = experiment,
                                   .population = &experiment->population};
    STRING_APPEND(table->stem, "%s.members", escape_slug(experiment->name, (char[SLUG_SIZE]){0}));
    return table;
}

bool member_table_add(struct member_table *table, const struct measured_member *member,
                      struct error *error) {
    const struct member_list *list = table->population->list;
    if (member->drawn && was_drawn_before(table, &member->name)) {
        table->repeats++;
        return true;
    }
    bool turns_page = table->rows > 0 && table->rows % PAGE_ROWS == 0 && table->rows < MOST_ROWS;
    if ((table->rows == 0 && !start_csv(table, error)) ||
        (turns_page && !write_page(table, true, error)))
        return false;
    table->rows++;
    table->without_value += member->value[0] == VALUE_NONE;
    table->unknown += member->value[0] == VALUE_UNKNOWN;
    const char *label = list ? member_list_find(list, member->step)->label : "";
    if (list)
        offer_extremes(table, member, label);
    if (table->rows <= OPENING_ROWS)
        put_row(&table->opening, table, member, label);
    if (table->rows <= MOST_ROWS)
        put_row(&table->page, table, member, label);
    put_csv_row(table, member, label);
    return table->csv.length < CSV_BUFFER || flush_csv(table, error);
}

/* "11 are unsolvable and one is unknown". */
static void count_the_bad(struct text *out, const struct member_table *table) {
    uint64_t none = table->without_value;
    if (none > 0)
        html(out, "%s %s %s%s", GROUPED(none), none == 1 ? "is" : "are",
             outcome_of(table, VALUE_NONE), table->unknown ? " and " : "");
    if (table->unknown > 0)
        html(out, "%s %s unknown", GROUPED(table->unknown), table->unknown == 1 ? "is" : "are");
}

static void describe_list(struct text *out, const struct member_table *table) {
    const struct population *population = table->population;
    uint64_t bad = table->without_value + table->unknown;
    html(out, "Of the %s %s%s%s, ", GROUPED(table->rows), population->noun, PLURAL(table->rows),
         table->rows < population->members ? " played so far" : "");
    count_the_bad(out, table);
    html(out, "%s.", bad == 0 ? "every one was solved" : "");
    if (bad > 0 && bad < table->rows)
        html(out, " %s first, and the rest are in the order of the list.",
             bad == 1 ? "That comes" : "Those come");
}

static void describe_bad_members(struct text *out, const struct member_table *table) {
    const struct histogram *played = &table->analysis->histogram;
    ps_count bad = histogram_count(played, VALUE_NONE) + histogram_count(played, VALUE_UNKNOWN);
    ps_count stored = table->rows + table->repeats;
    if (table->rows > 0) {
        html(out, "Of the %ss %s, ", table->population->noun,
             bad > stored ? "that are stored" : "played");
        count_the_bad(out, table);
        html(out, ". ");
    }
    if (bad > stored)
        html(out,
             "The %ss that are not stored include %s %s or unknown. To list them, raise "
             "<code>list_limit</code>.",
             table->analysis->exact ? table->population->noun : "draw", GROUPED(bad - stored),
             outcome_of(table, VALUE_NONE));
}

/* "unsolvable and unknown ", for a heading. A list has every outcome, so it gets "". */
static const char *listed_outcomes(const struct member_table *table, char text[NUMBER_TEXT]) {
    const struct histogram *played = &table->analysis->histogram;
    bool none = histogram_count(played, VALUE_NONE) > 0;
    bool unknown = histogram_count(played, VALUE_UNKNOWN) > 0;
    if (table->population->list)
        return "";
    return string_format(text, NUMBER_TEXT, "%s%s%s ", none ? outcome_of(table, VALUE_NONE) : "",
                         none && unknown ? " and " : "", unknown ? "unknown" : "");
}

static void put_extreme(struct text *out, const struct extreme *extreme) {
    html(out, "%s (%s%s)", extreme->cell, text_string(&extreme->names),
         extreme->members > NAMED_TIES
             ? FORMATTED(" and %s more", GROUPED(extreme->members - NAMED_TIES))
             : "");
}

/* Says what each further column means, and which members are at its two ends. */
static void explain_columns(struct text *out, const struct member_table *table) {
    if (!table->population->list || table->experiment->measurement_count == 1)
        return;
    html(out, "<dl class=\"columns\">\n");
    for (size_t i = 1; i < table->experiment->measurement_count; i++) {
        const struct measure *measure = measure_at(table, i);
        html(out, "<dt>%s</dt> <dd>%s", measure_title(measure, NUMBER_BUFFER),
             measure->meaning ? measure->meaning : "");
        if (table->highest[i].value > table->lowest[i].value) {
            html(out, " %s highest%s is ",
                 table->without_value + table->unknown > 0 ? "Among the solved, the" : "The",
                 table->some_unknown[i] ? " that is known" : "");
            put_extreme(out, &table->highest[i]);
            html(out, ", and the lowest is ");
            put_extreme(out, &table->lowest[i]);
            html(out, ".");
        }
        html(out, "</dd>\n");
    }
    html(out, "</dl>\n");
}

static void link_to_files(struct text *out, const struct member_table *table, uint64_t shown) {
    html(out, "<p class=\"note pages\">");
    if (shown < table->rows) {
        html(out, "%sRows:", shown ? FORMATTED("Those are the first %s. ", GROUPED(shown)) : "");
        for (uint64_t first = 0; first < MIN(table->rows, (uint64_t)MOST_ROWS); first += PAGE_ROWS)
            html(out, " <a href=\"%s\">%s–%s</a>", PAGE_NAME(table, first / PAGE_ROWS),
                 GROUPED(first + 1), GROUPED(MIN(first + PAGE_ROWS, table->rows)));
        html(out, "<br>");
    }
    html(out, "Every row is in <a href=\"%s\">%s</a>.</p>\n", CSV_NAME(table), CSV_NAME(table));
}

bool member_table_finish(struct member_table *table, struct error *error) {
    const struct population *population = table->population;
    struct text *out = &table->pages->members;
    uint64_t shown = out->length < OPENING_ROOM ? MIN(table->rows, (uint64_t)OPENING_ROWS) : 0;
    struct text words = {0};
    if (!population->list)
        describe_bad_members(&words, table);
    else if (table->rows > 0)
        describe_list(&words, table);
    else if (table->analysis->exact)
        html(&words, "To see them in a table, raise <code>list_limit</code> to %s.",
             GROUPED(population->members));
    if (words.length == 0)
        return true;
    html(out, "<h2 id=\"%s\">The %s%ss of “%s”</h2>\n", table->stem,
         listed_outcomes(table, NUMBER_BUFFER), population->noun, table->experiment->name);
    if (table->unknown > 0)
        html(&words, " An unknown %s was left without an answer, so it may still have a solution.",
             population->noun);
    text_printf(out, "<p>%s</p>\n", words.data);
    text_free(&words);
    if (table->rows == 0)
        return true;
    bool folded = !population->list && shown > UNFOLDED_ROWS;
    if (folded)
        fold_open(out, FORMATTED("The table of these %ss", population->noun), false);
    if (shown > 0) {
        explain_columns(out, table);
        put_table(out, table, &table->opening);
    }
    link_to_files(out, table, shown);
    if (folded)
        fold_close(out);
    return flush_csv(table, error) && (shown == table->rows || write_page(table, false, error));
}

void member_table_free(struct member_table *table) {
    tdestroy(table->drawn, free);
    for (size_t i = 0; i < MEASURE_LIMIT; i++) {
        text_free(&table->highest[i].names);
        text_free(&table->lowest[i].names);
    }
    text_free(&table->opening);
    text_free(&table->page);
    text_free(&table->csv);
    free(table);
}
