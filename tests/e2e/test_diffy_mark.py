"""diffy mark, on what real programs print."""

import collections
import csv
import os
import random
import subprocess

import pytest
from faulty import count_events, faulty
from support import BUILD, ROOT, puzzlestat, puzzlestat_json

LABELS = ["0-3", "4", "5", "6", "7+"]
PHRASES = ["between 0 and 3", "exactly 4", "exactly 5", "exactly 6", "more than 6"]
DIFFYS = [1320, 5720, 1152, 1440, 368]
NO_STEP_2 = "Step 2 (the original bins) was not found."


@pytest.fixture(scope="module")
def student(tmp_path_factory):
    program = tmp_path_factory.mktemp("student") / "student"
    subprocess.run(["gcc", "-O2", "-o", program, ROOT / "tests/e2e/student.c"], check=True)
    return lambda slip, seed=1, size=0: subprocess.check_output(
        [program, slip, str(seed), str(size)], text=True)


def step_4(output):
    return output.partition("? ")[2]


def sentences(values, phrases=PHRASES):
    return "".join(f"The probability of a number with {phrase} transformations is {value}\n"
                   for phrase, value in zip(phrases, values, strict=True))


def mark(text, *flags, status=0):
    [answer] = puzzlestat_json("diffy", "mark", "-", *flags, input=text, status=status)["answers"]
    return answer


def marks(text, *flags):
    answer = mark(text, *flags)
    return answer["verdict"], answer["likely"]


def hand_in(folder, answers):
    for name, text in answers.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


SLIPS = {slip: slip for slip in ["one_more", "one_less", "in_place", "nine_digits",
                                 "no_leading_zeros", "integer_division"]}
SLIPS.update(one_to_nine="nine_digits", two_more=None)


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_in_the_exact_steps_is_named(student, slip):
    answer = mark(student(slip))
    assert (answer["verdict"], answer["likely"]) == ("wrong", SLIPS[slip])
    assert [(step["step"], step["likely"]) for step in answer["steps"]] == [
        (2, SLIPS[slip]), (3, SLIPS[slip])]


@pytest.mark.parametrize("slip, size", [
    *((slip, 2000000 if "nine" in slip or "zeros" in slip else 1000) for slip in SLIPS),
    ("reseeded", 1000)])
def test_a_slip_in_a_sample_is_named(student, slip, size):
    output = student(slip, 5, size)
    for text in output, step_4(output):
        assert marks(text, "--size", size) == ("too_far", SLIPS.get(slip, slip))


def test_right_exact_steps_tell_reseeding_from_overwriting(student):
    sample = sentences([0, 0, 0, 0, 1])
    assert marks(sample, "--size", 100) == ("too_far", "in_place")
    assert marks(student("none") + sample, "--size", 100) == ("too_far", "reseeded")


def test_a_right_program_passes_every_step(student):
    assert marks(student("none")) == ("right", None)
    answer = mark(student("none", 5, 1000), "--size", 1000)
    assert (answer["verdict"], answer["exact_steps"], answer["notes"]) == ("fits", "right", [])
    assert [(step["step"], step["verdict"]) for step in answer["steps"]] == [
        (2, "right"), (3, "right"), (4, "fits")]


def test_each_step_has_its_own_verdict(student):
    sample = "Step 4\n" + step_4(student("none", 5, 1000))
    answer = mark(student("one_more") + sample, "--size", 1000)
    assert (answer["verdict"], answer["exact_steps"], answer["likely"]) == (
        "fits", "wrong", "one_more")
    copy = student("none") + sentences([n / 10000 for n in DIFFYS])
    assert marks(copy, "--size", 1000) == marks(copy, "--size", 10000) == ("too_close", None)
    assert "no sample" in mark(student("none"), "--size", 1000, status=2)["cause"]


def test_a_missing_step_is_noted(student):
    output = puzzlestat("diffy", "exact").stdout + "Step 4\n" + step_4(student("none", 5, 1000))
    answer = mark(output, "--size", 1000)
    assert (answer["exact_steps"], answer["notes"]) == (
        "right", ["Step 3 (the revised bins) was not found."])


def test_the_marks_name_their_range():
    output = puzzlestat("diffy", "exact", "--max", 18, "--bins", "revised").stdout
    assert "entries from 0 to 9." in puzzlestat("diffy", "mark", "-", input=output).stdout
    text = puzzlestat("diffy", "mark", "-", "--max", 19, input=output).stdout
    assert "entries from 0 to 19." in text and "one end of the range (0 or 19)" in text


def test_the_csv_file_has_a_column_for_each_verdict(student):
    def row(text, *flags, status=0):
        [found] = csv.DictReader(puzzlestat("diffy", "mark", "-", "--csv", "-", *flags, input=text,
                                            status=status).stdout.splitlines())
        return found["exact_steps"], found["sample"]

    output = student("one_more") + "Step 4\n" + step_4(student("none", 5, 1000))
    assert row(output, "--size", 1000) == ("wrong", "fits")
    assert row(output) == ("wrong", "")
    assert row("", status=2) == ("unreadable", "")


def test_our_own_output_is_read():
    def printed(*words):
        return puzzlestat("diffy", *words).stdout

    exact = printed("exact", "--bins", "original", "--bins", "auto:5", "--counts")
    assert [step["verdict"] for step in mark(exact)["steps"]] == ["right", "right"]
    wide = printed("exact", "--min", 5, "--max", 999, "--bins", "auto:7")
    assert marks(wide, "--min", 5, "--max", 999) == ("right", None)
    assert marks(wide)[0] == "wrong"
    for size in 2, 30, 1000, 10**6:
        sample = printed("sample", size, "--seed", 3, "--bins", "original", "--bins", "revised")
        assert [step["verdict"] for step in mark(exact + sample, "--size", size)["steps"]] == [
            "right", "right", "fits", "fits"]
        assert marks(printed("sample", size, "--seed", 3), "--size", size) == ("fits", None)


@pytest.mark.parametrize("low, high", [(0, 2), (0, 19), (0, 300), (0, 999), (7, 99999), (0, 10**9)])
def test_our_own_exact_shares_are_right_for_any_range_and_bins(low, high):
    entries = "--min", low, "--max", high
    schemes = ["original", "0-15,16,17,18+", "0,1-17,18+", "0,1,2,3+", "lengths", "auto:3"]
    output = puzzlestat("diffy", "exact", *entries, "--counts",
                        *(f"--bins={scheme}" for scheme in schemes)).stdout
    assert [step["verdict"] for step in mark(output, *entries)["steps"]] == ["right"] * len(schemes)


@pytest.mark.parametrize("style", ["{:g}", "{:.2g}", "{:.3g}", "{:.1e}", "{:.4f}", "{:.3%}", "{}"])
def test_rare_bins_may_be_printed_in_any_style(style):
    def printed(high):
        bins = puzzlestat_json("diffy", "exact", "--max", high, "--bins", "0-4,5-10,11-15,16+")
        return "".join(f"{one['label']}: {style.format(one['probability'])}\n"
                       for one in bins["bins"])

    assert marks(printed(300), "--max", 300) == ("right", None)
    assert marks(printed(30), "--max", 300)[0] == "wrong"


def test_a_short_share_has_only_lost_its_zeros():
    assert marks(sentences([0.13, 0.572, 0.1152, 0.144, 0.0368]))[0] == "wrong"


def test_a_note_shows_where_two_shares_differ():
    notes = mark(sentences(["0.132004", "0.571996", "0.115200", "0.144000", "0.036800"]))["notes"]
    assert "has 0.132004, but its exact share is 0.132000." in notes[0]


@pytest.mark.parametrize("counts", [
    "0-5: 8192|6-10: 1808|11-15: 0|16-20: 0|21+: 0",
    "0-3: 1,320|4: 5,720|5: 1,152|6: 1,440|7+: 368"])
def test_part_of_a_list_of_counts_is_not_a_table(student, counts):
    answer = mark(counts.replace("|", "\n") + "\n" + student("none"))
    assert [step["verdict"] for step in answer["steps"]] == ["right", "right"]


def test_short_lines_may_show_integer_division():
    assert marks("0-3: 0\n4: 0\n5-8: 0\n") == ("wrong", "integer_division")


def test_the_model_answer_passes():
    output = subprocess.run([BUILD / "classroom", "7"], input="1000\n", text=True, check=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT).stdout
    assert [step["verdict"] for step in mark(output, "--size", 1000)["steps"]] == [
        "right", "right", "fits"]
    answer = mark(output)
    assert answer["verdict"] == "right" and "is not marked" in answer["notes"][0]


def lines(pattern, bins=LABELS):
    return lambda counts: "".join(
        pattern.format(bin=bin, count=count, share=count / 10000, percent=count / 100) + "\n"
        for bin, count in zip(bins, counts))


WORDINGS = [
    lines("THE PROBABILITY OF A NUMBER WITH {bin} TRANSFORMATIONS IS {share:.2f}.", PHRASES),
    lines("Probability of a 4-digit number taking {bin} turns = {share:.1%}\r",
          ["0 to 3", "4", "5", "6", "at least 7"]),
    lines("the chance of {bin} is {percent:.0f} %",
          ["less than 4 steps", "4", "5", "6", "7 steps or more"]),
    lines("The probability of {bin} transformations is {count} out of 10,000 ({share:g})"),
    lines("The probability of {bin} transformations is {count}"),
    lines("The probability of {bin} transformations is {share:e}\n  count: {count}"),
    lines("{share:.2%} of the numbers take {bin} transformations", PHRASES),
    lines("P({bin}) = {share:.3g}", ["<=3", "4", "5", "6", ">6"]),
    lines("\033[2J\033[1;32m{bin}\033[0m: {share}"),
    lines("{bin}\t{count}\t{share}"),
    lines("{bin}: {count} ({percent}%)"),
    lambda counts: sentences(f"{count / 10000}".replace(".", ",") for count in counts),
    lambda counts: sentences(f"{count // 100 / 100}" for count in counts),
    lambda counts: sentences([count / 10000 for count in counts[::-1]], PHRASES[::-1]),
    lambda counts: (
        "Enter 4 digits: (2, 3, 5, 1)\n1 (1,2,4,1)\n7: 0 0 0 0\n6 turns: (0,1,4,9)\n"
        "8 turns: 0149\nFound 20 turns in 0.31 s\nStep 3: probabilities for 10000 numbers\n"
        "Enter a limit (1-10000): " + sentences(count / 10000 for count in counts)
        + "The probabilities of all 5 bins add up to 1.0000\nThe mean is 4.36 turns\n"
        "So the probability of exactly 4 turns is the highest, at 0.57\n"),
]


@pytest.mark.parametrize("wording", WORDINGS, ids=range(len(WORDINGS)))
def test_the_wording_does_not_matter(wording):
    [step] = mark(wording(DIFFYS))["steps"]
    assert (step["verdict"], [bin["label"] for bin in step["bins"]]) == ("right", LABELS)
    assert marks(wording([180, 1140, 5720, 1152, 1808])) == ("wrong", "one_more")
    assert marks(wording([1357, 5680, 1140, 1460, 363]), "--size", 10000) == ("fits", None)


@pytest.mark.parametrize("bins", [
    "[0, 3]|[4, 4]|[5,5]|[6,6]|[7, inf)",
    "[0,4)|[4,5)|[5, 6)|[6, 7)|[7,\u221e)",
    "(-1, 3]|(3, 4]|(4, 5]|(5, 6]|(6, infinity)",
    "Bin (0, 3)|Bin (4, 4)|Bin (5, 5)|Bin (6, 6)|Bin (7, None)",
    "P(0 <= X <= 3)|P(4 \u2264 X \u2264 4)|P(X = 5)|P(5 < X < 7)|P(6 < X)",
    "-1<s<4|4<=s<5|5<=steps<6|6<=n_turns<7|7<=s<inf",
    "Bin 1 <= 3|4|5|6|7-inf",
    "0 thru 3|4|5|6|7 to infinity",
    "0~3|4|5|6|7-2147483647",
    "3 times or lower|4|5|6|7 times or higher",
    "between 0 steps and 3 steps|4 steps - 5720 Diffys|5|6|exceeding 6",
    "0-3|4|5|6|7-",
    "0-3|4|5|6|6+",
])
def test_a_bin_may_be_written_in_any_usual_way(bins):
    [step] = mark(lines("{bin}: {share}", bins.split("|"))(DIFFYS))["steps"]
    assert (step["verdict"], [bin["label"] for bin in step["bins"]]) == ("right", LABELS)


@pytest.mark.parametrize("whole", ["1.000", "1,000", "100.000"])
def test_a_whole_share_with_three_places_is_not_a_thousand(whole):
    assert marks(sentences([0, whole, 0, 0, 0]), "--size", 1000) == ("too_far", "reseeded")
    assert marks(sentences([whole, 0], ["0 to 10", "more than 10"])) == ("right", None)


def test_the_bins_that_are_off_are_named():
    answer = mark(sentences([0.1320, 0.5720, 0.1440, 0.1152, 0.0368]))
    assert answer["notes"] == [
        "Step 3, from line 1: bin 5 has 0.144, but its exact share is 0.1152.",
        "Step 3, from line 1: bin 6 has 0.1152, but its exact share is 0.1440.", NO_STEP_2]
    answer = mark(sentences([0.132, 0.572, 0.075, 0.184, 0.037]), "--size", 1000)
    assert (answer["verdict"], answer["likely"]) == ("too_far", None)
    assert [bin["label"] for bin in answer["steps"][0]["bins"] if bin["off"]] == ["5", "6"]


def test_dividing_by_all_the_diffys_does_not_hide_a_slip(student):
    shares = [float(line.split()[-1]) for line in student("no_leading_zeros").splitlines()[-5:]]
    assert marks(sentences(f"{0.9 * share:.4f}" for share in shares)) == (
        "wrong", "no_leading_zeros")


@pytest.mark.parametrize("bins, shares, verdict, note", [
    ("0-4 5-8 9-12 13+", "0.704 0.296 0 0", "right", "some bins are still empty: 9-12, 13+"),
    ("0-3 4 6+", "0.132 0.572 0.1808", "wrong", "the bins leave a gap, as no bin holds length 5"),
    ("0-4 5-7", "0.704 0.2944", "wrong", "the bins leave a gap, as no bin holds length 8"),
    ("0-4 4-8", "0.704 0.868", "wrong", "the bins overlap, as two bins hold length 4"),
])
def test_faults_of_the_bins_are_named(bins, shares, verdict, note):
    answer = mark(sentences(shares.split(), bins.split()))
    assert (answer["verdict"], answer["notes"]) == (
        verdict, [f"Step 3, from line 1: {note}.", NO_STEP_2])


def test_a_sample_with_a_gap_is_judged_on_the_bins_that_it_has():
    bins = ["0-3", "4", "6+"]
    assert marks(sentences([0.141, 0.558, 0.192], bins), "--size", 1000) == ("fits", None)
    assert marks(sentences([0.018, 0.114, 0.296], bins), "--size", 1000) == ("too_far", "one_more")


def test_a_folder_is_marked_whatever_is_in_it(student, tmp_path):
    copied = student("none", 5, 1000)
    folder = hand_in(tmp_path, {
        "ann.txt": copied, "=ben.out": copied.encode("utf-16"),
        "cy/out.txt": student("none", 6, 1000),
        "di.txt": student("reseeded", 1, 1000), "di.log": student("reseeded", 1, 1000),
        "empty.txt": "", "latin.txt": b"Zo\xeb", "run.sh": "touch ran", ".DS_Store": b"\0",
        "small.txt": student("none", 5, 7), "source.c": (ROOT / "tests/e2e/student.c").read_text()})
    os.mkfifo(folder / "pipe")
    for _ in range(2):
        answers = puzzlestat_json("diffy", "mark", ".", "--size", 1000, "--csv", "marks.csv",
                                  cwd=folder, status=2)["answers"]
        assert {one["name"]: (one["verdict"], one["same_as"]) for one in answers} == {
            "ann": ("fits", "=ben"), "=ben": ("fits", "ann"), "cy/out": ("fits", None),
            "./di.txt": ("too_far", None), "./di.log": ("too_far", None),
            **dict.fromkeys(["empty", "latin", "run", "small", "source"], ("unreadable", None))}
    rows = list(csv.DictReader((folder / "marks.csv").open()))
    assert [(row["name"].lstrip("'"), row["sample"], row["likely"] or None) for row in rows] == [
        (one["name"], one["verdict"], one["likely"]) for one in answers]
    assert rows[0]["name"] == "'=ben" and "is the size right?" in rows[-2]["notes"]
    with (folder / "marks.csv").open("a") as edited:
        edited.write("zed,late\n")
    assert not puzzlestat("diffy", "mark", ".", "--csv", "marks.csv", cwd=folder, status=2).stdout


def test_exact_answers_are_never_called_the_same(student, tmp_path):
    hand_in(tmp_path, {f"{slip}{copy}": student(slip) for slip in ["none", "one_more"]
                       for copy in "ab"})
    assert [one["same_as"] for one in puzzlestat_json("diffy", "mark", tmp_path)["answers"]] == [
        None] * 4


def drawn(draw, counts, size):
    seen = collections.Counter(draw.choices(range(len(counts)), counts, k=size))
    return [seen[bin] / size for bin in range(len(counts))]


def test_the_advised_size_catches_the_slip(student):
    advice = puzzlestat_json("diffy", "mark", "-", "--size", 1000,
                             input=student("none", 5, 1000))["too_small_for"]
    assert [one["slip"] for one in advice] == ["nine_digits", "no_leading_zeros"]
    nine = [one["count"] for one in puzzlestat_json(
        "diffy", "exact", "--max", 8, "--bins", "revised")["bins"]]
    draw = random.Random(1)
    for size, chance in (1000, advice[0]["chance"]), (advice[0]["size"], 0.9):
        rows = (",".join(str(round(size * share)) for share in drawn(draw, nine, size))
                for _ in range(150))
        samples = puzzlestat_json("fit", "-", "--exact", ",".join(map(str, DIFFYS)),
                                  input="\n".join(rows))["samples"]
        caught = sum(one["p_value"] <= 0.025 for one in samples) / len(samples)
        assert caught == pytest.approx(chance, abs=0.07)
    large = puzzlestat("diffy", "mark", "-", "--size", 10**6, input=student("none", 5, 10**6))
    assert "too small" not in large.stdout


def test_of_several_samples_only_that_of_the_size_is_marked(student):
    runs = [(size, step_4(student("none", 5, size))) for size in (20, 1000, 30000)]
    labelled = "".join(f"Sample size: {size:,}\n{text}" for size, text in runs)
    assert [step["verdict"] for step in mark(labelled, "--size", 1000)["steps"]] == [
        None, "fits", None]
    prompted = student("none") + "".join(f"Sample size? {text}" for _, text in runs)
    assert "several samples" in mark(prompted, "--size", 1000, status=2)["cause"]
    smaller = mark(runs[0][1], "--size", 1000)
    assert smaller["verdict"] == "too_far" and "only 20 draws" in smaller["notes"][0]


def test_the_text_has_words_in_place_of_codes(student):
    text = puzzlestat("diffy", "mark", "-", "--size", 1000,
                      input=student("one_more", 5, 1000)).stdout
    assert text.splitlines()[3].split() == ["wrong", "too", "far", "-"]
    assert "probably counts one turn too many" in text and "_" not in text


def test_a_file_with_only_samples_has_no_exact_shares_to_mark(student):
    samples = "".join(f"Sample size: {size}\n{step_4(student('none', 5, size))}"
                      for size in (20, 1000))
    assert puzzlestat("diffy", "mark", "-", input=samples).stdout.splitlines()[3].startswith(
        "not found")


def test_steps_are_told_apart_without_any_heading(student):
    for slip, verdicts in ("none", ["right", "fits"]), ("one_more", ["wrong", "too_far"]):
        output = student(slip, 5, 10000).replace("How large a sample (1-1000000)? ", "")
        assert [(step["step"], step["verdict"]) for step in mark(output, "--size", 10000)["steps"]
                ] == list(zip([2, 3, 4], [verdicts[0], *verdicts]))


LENGTHS = [1, 9, 170, 1140, 5720, 1152, 1440, 352, 16]
ORIGINAL, REVISED, THREE = [0, 6, 11, 16, 21], [0, 4, 5, 6, 7], [0, 4, 5]


def table(starts, counts=LENGTHS):
    bins = list(zip(starts, [*starts[1:], None]))
    return sentences([f"{sum(counts[low:end]) / sum(counts):.4f}" for low, end in bins],
                     [f"{low} to {end - 1}" if end else f"{low} or more" for low, end in bins])


def sampled(starts, size, seed=1):
    return table(starts, drawn(random.Random(seed), LENGTHS, size))


def verdicts(text, *flags):
    return [(step["step"], step["verdict"]) for step in mark(text, *flags)["steps"]]


@pytest.mark.parametrize("flags", [(), ("--size", 1000)])
@pytest.mark.parametrize("footer", ["", "Another sample?\n", "That sample had {} Diffys.\n"])
def test_a_table_that_could_be_a_sample_or_step_3_gets_no_verdict(tmp_path, footer, flags):
    hand_in(tmp_path, {
        f"{size}-{len(starts)}-{seed}": table(ORIGINAL) + "".join(
            sampled(starts, n, seed) + footer.format(n) for n in (size, 1000))
        for size in (10, 37, 1234, 20000) for starts in (REVISED, THREE) for seed in range(3)})
    for answer in puzzlestat_json("diffy", "mark", tmp_path, *flags, status=2)["answers"]:
        assert (answer["verdict"], answer["exact_steps"]) == ("unreadable", None)
        assert "line 6 could be a sample or a wrong step 3" in answer["cause"]


@pytest.mark.parametrize("before", [table(ORIGINAL), "Enter a sample size: "], ids=["2", "prompt"])
def test_one_sample_is_not_a_wrong_step_3(before):
    text = before + sampled(REVISED, 1000)
    assert "could be a sample" in mark(text, status=2)["cause"]
    assert marks(text, "--size", 1000) == ("fits", None)


def test_samples_are_known_by_their_place_or_size():
    two, three, sample = (2, "right"), (3, "right"), (4, None)
    assert verdicts(table(ORIGINAL) + sampled(ORIGINAL, 100) + sampled(REVISED, 100)) == [
        two, sample, sample]
    assert verdicts(table(ORIGINAL) + table(REVISED) + sampled(THREE, 50) + sampled(THREE, 900)
                    ) == [two, three, sample, sample]
    assert verdicts("Step 4\n" + sampled(REVISED, 100)) == [sample]
    runs = "".join(f"How many draws? {n}\n{sampled(REVISED, n)}" for n in (100, 1000))
    assert verdicts(table(ORIGINAL) + runs, "--size", 1000) == [two, sample, (4, "fits")]


def test_a_wrong_step_3_is_caught_among_samples(student):
    samples = sampled(REVISED, 100) + sampled(REVISED, 1000)
    near = sentences([0.1320, 0.5720, 0.1440, 0.1152, 0.0368])
    for text in (table(ORIGINAL) + table(REVISED, [0, *LENGTHS]) + samples,
                 table(ORIGINAL) + "== Step 3 ==\n" + near + samples,
                 table(ORIGINAL) + near + "Sample size? " + samples,
                 student("nine_digits") + samples):
        assert verdicts(text)[1:] == [(3, "wrong"), (4, None), (4, None)]
    late = table(ORIGINAL) + "Step 4\n" + sampled(ORIGINAL, 100) + "Step 3\n" + near
    assert verdicts(late) == [(2, "right"), (4, None), (3, "wrong")]
    other_bins = table(ORIGINAL) + table(REVISED, [0, *LENGTHS]) + sampled(THREE, 10000)
    assert verdicts(other_bins, "--size", 10000) == [(2, "right"), (3, "wrong"), (4, "fits")]


def test_a_sample_is_not_judged_at_the_size_of_another():
    exact = table(ORIGINAL) + table(REVISED)
    for words in "Sample size:", "How many draws?":
        stated = f"{words} 10\n{sampled(THREE, 10)}{words} 1000\n{sampled(REVISED, 1000)}"
        assert verdicts(exact + stated, "--size", 1000)[2:] == [(4, None), (4, "fits")]
    below = "".join(f"{sampled(REVISED, n)}The sample size was {n}\n" for n in (1000, 10))
    assert "several samples" in mark(exact + below, "--size", 1000, status=2)["cause"]


@pytest.mark.parametrize("line", [
    table([0]), sentences(["100%"], ["between 0 and 8"]), "0-20: 1.0\n", "0+: 1\n"], ids=range(4))
def test_a_table_may_have_one_bin(line):
    assert verdicts(line) == [(3, "right")]
    assert verdicts(table(ORIGINAL) + line + "Step 4\n" + line, "--size", 100) == [
        (2, "right"), (3, "right"), (4, "fits")]


def test_our_own_table_of_one_bin_is_read():
    exact = puzzlestat("diffy", "exact", "--bins", "0+").stdout
    sample = puzzlestat("diffy", "sample", 50, "--seed", 1, "--bins", "0+").stdout
    assert verdicts(exact) == [(3, "right")]
    assert verdicts(exact + sample, "--size", 50) == [(3, "right"), (4, "fits")]


def test_one_bin_may_be_wrong():
    assert verdicts(table(ORIGINAL) + sentences([0.9984], ["0 to 8"]))[1] == (3, "wrong")


@pytest.mark.parametrize("remark", [
    "The probability of 0 to 5 turns is 0.8192", "Total probability of 0 to 20 turns: 0.9999",
    "Probabilities for the digits 0-9, out of 10000", "Digits 0-9 took 0.31"])
def test_a_remark_is_not_a_table_of_one_bin(remark):
    assert verdicts(f"{remark}\n{table(ORIGINAL)}\n{remark}\n") == [(2, "right")]


@pytest.mark.parametrize("words, cause", [
    ("", "name a folder"), ("missing", "cannot read missing"), (".", "has no files"),
    (". --min 10", "is above --max"), (". --max 1e10", "at most 4,294,967,295"),
    (". --csv - --json", "standard output")])
def test_bad_usage(tmp_path, words, cause):
    assert cause in puzzlestat("diffy", "mark", *words.split(), cwd=tmp_path, status=2).stderr


def test_limits_are_named():
    assert "32 tables" in mark(sentences([0.2] * 5) * 33, status=2)["cause"]
    assert "16 MiB" in mark(" " * (16 << 20) + "\n", status=2)["cause"]


def test_memory_may_run_out_at_any_point(student, tmp_path):
    hand_in(tmp_path / "class", {"a": student("one_more", 1, 20), "b": student("none", 1, 20)})
    words = "diffy", "mark", "class", "--size", 20
    whole = puzzlestat(*words, cwd=tmp_path).stdout
    events = count_events("memory", *words, cwd=tmp_path)
    for event in [*range(1, 30), *range(30, events + 1, 1 + events // 60)]:
        result = faulty(f"memory:{event}", *words, cwd=tmp_path, status=None)
        assert (result.returncode, result.stdout) in [(0, whole), (1, "")], result.stderr
