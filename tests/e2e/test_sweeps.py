"""The report of many experiments, whose theory is worked out ahead on other threads."""

import pytest

from support import puzzlestat, query, write_config

SWEEP = """
statistics: {tolerance: 0.1}
bin_schemes: {low: [0-3, 4, 5+]}
experiments:
  ranges: {game: diffy, bins: low, list_limit: 0, matrix: {max: 1-80},
           sample: {sizes: [5, 900], replicates: 2}}
  again: {game: diffy, max: 70, bins: low}
  drawn: {game: diffy, exact: false, sample: {sizes: 10}}
  capped: {game: b4, deals: 1-20, max_states: 10}
  deals: {game: b4, size: 4, deals: 1-20}
"""


def run_in(folder, text, jobs, status=0):
    folder.mkdir()
    write_config(folder, text)
    return puzzlestat("run", "study.yaml", "--jobs", jobs, cwd=folder, status=status)


def outcome(folder, jobs):
    run_in(folder, SWEEP, jobs)
    files = {path.name: path.read_bytes() for path in (folder / "reports/study").iterdir()}
    return files, query(folder / "results.db", "SELECT * FROM answers ORDER BY experiment, scheme")


def test_threads_change_no_byte_of_a_sweep(tmp_path):
    files, answers = outcome(tmp_path / "alone", 1)
    assert len(answers) == 84 and sum(name.endswith(".chance.csv") for name in files) == 82
    assert outcome(tmp_path / "together", 3) == (files, answers)


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_late_gap_between_bins_fails_the_report_by_name(tmp_path, jobs):
    text = SWEEP.replace("bin_schemes: {", "bin_schemes: {short: [0-3], ") + (
        "  late: {game: diffy, bins: short}\n")
    assert "'late'" in run_in(tmp_path / "study", text, jobs, status=2).stderr
    assert not (tmp_path / "study/reports/study").exists()
