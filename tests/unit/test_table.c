#include "scratch.h"

#include <string.h>

#include "table/table.h"

/* The rows as "LINE:cell/cell ...", or the refusal. */
static void expect_bytes(const char *bytes, size_t length, enum table_comments comments,
                         const char *expected) {
    struct table table;
    struct error error;
    struct text seen = {0};
    bool parsed = table_parse(&table, "t", bytes, length, comments, &error);
    for (size_t row = 0; parsed && row < table.count; row++) {
        text_printf(&seen, "%s%d:", row > 0 ? " " : "", table.rows[row].line);
        for (size_t column = 0; column < table.rows[row].count; column++)
            text_printf(&seen, "%s%s", column > 0 ? "/" : "", table_cell(&table, row, column));
    }
    if (parsed)
        assert_string_equal(text_string(&seen), expected);
    else if (!*expected || strncmp(error.text, expected, strlen(expected)) != 0)
        fail_msg("refused with: %s", error.text);
    text_free(&seen);
    table_free(&table);
}

#define EXPECT(bytes, expected) expect_bytes(bytes, sizeof(bytes) - 1, TABLE_NO_COMMENTS, expected)

static void the_separator_is_found(void **state) {
    (void)state;
    EXPECT("a,b\n1,2", "1:a/b 2:1/2");
    EXPECT("a\tb\n\t2,5\n", "1:a/b 2:/2,5");
    EXPECT("a | b\n1 | 2\n", "1:a/b 2:1/2");
    EXPECT("0,5;0,5\n", "1:0,5/0,5");
    EXPECT("May, 7b\nRoom, 2\nn;a;b\nx;0,5;0,5\ny;1;0\n",
           "1:May, 7b 2:Room, 2 3:n/a/b 4:x/0,5/0,5 5:y/1/0");
    EXPECT("a;b;c\n0,5;;1\n0,5;1;\n0,5;1;1\n", "1:a/b/c 2:0,5//1 3:0,5/1 4:0,5/1/1");
    EXPECT("n,a\nLee; Jo,1\nWu; Al,2\n", "1:n/a 2:Lee; Jo/1 3:Wu; Al/2");
    EXPECT("\"a,b\";\"c\"\n", "1:a,b/c");
    EXPECT("a,b\t\n1,2\t\n", "1:a/b 2:1/2");
    EXPECT("66;\n67;\n", "1:66 2:67");
    EXPECT("sep=;\na,b,c;d\n", "2:a,b,c/d");
}

static void rows_keep_their_lines(void **state) {
    (void)state;
    EXPECT("", "");
    EXPECT("\n \n,,\r\na,,b,,\r\r\"c\n d\",\" e \"\nf", "4:a//b 6:c\n d/e 8:f");
    EXPECT("#1,2\n", "1:#1/2");
    const char *commented = "# \"a; b\n  # c\nd,#e\n\"f\n#g\",h\n# ";
    expect_bytes(commented, strlen(commented), TABLE_SKIP_COMMENTS, "3:d/#e 4:f\n#g/h");
}

static void quotation_marks_never_swallow_rows(void **state) {
    (void)state;
    EXPECT("Rob \"Bob\" Lee,1\n\"a \"\"b\"\"\" ,2\n", "1:Rob \"Bob\" Lee/1 2:a \"b\"/2");
    EXPECT("a,1\n\"Bob\" Lee,2\n\"c\",3\n", "t:2: a cell opens with a quotation mark");
    EXPECT("a,1\nb,\"2\nc,3\n", "t:2: a cell opens with a quotation mark");
}

static void the_guard_of_a_formula_is_dropped(void **state) {
    (void)state;
    EXPECT("'=1,''-2,' +3,'tis", "1:=1/'-2/+3/'tis");
}

static void text_is_utf8_or_marked_utf16(void **state) {
    (void)state;
    EXPECT("\xef\xbb\xbfZo\xc3\xab,1", "1:Zo\u00eb/1");
    EXPECT("a\r\nZo\xeb,1", "t:2: this is not UTF-8");
    EXPECT("a\0,\0b\0", "t:1: this is not UTF-8");
    EXPECT("\xed\xa0\x80", "t:1: this is not UTF-8");
    EXPECT("\xfe\xff\xd8\x3d\xde\0", "1:\U0001f600");
    EXPECT("\xfe\xff\0\n\xd8\x3d", "t:2: this is not UTF-8");
    EXPECT("\xfe\xff\0\n\0", "t:2: this is not UTF-8");
    EXPECT("\xff\xfe\xeb\0\t\0x\0", "1:\u00eb/x");
    EXPECT("a\nb\1", "t:2: the control character U+0001");
    EXPECT("PK\3\4", "t is a workbook");
}

static void expect_repeated(const char *piece, size_t times, const char *refusal) {
    struct text bytes = {0};
    for (size_t i = 0; i < times; i++)
        text_puts(&bytes, piece);
    expect_bytes(bytes.data, bytes.length, TABLE_NO_COMMENTS, refusal);
    text_free(&bytes);
}

static void limits_are_named(void **state) {
    (void)state;
    expect_repeated(",", 2 * (size_t)TABLE_COLUMN_LIMIT, "");
    expect_repeated("a,", TABLE_COLUMN_LIMIT + 1, "t:1: too many columns");
    expect_repeated("a\n", TABLE_ROW_LIMIT + 1, "t:1000001: too many rows");
}

static void files_are_read(void **state) {
    (void)state;
    struct table table;
    struct error error;
    scratch_save("a.csv", "name,Board\n");
    assert_true(table_read(&table, "a.csv", TABLE_NO_COMMENTS, &error));
    assert_int_equal(table_find(&table, 0, "board"), 1);
    assert_int_equal(table_find(&table, 0, "size"), NOT_IN_TABLE);
    assert_string_equal(table_cell(&table, 0, 2), "");
    table_free(&table);
    assert_false(table_read(&table, "b.csv", TABLE_NO_COMMENTS, &error));
    assert_string_equal(error.text, "cannot read b.csv: No such file or directory");
    assert_false(table_read(&table, "/dev/zero", TABLE_NO_COMMENTS, &error));
    assert_string_equal(error.text, "/dev/zero is too large; the limit is 16 MiB");
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_separator_is_found),
        cmocka_unit_test(rows_keep_their_lines),
        cmocka_unit_test(quotation_marks_never_swallow_rows),
        cmocka_unit_test(the_guard_of_a_formula_is_dropped),
        cmocka_unit_test(text_is_utf8_or_marked_utf16),
        cmocka_unit_test(limits_are_named),
        IN_SCRATCH(files_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
