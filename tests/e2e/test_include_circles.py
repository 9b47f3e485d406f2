"""The check in `make lint` for circles of includes."""
import subprocess
import sys

import pytest

from support import ROOT


@pytest.mark.parametrize("includes, circle", [
    ({"a/one.c": "a/one.h", "a/one.h": "a/two.h", "a/two.h": "b/three.h"}, False),
    ({"a/one.h": "a/two.h", "a/two.c": "a/one.h"}, True),
    ({"a/one.c": "b/two.h", "b/three.c": "a/four.h"}, True),
    ({"a/one.c": "a/b/two.h", "a/b/two.c": "c/three.h", "c/three.c": "a/four.h"}, True),
])
def test_it_fails_just_when_there_is_a_circle(tmp_path, includes, circle):
    for name in [*includes, *includes.values()]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f'#include "{includes.get(name, "outside.h")}"\n')
    result = subprocess.run([sys.executable, ROOT / "scripts/include_circles.py", tmp_path],
                            capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (circle, "")
    assert result.stdout.count(" includes ") == circle * len(includes)
