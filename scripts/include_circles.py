"""Fails if includes run in a circle, which leaves a reader no order to read the source in.

A module is a header together with the C file of the same name. Circles are looked for among the
modules of each folder, and among the folders.

Usage: include_circles.py FOLDER, where FOLDER is the one that #include "..." starts from.
"""
import re
import sys
from collections import defaultdict
from collections.abc import Callable
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Include = tuple[Path, Path]  # a file, and one that it includes


def read_includes(root: Path) -> list[Include]:
    return [(file, root / name)
            for file in sorted(root.rglob("*.[ch]"))
            for name in re.findall(r'^#include "(.*)"', file.read_text("utf-8"), re.MULTILINE)
            if (root / name).exists()]


def find_circles(includes: list[Include], unit: Callable[[Path], Path]) -> list[list[Include]]:
    """Each circle among the files' units, as one include for each of its steps."""
    uses: dict[Path, dict[Path, Include]] = defaultdict(dict)
    for file, header in includes:
        if unit(file) != unit(header):
            uses[unit(file)].setdefault(unit(header), (file, header))
    circles: list[list[Include]] = []
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return circles
        except CycleError as found:
            ring = found.args[1][::-1]
            circles.append([uses[user][used] for user, used in zip(ring, ring[1:])])
            del uses[ring[-2]][ring[-1]]  # so that the next round finds another


def main() -> int:
    includes = read_includes(Path(sys.argv[1]))
    siblings = [(file, header) for file, header in includes if file.parent == header.parent]
    circles = (find_circles(siblings, lambda file: file.with_suffix(""))
               + find_circles(includes, lambda file: file.parent))
    for circle in circles:
        print("A circle of includes:")
        for file, header in circle:
            print(f"  {file} includes {header}")
    return 1 if circles else 0


if __name__ == "__main__":
    sys.exit(main())
