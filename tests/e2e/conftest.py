import pytest

pytest.register_assert_rewrite("support", "scenes", "neighbours")


def pytest_terminal_summary(terminalreporter):
    counts = [count for report in terminalreporter.getreports("passed")
              for name, count in report.user_properties if name == "faults"]
    if counts:
        terminalreporter.write_line(f"{sum(counts):,} kills and injected faults lost nothing.")
