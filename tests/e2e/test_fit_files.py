"""The files that teachers give to fit: every row is marked, or named with the reason why not."""

import json

import pytest
from support import puzzlestat

EXACT = "1320,5720,1152,1440,368"
ANN, BEN = "141,558,109,151,41", "120,590,118,139,33"


def fit(text, *flags, exact=EXACT, status=0):
    """The answer, with the lines on stderr as its notes."""
    result = puzzlestat("fit", "-", "--exact", exact, *flags, "--json", input=text, status=status)
    return {**json.loads(result.stdout), "notes": result.stderr.splitlines()}


def marks(answer):
    return [(one["name"], one["size"], one["p_value"]) for one in answer["samples"]]


def alone(counts, exact=EXACT):
    [(_, size, p_value)] = marks(fit(f"x,{counts}", exact=exact))
    return size, pytest.approx(p_value)


def expected(*names):
    return [(name, *alone(counts)) for name, counts in zip(names, [ANN, BEN])]


CLASS = f'name,size,0-3,4,5,6,7+\nZoë,1000,{ANN}\n"Lee, Jo",1000,0.120,0.590,0.118,0.139,0.033\n'
LETTERED = CLASS.replace("0-3,4,5,6,7+", "a,b,c,d,e")


def continental(text):
    return text.replace(",", ";").replace("Lee;", "Lee,").replace(".", ",")


SAVED = {
    "byte-order mark": b"\xef\xbb\xbf" + CLASS.replace("\n", "\r\n").encode(),
    "semicolons": continental(CLASS).encode(),
    "UTF-16 with tabs": continental(CLASS).replace(";", "\t").encode("utf-16"),
    "titles": ("Diffy, period 3,,\nDate:,2024\n\n" + CLASS.replace("\n", ",,\n,,,\n")).encode(),
    "another language": CLASS.replace("name", "Schüler").encode(),
    "numbered bins": CLASS.replace("name", "Schüler").replace("0-3,4,5,6,7+", "1,2,3,4,5").encode(),
    "upper ends": CLASS.replace("0-3,4,5,6,7+", "3,4,5,6,9").encode(),
    "a range turned into a date": CLASS.replace("0-3", "3-Jan").encode(),
    "dropped zeros": CLASS.replace("0.120", "0.12").encode(),
    "thousands": continental(CLASS).replace("000;", ".000;").encode(),
    "a column of notes": LETTERED.replace("\n", ",late\n").encode(),
    "serial numbers": "".join(f"{number or 'No.'},{line}\n"
                              for number, line in enumerate(LETTERED.splitlines())).encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_saved_gives_the_clean_result(tmp_path, how):
    (tmp_path / "class.csv").write_bytes(SAVED[how])
    result = puzzlestat("fit", tmp_path / "class.csv", "--exact", EXACT, "--json")
    assert marks(json.loads(result.stdout)) == expected("Zoë", "Lee, Jo")


def decimals(counts):
    return counts.replace(",", ".00,") + ".00"


BINS = ["0-3", "4", "5", "6", "7+"]
EXPORTS = {
    "Moodle's grades": (
        '"First name","Last name","ID number",Institution,Department,"Email address",'
        + "".join(f'"Quiz: Length {bin} (Real)",' for bin in BINS)
        + '"Course total (Real)","Last downloaded from this course"\n'
        f"Ann,Lee,20031,,,ann@example.org,{decimals(ANN)},1000.00,1717171717\n"
        "Cy,Wu,20033,,,cy@example.org,-,-,-,-,-,-,1717171717\n"
        f"Ben,Lee,20032,,,ben@example.org,{decimals(BEN)},1000.00,1717171717\n",
        [], ["Ann Lee", "Ben Lee"], [2, 4]),
    "Moodle's responses": (
        '"Last name","First name","Email address",State,"Time taken",Grade/10.00,'
        + ",".join(f'"Response {number}"' for number in range(1, 6))
        + f'\nLee,Ann,ann@example.org,Finished,"4 mins 2 secs",8.00,{ANN}\n'
        f'Lee,Ben,ben@example.org,Finished,"9 mins",7.00,{BEN}\n'
        '"Overall average",,,,,7.50,130.5,574,113.5,145,37\n',
        ["--columns", "G-K"], ["Lee Ann", "Lee Ben"], [2, 3]),
    "Canvas": (
        "Student,ID,SIS User ID,Section,"
        + "".join(f"{bin} ({4410 + index})," for index, bin in enumerate(BINS))
        + "Current Score\n,,,,Manual Posting,,,,,\n"
        "    Points Possible,,,,1000.00,1000.00,1000.00,1000.00,1000.00,(read only)\n"
        f'"Lee, Ann",311,20031,CS 1,{decimals(ANN)},20.00\n'
        f'"Lee, Ben",312,20032,CS 1,{decimals(BEN)},20.00\n"Student, Test",399,,CS 1,,,,,,\n',
        [], ["Lee, Ann", "Lee, Ben"], [4, 5]),
    "Google Forms": (
        'Timestamp,Username,Your name,"What was your sample size?","1. How many took 0 to 3 turns?"'
        ',"2. Exactly 4?","3. How many took 5 turns?","Lab 2 [6]","Lab 2 [more than 6]"\n'
        f"2026/01/05 10:02:11 AM GMT,ann@example.org,Ann,1000,{ANN}\n"
        "2026/01/05 10:04:51 AM GMT,ben@example.org,Ben,1000,12%,59%,11.8%,13.9%,3.3%\n",
        [], ["Ann", "Ben"], [2, 3]),
    "pandas": (
        f"Unnamed: 0,name,0-3,4,5,6,7+,Sum\n0,Ann,{ANN},1000\n1,Ben,{BEN},1000\n",
        [], ["Ann", "Ben"], [2, 3]),
    "chosen by heading": (
        "name,SID,e,d,c,b,a\nAnn,3031,41,151,109,558,141\nBen,3032,33,139,118,590,120\n",
        ["--columns", "a,b, c,d,e"], ["Ann", "Ben"], [2, 3]),
    "chosen by letter": (
        f"name,SID,a,b,c,d,e\nAnn,3031,{ANN}\nBen,3032,{BEN}\n",
        ["--columns", "C,D,E-G"], ["Ann", "Ben"], [2, 3]),
    "no header": (f"s1,student,{ANN}\ns2,student,{BEN},late\n", [], ["s1", "s2"], [1, 2]),
    "no names": (f"{ANN}\n{BEN}\n", [], ["sample 1", "sample 2"], [1, 2]),
}


@pytest.mark.parametrize("kind", EXPORTS)
def test_exports_work_as_saved(kind):
    text, flags, names, lines = EXPORTS[kind]
    answer = fit(text, *flags)
    assert marks(answer) == expected(*names)
    assert [one["line"] for one in answer["samples"]] == lines
    assert len(answer["notes"]) == len(text.splitlines()) - 2 - (lines[0] > 1)


def test_the_columns_that_were_taken_are_stated():
    text = "Last name,First name,ID number,n,7+,0-3,4,5,6\nLee,Ann,20031,1000,41,141,558,109,151\n"
    assert fit(text)["columns"] == {"name": ["A", "B"], "size": ["D"], "bins": list("FGHIE")}
    assert puzzlestat("fit", "-", "--exact", EXACT, input=text).stdout.startswith(
        "The headings are on line 1.\nThe names are in columns A 'Last name', B 'First name'.\n"
        "The sample sizes are in column D 'n'.\n"
        "The bins are in columns F '0-3', G '4', H '5', I '6', E '7+'.\n")


@pytest.mark.parametrize("text, flags, counts, exact", [
    ("name,ID number,0-3,4,5,6,7+\ns1,20031,0.121,0.605,0.105,0.142,0.027", ["--size", 1000],
     "121,605,105,142,27", EXACT),
    ("name,Grade,0-3,4,5,6,7+\ns1,,14,57,12,17,", ["--size", 100], "14,57,12,17,0", EXACT),
    ("name,Grade,a,b,c,d,e,Total\ns1,,14,50,12,17,7,100", ["--size", 100], "14,50,12,17,7", EXACT),
    ("name,0-5,11-15,16-20,6-10,>20\ns1,815,0,0,185,0", [], "815,185,0,0,0", "8192,1808,0,0,0"),
    ("name,0-5,11-15,16-20,6-10,>20\ns1,815,0,0,185,0", ["--columns", "B-F"], "815,185,0,0,0",
     "8192,1808,0,0,0"),
    ("name,unsolvable,12+,0-9\ns1,12,185,815", [], "815,185,12", "80,19,1"),
])
def test_no_other_column_is_taken_for_a_size_or_a_bin(text, flags, counts, exact):
    assert marks(fit(text, *flags, exact=exact)) == [("s1", *alone(counts, exact))]


@pytest.mark.parametrize("text", [
    "A,255,1167,221,283,74", 'A,255,"1,167",221,283,74', "A;255;1.167;221;283;74",
    "A,255.0,1167.0,221.0,283.0,74.0",
    "name;n;a;b;c;d;e\nA;2 000;12,75 %;58,35 %;11,05 %;14,15 %;3,70 %",
    "name,n,a,b,c,d,e\nA,2e3,12.75,58.35,11.05,14.15,3.7",
    "name,n,a,b,c,d,e\nA,2000,1.275e-01,5.835e-01,1.105e-01,1.415e-01,3.700e-02",
    "name,n,a,b,c,d,e\nA,2000,0.127499998,0.583500028,0.110500000,0.141499996,0.037000000"])
def test_numbers_as_written(text):
    assert marks(fit(text)) == [("A", *alone("255,1167,221,283,74"))]


def test_rows_that_are_left_out_are_named():
    others = ["Absent,,,,,,", "Class total,2000,261,1148,227,290,74", "Mean,1,1,1,1,1,1",
              CLASS.partition("\n")[0]]
    answer = fit("Period 3\n" + CLASS + "\n".join(others))
    assert marks(answer) == expected("Zoë", "Lee, Jo")
    assert [note.split(":")[1] for note in answer["notes"]] == list("15678")


@pytest.mark.parametrize("row, cause", [
    (",1,x,3", "the 2nd bin has 'x', which is not a count"),
    (",1,,3", "the 2nd bin has no number"),
    ("1000,0.52,0.47,", "the 3rd bin has no number"),
    ('100,0.5,0.473,"O,027"', "the 3rd bin has 'O,027'"),
    (",1,-2,3", "negative"),
    (",0,0,0", "all 0"),
    (",0,5,0,3,0,2", "the row has 8 cells, not 5"),
    (",0.5,0.3,0.2", "shares need the sample's size"),
    (",50%,30%,20%", "shares need the sample's size"),
    (",50.125,29.875,20.000", "could mark decimals or thousands"),
    (",50,30,20", "could be percentages"),
    (",80,10,9", "could be percentages"),
    ("100,50,30,19", "add up to 99, but the size is 100"),
    ("1000,0.543,0.4,0.3", "add up to 1.243"),
    ("100,55%,35%,25%", "add up to 115, not to 100"),
    ("10,0.55,0.25,0.20", "no sample of size 10 gives these shares"),
    ("ten,5,3,2", "the size 'ten'"),
])
def test_a_bad_row_spoils_no_other(row, cause):
    answer = fit(f"name,size,a,b,c\nA,{row}\nB,,48,35,27", exact="5,3,2", status=2)
    bad, good = answer["samples"]
    assert (bad["verdict"], bad["line"], bad["p_value"]) == ("unreadable", 2, None)
    assert cause in bad["cause"] and answer["notes"] == [
        "puzzlestat: standard input:2: A: " + bad["cause"]]
    assert (good["verdict"], good["cause"]) == ("fits", None)


@pytest.mark.parametrize("first", ["141,558,109,151,4l", "141,558,109,151", "1,141,558,109,151,41"])
def test_a_bad_first_row_is_not_taken_for_a_header(first):
    samples = fit(f"s-01,{first}\ns-02,{BEN}\ns-03,{ANN}", status=2)["samples"]
    assert [one["verdict"] for one in samples] == ["unreadable", "fits", "fits"]


def test_small_counts_are_not_taken_for_numbered_bins():
    assert [name for name, *_ in marks(fit("s1,1,4,2,3,0\ns2,2,5,1,2,0"))] == ["s1", "s2"]


@pytest.mark.parametrize("text, flags, cause", [
    ("", [], "has no samples"),
    ("name,a,b\nA,1,2", [], ":1: it is not clear which columns hold the 3 bins"),
    ("name,SID,a,b,c\nA,7,2,4,8", [], "from A 'name', B 'SID', C 'a', D 'b', E 'c'"),
    ("name,SID,0-3,4+\nA,7,2,4", [], "it is not clear"),
    ("name,4+,0-3,Grade\nA,7,2,4", [], "it is not clear"),
    ("name,0-3,4+,Grade\nA,7,2,4", [], "it is not clear"),
    ("name,0-3,4,5+,0-3 %,4 %,5+ %\nA,5,3,2,50,30,20", [], "it is not clear"),
    ("A,1000,0.5,0.3,0.2", [], "from A 'A', B '1000'"),
    ("name,a,b,c\nA,5,3,2", ["--columns", "B-C"], "--columns does not name one column for each"),
    ("name,a,b,c\nA,5,3,2", ["--columns", "B,B,C"], "--columns does not name one column for each"),
    ("name,a,b,c\nA,5,3,2", ["--columns", "a,b,x"], "--columns does not name one column for each"),
    pytest.param("A,1,5,3\n" * 10001, [], ":10001: too many samples", id="too many"),
])
def test_an_unclear_file_is_refused(text, flags, cause):
    result = puzzlestat("fit", "-", "--exact", "5,3,2", *flags, input=text, status=2)
    assert cause in result.stderr and result.stderr.count("\n") == 1 and not result.stdout
